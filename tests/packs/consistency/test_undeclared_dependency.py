import pytest

from packs.consistency.manifests import RULES, pyproject
from support import marked


def test_undeclared_imports(project):
    lists = """
dependencies = ["PyYAML", "google-cloud-storage", "pyjwt[crypto]", "tomli; python_version<'3.11'"]
optional-dependencies.plots = ["matplotlib"]
[dependency-groups]
dev = ["pytest", "types-requests"]
"""
    source = """
        import sys, typing, imp, yaml, jwt
        import cryptography  # HIT
        import matplotlib.pyplot
        from google.cloud import storage
        import requests  # HIT
        import requests.adapters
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
    others = dict.fromkeys(["examples/a.py", "docs/conf.py", "tools/gen.py"], "import rich")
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
    source = "import pytest, bpy\nimport yaml  # HIT"
    assert project.write({**files, "shop/__init__.py": source}).places(RULES) == marked(project)


def test_what_comes_along_is_advice_and_what_nothing_installs_is_a_defect(project):
    manifest = pyproject('classifiers = []\ndependencies = ["requests", "ajax9"]')
    source = "import requests, ajax9\nimport urllib3\nimport httpx\nINSTALLED_APPS = []"
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "", "shop/deep/a.py": source})
    found = [(f["symbol"], f["kind"]) for f in project.findings("--select", RULES)]
    assert found == [("urllib3", "advice"), ("httpx", "defect")]


def test_a_branch_that_no_supported_python_runs(project):
    source = """
        import sys
        if sys.version_info >= (3, 9):
            import importlib.resources
        else:
            import importlib_resources
        if sys.version_info < (3, 11):
            import exceptiongroup  # HIT
    """
    project.write({"pyproject.toml": pyproject("dependencies = []"), "shop/__init__.py": source})
    assert project.places(RULES) == marked(project)


def test_only_a_requirement_that_is_unaccounted_for_is_offered_as_the_supplier(project):
    manifest = pyproject('dependencies = ["acme-json-logic", "oddlib"]')
    source = "import json_logic\nimport json_magic\nimport numpy"
    project.write({"pyproject.toml": manifest, "shop/__init__.py": source})
    odd, well_known = (f["message"] for f in project.findings("--select", "undeclared-dependency"))
    assert odd.endswith('`dependencies.modules.oddlib = ["json_magic"]`')
    assert well_known.endswith("does not declare it")


def test_a_migration_needs_its_libraries_too(project):
    files = {
        "shop/__init__.py": "",
        "shop/migrations/0001_a.py": "import arrow\nclass Migration: ...",
    }
    project.write({"pyproject.toml": pyproject("dependencies = []"), **files})
    assert project.places(RULES) == ["shop/migrations/0001_a.py:1"]


@pytest.mark.parametrize(
    ("edit", "is_blocked"),
    [
        ({"shop/tax.py": "import oddlib"}, False),
        ({"shop/tax.py": "import otherlib"}, True),
        ({"shop/__init__.py": "import oddlib"}, True),
    ],
    ids=["as before", "another library", "now for every user"],
)
def test_one_more_import_of_a_library_that_was_undeclared_before(project, edit, is_blocked):
    files = {"shop/__init__.py": "", "shop/cart.py": "import oddlib"}
    project.write({"pyproject.toml": pyproject("dependencies = []"), **files}).commit().write(edit)
    result = project.lintwell("check", "--since", "HEAD", "--fail-on=defect")
    assert ("LW502" in result.out, bool(result.status)) == (True, is_blocked)


def test_tests_are_held_to_the_development_lists(project):
    lists = 'dependencies = []\n[dependency-groups]\ndev = ["pytest", "arrow"]'
    source = """
        import pytest, arrow, helpers
        import yaml  # HIT
        pytest.importorskip("redis")
        import redis
        def test_a():
            import written_by_the_test
    """
    project.write({"pyproject.toml": pyproject(lists), "shop/__init__.py": ""})
    project.write({"tests/test_a.py": source, "tests/helpers.py": ""})
    assert project.places(RULES) == marked(project)


def test_members_that_share_a_namespace_are_told_apart(project):
    for name, needs in {"web": '["acme-store"]', "store": "[]", "units": "[]"}.items():
        manifest = pyproject(f"dependencies = {needs}", f"acme-{name}")
        project.write(
            {f"{name}/pyproject.toml": manifest, f"{name}/src/acme/{name}/__init__.py": ""}
        )
    project.write({"web/src/acme/web/__init__.py": "import acme.store\nfrom acme import units"})
    [finding] = project.commit().findings("--select", RULES)
    assert finding["message"].endswith("web/pyproject.toml does not declare acme-units")


def test_a_package_with_one_import_has_no_front(project):
    files = {"pyproject.toml": pyproject("dependencies = []\nentry-points.'app.hooks'.a = 'a'")}
    project.write({**files, "app/__init__.py": "import app.tasks", "app/tasks.py": ""})
    project.write({"app/orders/views.py": "import yaml  # HIT"})
    assert project.places(RULES) == marked(project)


def test_a_framework_in_the_name_counts_and_a_stub_does_not(project):
    manifest = pyproject('dependencies = ["pywin32", "types-six"]', "django-shop")
    source = "import django, win32gui, winerror\nimport six  # HIT"
    project.write({"pyproject.toml": manifest, "shop/__init__.py": source})
    assert project.places(RULES) == marked(project)


def test_an_extra_that_is_read_from_a_file(project):
    script = (
        "setuptools.setup(install_requires=[], extras_require={'a': read('requirements/a.txt')})"
    )
    project.write({"setup.py": script, "requirements/a.txt": "redis"})
    project.write({"shop/__init__.py": "import redis\nimport yaml  # HIT"})
    assert project.places(RULES) == marked(project)


def test_any_module_of_an_application_is_checked(project):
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


def test_an_undeclared_import_names_the_distribution_to_declare(project):
    manifest = '[project]\nname = "shop"\ndependencies = ["click"]\n'
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import click, PIL"})
    [finding] = project.findings("--select", "undeclared-dependency")
    assert finding["message"].endswith("does not declare pillow")


def test_an_extra_of_one_of_poetrys_requirements(project):
    manifest = '[tool.poetry.dependencies]\npyjwt = {version = "^2", extras = ["crypto"]}'
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import jwt, cryptography"})
    assert [finding["kind"] for finding in project.findings("--select", RULES)] == ["advice"]


def test_a_requirement_would_go_in_the_main_list(project):
    lists = {"requirements/base.txt": "click", "requirements/test.txt": "pytest"}
    lists["requirements.txt"] = "-r requirements/base.txt\n-r requirements/test.txt"
    project.write({**lists, "shop/__init__.py": "import yaml"})
    [finding] = project.findings("--select=LW502")
    assert finding["data"]["other"] == {"path": "requirements/base.txt"}


def test_a_frameworks_import_does_not_account_for_its_plugin(project):
    files = {"shop/__init__.py": "import django, ajax9_job", "requirements.txt": "django"}
    assert project.write(files).places("undeclared-dependency") == ["shop/__init__.py:1"]
    project.write({"requirements.txt": "django\ndjango-ajax9-jobs"})
    assert project.places("undeclared-dependency") == []


def test_a_folder_of_examples_with_a_capital(project):
    files = {"shop/__init__.py": "import click", "Examples/a/run.py": "import yaml"}
    assert project.write({**files, "requirements.txt": "click"}).places(RULES) == []


def test_local_settings_that_git_ignores(project):
    files = {"shop/__init__.py": "import click, ajax9", "requirements.txt": "click"}
    assert project.write(files).places(RULES) == ["shop/__init__.py:1"]
    assert project.write({".gitignore": "ajax9.py"}).places(RULES) == []
