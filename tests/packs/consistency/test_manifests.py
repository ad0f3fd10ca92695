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
        ({"requirements.txt": "git+https://example.invalid/a.git"}, "build time"),
    ],
    ids=range(4),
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


def test_requirements_under_a_comment_that_calls_them_optional(project):
    listed = "# Optional\ntomli\ncolorama\n\n# Core. The optional ones are above.\nsix  # HIT"
    project.write({"requirements.txt": listed, "shop/__init__.py": "import os"})
    assert project.places(RULES) == marked(project)
