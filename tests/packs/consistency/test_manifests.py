import pytest

from packs.consistency.manifests import RULES, pyproject
from support import marked


@pytest.mark.parametrize(
    "files",
    [
        {"setup.cfg": "[metadata]\nname = a\n[options]\ninstall_requires =\n  six\n  rich # HIT"},
        {"setup.py": "import setuptools\nN = ['six',\n'rich']  # HIT\nsetup(install_requires=N)"},
        {"pyproject.toml": "[tool.poetry.dependencies]\nsix = '*'\nrich = '^13' # HIT"},
        {"requirements.txt": b"\xef\xbb\xbf-r a.txt\r\nrich==13 # HIT\r\n", "a.txt": "six \\\n>=1"},
        {
            "pyproject.toml": pyproject('dynamic = ["dependencies"]\n')
            + "[tool.setuptools.dynamic]\ndependencies.file = ['needs.txt']",
            "needs.txt": "six\nrich  # HIT",
        },
        {"setup.cfg": "[options]\ninstall_requires =\n  six >= '1.1'\n  rich>=1<2 # HIT"},
        {
            "setup.py": "N = read('requirements.txt')\nif A:\n N = []\nsetup(install_requires=N)",
            "requirements.txt": "six\nrich  # HIT",
        },
    ],
    ids=["cfg", "script", "poetry", "files", "dynamic", "loosely spelt", "in a branch"],
)
def test_each_way_of_declaring(project, files):
    project.write({**files, "shop/__init__.py": "import six\nimport yaml  # HIT"})
    assert project.places(RULES) == marked(project)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"pyproject.toml": pyproject("")}, "none is declared"),
        ({"pyproject.toml": pyproject('dynamic = ["dependencies"]')}, "build time"),
        (
            {"setup.py": "from setuptools import *\nN = []\nN += f()\nsetup(install_requires=N)"},
            "build time",
        ),
    ],
    ids=range(3),
)
def test_what_is_not_measured(project, files, reason):
    report = project.write({**files, "shop/__init__.py": "import yaml"}).report()
    assert report["findings"] == []
    assert any("dependencies" in text and reason in text for text in report["not_measured"])


def test_each_member_of_a_workspace_has_its_own_list(project):
    members = {
        "core": ('["rich"]', "import rich"),
        "mail_templates": ("[]", "import yaml  # HIT"),
        "web": ('["core"]', "import core\nimport rich  # HIT"),
        "jobs": ("[]", "import core  # HIT"),
    }
    for name, (needs, source) in members.items():
        project.write({f"{name}/pyproject.toml": pyproject(f"dependencies = {needs}", name)})
        project.write({f"{name}/src/{name}/__init__.py": source})
    assert project.commit().places(RULES) == marked(project)


def test_a_scripts_neighbours_and_its_own_list(project):
    files = {
        "requirements.txt": "gunicorn",
        "jobs/run.py": "import sys\nsys.path.insert(0, '../common')\nimport helper, redis",
        "jobs/helper.py": "",
        "common/redis.py": "",
        "once.py": "# /// script\n# dependencies = ['rich']\n# ///\nimport rich",
        "app.py": "import rich  # HIT",
    }
    assert project.write(files).places(RULES) == marked(project)


def test_dropping_the_last_import_or_a_requirement_trips_the_gate(project):
    manifest = pyproject('dependencies = ["rich", "six"]')
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import rich, six"}).commit()
    project.write({"shop/__init__.py": "import six"})
    assert project.places(RULES, "--since=HEAD") == ["pyproject.toml:4"]
    project.write({"pyproject.toml": pyproject("dependencies = []")})
    assert project.places(RULES, "--since=HEAD") == ["shop/__init__.py:1"]


def test_a_requirement_that_poetry_installs_on_some_systems(project):
    manifest = """[tool.poetry]
name = "shop"
[tool.poetry.dependencies]
six = "*"  # HIT
colorama = {version = "*", platform = "win32"}
tomli = [{version = "1", python = "<3.7"}, {version = "2", python = ">=3.7"}]
"""
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import os"})
    assert project.places(RULES) == marked(project)


def test_a_mistyped_line_is_reported_and_the_others_still_count(project):
    source = "import six, rich, arrow\nimport yaml"
    project.write({"requirements.txt": "six\nrich=13\narrow", "shop/__init__.py": source})
    found = [(f["code"], f["path"], f["line"]) for f in project.findings("--select", RULES)]
    assert found == [("LW001", "requirements.txt", 2), ("LW502", "shop/__init__.py", 2)]


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "", "environment.yml": "dependencies:\n- conda-forge::redis>=5"},
        {"requirements.txt": "", "environment.yml": "dependencies:\n- pip:\n  - redis"},
        {"requirements.txt": "", "pixi.toml": "[pypi-dependencies]\nredis = '*'"},
        {"Pipfile": "[packages]\nredis = '*'"},
        {"requirements.txt": "git+https://example.invalid/a/redis.git@v5"},
        {"requirements.txt": "celery[redis]"},
        {"pyproject.toml": pyproject("dependencies = []\n[tool.pixi.dependencies]\nredis = '*'")},
        {
            "pyproject.toml": "[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\n"
            "[tool.poetry.group.web.dependencies]\nredis = '*'"
        },
        {
            "pyproject.toml": pyproject("dependencies = []\n[dependency-groups]\nweb = ['redis']\n")
            + "[tool.uv]\npackage = false\ndefault-groups = ['web']"
        },
    ],
    ids=["conda", "pip in conda", "pixi", "Pipenv", "git", "extra", "pixi table", "Poetry", "uv"],
)
def test_what_else_installs_a_library(project, files):
    project.write({**files, "shop/__init__.py": "import redis\nimport yaml  # HIT"})
    assert project.places("undeclared-dependency,optional-import") == marked(project)


@pytest.mark.parametrize(
    ("path", "lock"),
    [
        ("uv.lock", "[[package]]\nname = 'ajax9'\ndependencies = [{ name = 'arrow' }]"),
        ("poetry.lock", "[[package]]\nname = 'ajax9'\n[package.dependencies]\narrow = '*'"),
        ("pdm.lock", "[[package]]\nname = 'ajax9'\ndependencies = ['arrow>=1']"),
        ("pylock.toml", "[[packages]]\nname = 'ajax9'\n[[packages]]\nname = 'arrow'"),
        ("Pipfile.lock", '{"default": {"ajax9": {}, "arrow": {}}}'),
        ("requirements.txt", "ajax9==1\n    # via shop\narrow==1\n    # via ajax9"),
    ],
    ids=["uv", "Poetry", "pdm", "pylock", "Pipenv", "pip-compile"],
)
def test_a_lock_file_says_what_comes_along(project, path, lock):
    manifest = pyproject('dependencies = ["ajax9"]')
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import ajax9, arrow"})
    assert [f["kind"] for f in project.findings("--select", RULES)] == ["defect"]
    project.write({path: lock})
    assert [f["kind"] for f in project.findings("--select", RULES)] == ["advice"]


def test_the_message_shows_the_setting_that_accounts_for_a_requirement(project):
    manifest = pyproject('dependencies = ["ajax9"]')
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import rocket"})
    [finding] = project.findings("--select", "undeclared-dependency")
    setting = finding["message"].split("`")[-2]
    project.write({"pyproject.toml": f"{manifest}\n[tool.lintwell]\n{setting}"})
    assert project.places(RULES) == []


def test_a_member_says_what_it_installs(project):
    core = pyproject('dependencies = []\nimport-names = ["rocket"]', "core")
    project.write({"core/pyproject.toml": core, "web/web/__init__.py": "import rocket"})
    project.write({"web/pyproject.toml": pyproject('dependencies = ["core"]', "web")})
    assert project.commit().places(RULES) == []


def test_an_installed_environment(project):
    info = ".venv/lib/python3.12/site-packages/ajax9-1.dist-info"
    manifest = pyproject('dependencies = ["ajax9"]\n[tool.lintwell.dependencies]\n')
    files = {
        "pyproject.toml": f'{manifest}environment = ".venv"',
        "shop/__init__.py": "import rocket\nimport arrow",
    }
    assert "nothing is installed in .venv" in project.write(files).lintwell("check").err
    metadata = "Name: ajax9\nRequires-Dist: arrow>=1\nRequires-Dist: rich; extra == 'cli'"
    project.write({f"{info}/METADATA": metadata, f"{info}/RECORD": "rocket/__init__.py,,"})
    project.write({".venv/lib/python3.12/site-packages/rocket/__init__.py": "raise SystemExit"})
    assert [(f["line"], f["kind"]) for f in project.findings("--select", RULES)] == [(2, "advice")]


@pytest.mark.parametrize(
    ("path", "text"),
    [("uv.lock", "<<<<<<< HEAD"), ("Pipfile.lock", "{,"), ("Pipfile", "[packages]\narrow = *")],
)
def test_a_list_that_cannot_be_read_is_reported(project, path, text):
    project.write({path: text, "shop/__init__.py": "a = 1"})
    assert [(f["code"], f["path"]) for f in project.findings()] == [("LW001", path)]


def test_the_source_of_a_compiled_list_is_judged(project):
    tables = "dynamic = ['dependencies']\n[tool.setuptools.dynamic]\n"
    tables += "dependencies.file = ['requirements.txt']"
    project.write({"pyproject.toml": pyproject(tables), "shop/__init__.py": "a = 1"})
    project.write({"requirements.in": "arrow  # HIT", "requirements.txt": "arrow==1\n    # via -r"})
    assert project.places(RULES) == marked(project)


def test_a_word_that_is_only_like_a_librarys_name_is_no_use_of_it(project):
    listed = "python-docx  # HIT\ngitpython  # HIT\ncachetools  # HIT"
    project.write({"requirements.txt": listed, "shop/__init__.py": "A = 'tools.thing'"})
    project.write({"Makefile": "up:\n\tpython up.py\n\tgit status"})
    assert project.places(RULES) == marked(project)
