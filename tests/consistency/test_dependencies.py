import pytest

from support import marked

RULES = "undeclared-dependency,unused-dependency,dependency-mismatch"


def pyproject(body, name="shop"):
    return f'[project]\nname = "{name}"\nrequires-python = ">=3.9"\n{body}'


def test_undeclared_imports(project):
    lists = """
dependencies = ["PyYAML", "google-cloud-storage", "pyjwt[crypto]", "tomli; python_version<'3.11'"]
optional-dependencies.plots = ["matplotlib"]
[dependency-groups]
dev = ["pytest", "types-requests"]
"""
    source = """
        import sys, typing, imp, yaml, jwt, cryptography
        import matplotlib.pyplot
        from google.cloud import storage
        import requests  # HIT
        import requests.adapters
        import pytest  # HIT
        import tomllib  # HIT
        if sys.version_info >= (3, 9):
            import zoneinfo
        if sys.version_info < (3, 11):
            import tomli
        if typing.TYPE_CHECKING:
            import numpy
        if sys.platform == "win32":
            import win32api
        try:
            import ujson
        except ImportError:
            import simplejson
        def late():
            import redis  # HIT
    """
    others = dict.fromkeys(["tests/test_a.py", "docs/conf.py", "tools/gen.py"], "import rich")
    project.write({"pyproject.toml": pyproject(lists), "shop/__init__.py": source, **others})
    assert project.places(RULES) == marked(project)


@pytest.mark.parametrize(
    "files",
    [
        {"pyproject.toml": pyproject("dependencies = []\nentry-points.pytest11.a = 'shop'")},
        {"pyproject.toml": "[tool.poetry.dependencies]\n[tool.poetry.plugins.pytest11]\na = 'a'"},
        {"setup.cfg": "[options]\ninstall_requires =\n[options.entry_points]\npytest11 = a = a"},
        {"setup.py": "setuptools.setup(install_requires=[], entry_points={'pytest11': ['a = a']})"},
        {"setup.py": "setuptools.setup(install_requires=[], entry_points='[pytest11]\\na = a')"},
    ],
    ids=range(5),
)
def test_a_plugin_has_what_its_host_has(project, files):
    source = "import pytest, pluggy, bpy\nimport yaml  # HIT"
    assert project.write({**files, "shop/__init__.py": source}).places(RULES) == marked(project)


def test_modules_that_only_some_users_load(project):
    files = {
        "pyproject.toml": pyproject("dependencies = []"),
        "shop/__init__.py": "",
        "shop/contrib/plots.py": "import numpy",
        "shop/benchmarks/speed.py": "import numpy",
        "shop/django_rest_framework/fields.py": "import rest_framework\nimport numpy  # HIT",
        "shop/bottle.py": "__version__ = '0.12'\ndef serve():\n    import twisted",
        "shop/redis_store/keys.py": "import redis",
        "tools/__init__.py": "import numpy",
        "shop/redis_cache.py": "import redis",
        "shop/cache.py": "import redis  # HIT",
    }
    assert project.write(files).places(RULES) == marked(project)


def test_only_what_a_user_of_a_library_loads_is_judged(project):
    front = "from shop.deep import core\ntry:\n    from shop import plots\nexcept ImportError: ..."
    files = {
        "pyproject.toml": pyproject("dependencies = []\nscripts.shop = 'shop.deep.cli:main'"),
        "shop/__init__.py": front,
        "shop/plots.py": "import numpy\nfrom shop import colours",
        "shop/colours.py": "import numpy",
        "shop/feeds.py": "import yaml  # HIT\nimport _shop\ndef dump():\n    import numpy",
        "shop/deep/__init__.py": "",
        "shop/deep/core.py": "def dump():\n    import yaml  # HIT",
        "shop/deep/cli.py": "import click  # HIT",
        "shop/deep/driver.py": "import redis",
    }
    assert project.write(files).places(RULES) == marked(project)
    project.commit().write({"shop/__init__.py": f"{front}\nimport shop.deep.driver"})
    assert project.places(RULES, "--since=HEAD") == ["shop/deep/driver.py:1"]


def test_a_package_with_one_import_has_no_front(project):
    files = {"pyproject.toml": pyproject("dependencies = []\nentry-points.'app.hooks'.a = 'a'")}
    project.write({**files, "app/__init__.py": "import app.tasks", "app/tasks.py": ""})
    project.write({"app/orders/views.py": "import yaml  # HIT"})
    assert project.places(RULES) == marked(project)


def test_what_is_seen_to_in_other_ways(project):
    manifest = pyproject('dependencies = ["pywin32", "pandas", "types-six"]', "django-shop")
    source = """
        "Draws a table from pandas."
        import django, win32gui, winerror
        import six  # HIT
        require("redis")
        import redis
    """
    project.write({"pyproject.toml": manifest, "shop/__init__.py": source})
    assert project.places(RULES) == marked(project)


def test_an_extra_that_is_read_from_a_file(project):
    script = (
        "setuptools.setup(install_requires=[], extras_require={'a': read('requirements/a.txt')})"
    )
    project.write({"setup.py": script, "requirements/a.txt": "redis"})
    project.write({"shop/__init__.py": "import redis\nimport yaml  # HIT"})
    assert project.places(RULES) == marked(project)


def test_any_module_of_an_application_is_judged(project):
    files = {"shop/__init__.py": "import shop.tasks", "shop/tasks.py": "", "requirements.txt": ""}
    project.write({**files, "shop/orders/views.py": "import yaml  # HIT"})
    assert project.places(RULES) == marked(project)


def test_a_folders_list_adds_to_its_distributions(project):
    files = {"pyproject.toml": pyproject('dependencies = ["arrow"]'), "a.py": "import arrow"}
    job = "import arrow, click\nimport yaml  # HIT"
    project.write({**files, "jobs/requirements.txt": "click", "jobs/run.py": job})
    assert project.places(RULES) == marked(project)


def test_a_manifest_that_a_test_keeps(project):
    sample = pyproject('dependencies = ["arrow"]')
    project.write({"end_to_end_tests/a/pyproject.toml": sample, "end_to_end_tests/a/b.py": "b = 1"})
    assert project.commit().places(RULES) == []


def test_an_unknown_requirement_may_fill_a_namespace(project):
    manifest = pyproject('dependencies = ["google-cloud-ajax9"]')
    source = "import google.cloud.rockets\nimport azure.identity  # HIT"
    project.write({"pyproject.toml": manifest, "shop/__init__.py": source})
    assert project.places(RULES) == marked(project)


def test_an_import_from_a_shared_namespace_is_named_in_full(project):
    manifest = pyproject('dependencies = ["protobuf"]')
    source = "import google.protobuf\nfrom google.api_core import retry"
    project.write({"pyproject.toml": manifest, "shop/__init__.py": source})
    [finding] = project.findings("--select", RULES)
    assert finding["message"].startswith("`google.api_core` is imported")


def test_an_unknown_name_on_each_side_is_left_alone(project):
    project.write(
        {"pyproject.toml": pyproject('dependencies = ["ajax9"]'), "a.py": "import rocket"}
    )
    assert project.places(RULES) == []
    assert project.write({"b.py": "import ajax9"}).places(RULES) == ["a.py:1"]
    assert project.write({"a.py": "", "b.py": "b = 1"}).places(RULES) == ["pyproject.toml:4"]


def test_unused_requirements(project):
    lists = """dependencies = [
    "django", "pillow", "gunicorn", "psycopg2-binary", "types-six", "django-filter",
    "alembic", "pymongo", "arrow",
    "humanize",  # HIT
    "click",  # Needed for the admin.
    "tqdm",  # lintwell: ignore[unused-dependency]
]
optional-dependencies.all = ["numpy"]
"""
    source = "import django  # humanize\nCACHE = 'pymongo.Cache'\n'We humanize.'\n"
    project.write({"pyproject.toml": pyproject(lists), "shop/__init__.py": source})
    project.write({"tests/test_a.py": "import arrow", "Makefile": "up:\n\talembic upgrade head"})
    assert project.places(RULES) == marked(project)


@pytest.mark.parametrize(
    ("used", "idle"),
    [
        ("jinja2", "pymongo"),
        ("requests", "pyyaml>=6"),
        ("requests", "python-dateutil"),
        ("click", "requests>=2"),
        ("pandas", "pymongo"),
        ("httpx", "rich"),
    ],
)
def test_what_no_other_requirement_explains(project, used, idle):
    project.write({"requirements.txt": f"{used}\n{idle}", "shop/__init__.py": f"import {used}"})
    assert project.places(RULES) == ["requirements.txt:2"]


@pytest.mark.parametrize(
    ("used", "idle"),
    [
        pytest.param("flask", "click<9", id="a pin"),
        pytest.param("seaborn", "python-dateutil<3", id="a pin further down"),
        pytest.param("plotly", "retrying", id="a need of an earlier release"),
        pytest.param("pandas", "openpyxl", id="in an extra"),
        pytest.param("seaborn", "openpyxl", id="in an extra further down"),
        pytest.param("requests", "simplejson", id="imported and not declared"),
        pytest.param("django", "django-cleanup", id="a plugin"),
        pytest.param("qrcode", "imagehash", id="it brings a back end"),
        pytest.param("jinja2", "pyasn1>=0.6", id="seldom a library"),
        pytest.param("jinja2", "bump2version", id="a tool"),
        pytest.param("ajax9", "pymongo", id="beside an unknown one"),
        pytest.param("jinja2", "ajax9", id="unknown itself"),
        pytest.param("jinja2", "rich; python_version < '3.10'", id="with a marker"),
    ],
)
def test_what_may_be_there_for_another(project, used, idle):
    project.write({"requirements.txt": f"{used}\n{idle}", "shop/__init__.py": f"import {used}"})
    assert project.places(RULES) == []


@pytest.mark.parametrize(
    ("imported", "idle"),
    [("requests_html", "requests"), ("bs4", "mechanicalsoup"), ("ajax9", "arrow")],
    ids=["needs it", "comes with it", "is unknown"],
)
def test_beside_an_import_that_is_not_declared(project, imported, idle):
    project.write({"requirements.txt": idle, "shop/__init__.py": "a = 1"})
    assert project.places("unused-dependency") == ["requirements.txt:1"]
    assert project.write({"shop/a.py": f"import {imported}"}).places("unused-dependency") == []


def test_what_another_member_needs(project):
    web = pyproject('dependencies = ["core", "click<9", "arrow"]', "web")
    project.write({"web/pyproject.toml": web, "web/web/__init__.py": "import core"})
    core = pyproject('dependencies = ["flask"]', "core")
    project.write({"core/pyproject.toml": core, "core/core/__init__.py": "import flask"})
    assert [f["symbol"] for f in project.commit().findings("--select", RULES)] == ["arrow"]


def test_a_list_for_code_in_another_folder(project):
    files = {"pyproject.toml": pyproject('dependencies = ["arrow"]'), "shop/a.py": "import arrow"}
    project.write({**files, "deploy/requirements.txt": "arrow", "deploy/settings.py": "a = 1"})
    assert project.places(RULES) == []


def test_a_frozen_list_that_a_manifest_reads(project):
    script = "import setuptools\nsetuptools.setup(install_requires=read('requirements.txt'))"
    frozen = "certifi==1\ncffi==1\ncolorama==1\nidna==1\ntermcolor==1"
    project.write({"setup.py": script, "requirements.txt": frozen, "shop/__init__.py": "a = 1"})
    assert project.places(RULES) == []


def test_a_frozen_list_pasted_into_a_manifest(project):
    frozen = ["certifi>=1", "cffi>=1", "colorama>=1", "idna>=1", "termcolor>=1"]
    script = f"import setuptools\nsetuptools.setup(install_requires={frozen})"
    assert project.write({"setup.py": script, "shop/__init__.py": "a = 1"}).places(RULES) == []


def test_a_requirement_that_is_there_to_pick_a_source(project):
    lists = 'dependencies = ["torch"]\n[tool.uv.sources]\nTorch = {index = "cpu"}'
    project.write({"pyproject.toml": pyproject(lists), "shop/__init__.py": "a = 1"})
    assert project.places(RULES) == []


def test_lists_inside_the_package(project):
    script = "import setuptools\nsetuptools.setup(install_requires=read('requirements.txt'))"
    files = {
        "setup.py": script,
        "requirements.txt": "-r shop/requirements/base.txt",
        "run.py": "import shop",
        "shop/requirements/base.txt": "emoji",
        "shop/__init__.py": "import emoji",
    }
    assert project.write(files).places("unused-dependency") == []


def test_imports_in_notebooks_and_docs(project):
    files = {
        "requirements.txt": "arrow\nseaborn\nemoji  # HIT\ndocopt",
        "shop/__init__.py": "a = 1",
        "plots.ipynb": '{"cells": [{"source": ["import seaborn as sns"]}]}',
        "README.md": "No emoji.\n\n    from arrow.api import now\n    APPS = ['docopt.app']",
    }
    assert project.write(files).places(RULES) == marked(project)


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
    ],
    ids=["cfg", "script", "poetry", "files", "dynamic"],
)
def test_each_way_of_declaring(project, files):
    project.write({**files, "shop/__init__.py": "import six\nimport yaml  # HIT"})
    assert project.places(RULES) == marked(project)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"pyproject.toml": pyproject("")}, "none is declared"),
        ({"pyproject.toml": pyproject('dynamic = ["dependencies"]')}, "build time"),
        ({"setup.py": "N = []\nN += more()\nsetuptools.setup(install_requires=N)"}, "build time"),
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


def test_pins_that_cannot_all_hold(project):
    lists = """dependencies = ["a>=2,<3", "b~=1.4", "c>1; os_name=='nt'", "c<1; os_name!='nt'"]
[project.optional-dependencies]
old = ["d<1", "b>1.4,<1.4.1"]
new = ["d>2"]
odd = ["a==1.*"]  # HIT
"""
    files = {
        "pyproject.toml": pyproject(lists),
        "requirements.txt": "a==2.5\nb==2.0  # HIT\ne==1",
        "requirements-dev.txt": "-r requirements.txt\ne>=2  # HIT",
        "requirements-oldest.txt": "e==0.1",
        "examples/demo/requirements.txt": "a==1",
    }
    assert project.write(files).places("dependency-mismatch") == marked(project)


def test_poetrys_group_is_not_the_standard_one(project):
    groups = 'dependency-groups.test = ["a==1"]\ntool.poetry.group.test.dependencies.a = "2"\n'
    project.write({"pyproject.toml": groups + pyproject("dependencies = []")})
    assert project.places("dependency-mismatch") == []


def test_dropping_the_last_import_or_a_requirement_trips_the_gate(project):
    manifest = pyproject('dependencies = ["rich", "six"]')
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import rich, six"}).commit()
    project.write({"shop/__init__.py": "import six"})
    assert project.places(RULES, "--since=HEAD") == ["pyproject.toml:4"]
    project.write({"pyproject.toml": pyproject("dependencies = []")})
    assert project.places(RULES, "--since=HEAD") == ["shop/__init__.py:1"]


def test_the_version_that_a_tool_starts_with(project):
    files = {
        "pyproject.toml": pyproject('version = "5.1"'),
        "package.json": '{"name": "shop", "version": "1.0.0"}',
        "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"',
    }
    assert project.write(files).places("version-mismatch") == []


def test_versions(project):
    listing = '{"plugins": [{"name": "shop", "source": "./",\n"version": "2.0.0", "a": "HIT"}]}'
    files = {
        "pyproject.toml": pyproject('version = "1.0.0rc1"'),
        "setup.cfg": "[metadata]\nversion = 0.9\n# lintwell: ignore-file[LW501]",
        "shop/__init__.py": "__version__ = '1.0'  # HIT",
        "shop/vendored/__init__.py": "__version__ = '7'",
        "package.json": '{"name": "@acme/shop", "version": "1.0.0-rc.1"}',
        "Cargo.toml": '[package]\nname = "shop"\nversion = "1.1.0"  # HIT',
        ".claude-plugin/marketplace.json": listing,
        "web/package.json": '{"name": "shop", "version": "3.0.0"}',
    }
    assert project.write(files).places("version-mismatch") == marked(project)


@pytest.mark.parametrize(
    "files",
    [
        {"package.json": '{"name": "shop", "version": "2.0.0", "private": true}'},
        {"package.json": '{"name": "dashboard", "version": "2.0.0"}'},
        {"package.json": '{"name": "shop-js", "version": "2.0.0"}'},
        {"shop/__init__.py": "__version__ = '0.0.0'"},
        {"shop/__init__.py": "__version__ = '0.3'  # Replaced during the build."},
        {"pyproject.toml": pyproject('version = "0.0.1"'), "shop.py": "__version__ = '5.0'"},
        {"shop/__init__.py": "try:\n  from ._v import *\nexcept ImportError:\n  __version__ = '9'"},
        {"pyproject.toml": pyproject('dynamic = ["version"]'), "shop.py": "__version__ = '2'"},
    ],
    ids=range(8),
)
def test_what_is_no_mismatch_of_versions(project, files):
    project.write({"pyproject.toml": pyproject('version = "1.0"'), **files})
    assert project.places("version-mismatch") == []


def test_an_undeclared_import_names_the_distribution_to_declare(project):
    manifest = '[project]\nname = "shop"\ndependencies = ["click"]\n'
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import click, PIL"})
    [finding] = project.findings("--select", "undeclared-dependency")
    assert finding["message"].endswith("does not declare pillow")
