"""Imports that are left out of the lists on purpose."""

import pytest

from packs.consistency.manifests import RULES, WITH_SCRIPT, pyproject
from support import marked

BARE = {"pyproject.toml": pyproject("dependencies = []"), "shop/__init__.py": ""}
LAZY_IMPORT = "def load():\n    import yaml\n    return yaml.load"


@pytest.mark.parametrize(
    "change",
    [
        {"shop/feeds.py": LAZY_IMPORT.replace("load()", "load_yaml()")},
        {"shop/feeds.py": f"{LAZY_IMPORT}  # It is optional."},
        {"requirements-dev.txt": "pyyaml"},
        {"README.md": "For feeds, also install:\n\n- PyYAML"},
        {f"shop/m{number}.py": "" for number in range(8)},
    ],
    ids=["by name", "by a comment", "by a list", "by the docs", "in a large package"],
)
def test_an_import_in_a_function_that_is_known_of(project, change):
    project.write({**BARE, "shop/feeds.py": LAZY_IMPORT})
    assert project.places(RULES) == ["shop/feeds.py:2"]
    assert project.write(change).places(RULES) == []


@pytest.mark.parametrize(
    "change",
    [
        {"docs/feeds.rst": "If you have PyYAML, feeds work."},
        {"pyproject.toml": pyproject('dependencies = []\nclassifiers = ["Typing :: Typed"]')},
        {"environment.yml": "dependencies: [pyyaml]"},
        {"Dockerfile": "RUN pip install click \\\n    PyYAML"},
        {"docker/Dockerfile": "RUN source env.sh \\\n    && conda install pyyaml"},
        {"requirements.txt": "pyyaml", "README.md": "Run `pip install -r requirements.txt`."},
        {"shop/feeds.py": "# noinspection PyPackageRequirements\nimport yaml"},
        {"shop/feeds.py": "import yaml  # deptry: ignore[DEP001]"},
        {"shop/feeds.py": "import yaml\ntry:\n    import lxml\nexcept ImportError:\n    raise"},
    ],
    ids=[
        "docs",
        "a published library",
        "conda",
        "an image",
        "conda in an image",
        "the list that users install",
        "PyCharm",
        "deptry",
        "a demand for another",
    ],
)
def test_a_module_for_those_who_have_the_library(project, change):
    assert project.write({**BARE, "shop/feeds.py": "import yaml"}).places(RULES) != []
    assert project.write(change).places(RULES) == []


def test_the_docs_exempt_neither_the_core_nor_what_comes_anyway(project):
    files = {
        "pyproject.toml": pyproject('dependencies = ["requests"]'),
        "README.md": "It requires PyYAML and urllib3.",
        "shop/__init__.py": "import requests\nimport yaml  # HIT",
        "shop/feeds.py": "import urllib3  # HIT",
    }
    assert project.write(files).places(RULES) == marked(project)


def test_a_list_does_not_help_those_who_install_the_package(project):
    files = {
        "README.md": "Run `pip install -U shop`, or in a clone `pip install -r requirements.txt`.",
        "requirements.txt": "pyyaml",
        "Dockerfile": "RUN pip install . && cp shop.yaml /etc",
        "shop/feeds.py": "import yaml  # HIT",
    }
    assert project.write({**BARE, **files}).places(RULES) == marked(project)


def test_the_other_half_of_a_requirement_or_of_the_project(project):
    files = {
        "pyproject.toml": pyproject('dependencies = ["boto3"]'),
        "shop/__init__.py": "import boto3, botocore, shop_engine\nimport jmespath  # HIT",
    }
    assert project.write(files).places(RULES) == marked(project)


def test_losing_the_sentence_that_called_it_optional_trips_the_gate(project):
    project.write({**BARE, "shop/feeds.py": "import yaml", "README.md": "PyYAML is optional."})
    project.commit().write({"README.md": "Nothing else."})
    assert project.places(RULES, "--since=HEAD") == ["shop/feeds.py:1"]


@pytest.mark.parametrize(
    "path",
    [
        "shop/testing.py",
        "shop/mock_server.py",
        "shop/_types.py",
        "shop/docs/roles.py",
        "print-coverage.py",
        "duties.py",
        "shop/fabfile.py",
        "sandbox/settings.py",
    ],
)
def test_code_that_users_do_not_load(project, path):
    files = {"pyproject.toml": BARE["pyproject.toml"], "shop/feeds.py": "import yaml  # HIT"}
    assert project.write({**files, path: "import yaml"}).places(RULES) == marked(project)


def test_a_private_module_counts_once_a_public_one_loads_it(project):
    project.write({"shop/2024/run.py": "import yaml"})
    files = {"shop/feeds.py": "from shop import _parse", "shop/_parse.py": "import yaml  # HIT"}
    assert project.write({**BARE, **files}).places(RULES) == marked(project)


def test_a_folder_that_deploys_the_package(project):
    files = {"shop/a.py": "", "deploy/requirements.txt": "", "deploy/run.py": "import yaml"}
    assert project.write({**BARE, **files}).places(RULES) == []


@pytest.mark.parametrize(
    ("name", "host", "supplied"),
    [
        ("shop", "sphinx", "docutils"),
        ("shop", "pylint", "astroid"),
        ("flask-shop", "flask", "werkzeug"),
    ],
)
def test_what_a_plugin_finds_in_its_host(project, name, host, supplied):
    manifest = pyproject(f'dependencies = ["{host}"]', name)
    source = f"import {host}, {supplied}\nimport yaml  # HIT"
    project.write({"pyproject.toml": manifest, "shop/__init__.py": source})
    assert project.places(RULES) == marked(project)


def test_a_plugin_named_after_an_unknown_host(project):
    needs = 'dependencies = ["ajax9"]'
    files = {"shop/__init__.py": "import yaml", "pyproject.toml": pyproject(needs)}
    assert project.write(files).places("undeclared-dependency") == ["shop/__init__.py:1"]
    project.write({"pyproject.toml": pyproject(needs, "ajax-shop")})
    assert project.places("undeclared-dependency") == []


def test_a_plugin_of_an_unknown_host(project):
    manifest = pyproject("dependencies = []\nentry-points.'ajax9.plugins'.a = 'shop'")
    files = {"pyproject.toml": manifest, "shop/__init__.py": "import yaml", "docs/ajax9/a.md": ""}
    assert project.write(files).places(RULES) == []


def test_a_module_that_only_newer_pythons_import(project):
    front = "import sys\nif sys.version_info >= (3, 11):\n    from shop import modern"
    project.write({**BARE, "shop/__init__.py": front, "shop/modern.py": "import tomllib"})
    assert project.places(RULES) == []
    project.commit().write({"shop/__init__.py": "import sys\nfrom shop import modern"})
    assert project.places(RULES, "--since=HEAD") == ["shop/modern.py:1"]


def test_an_extra_that_has_become_a_need(project):
    files = {"shop/__init__.py": "import typer, rich\nimport yaml  # HIT"}
    project.write({**files, "pyproject.toml": pyproject('dependencies = ["typer[all]"]')})
    assert project.places(RULES) == marked(project)


@pytest.mark.parametrize(
    ("name", "module"),
    [
        ("graphene-django", "graphene"),
        ("rich-click", "click"),
        ("dash", "plotly"),
        ("motor", "bson"),
        ("geopandas", "pandas"),
    ],
)
def test_the_library_that_a_requirement_extends(project, name, module):
    source = f"import {module}, {name.replace('-', '_')}\nimport yaml  # HIT"
    files = {"shop/__init__.py": source}
    project.write({**files, "pyproject.toml": pyproject(f'dependencies = ["{name}"]')})
    assert project.places(RULES) == marked(project)


def test_a_demo_beside_the_packages_may_use_a_group(project):
    manifest = pyproject('dependencies = []\n[dependency-groups]\ndev = ["streamlit"]', "market")
    files = {"pyproject.toml": manifest, "src/shop/__init__.py": ""}
    project.write({**files, "app.py": "import streamlit\nimport yaml  # HIT"})
    assert project.places(RULES) == marked(project)


@pytest.mark.parametrize(
    "files",
    [
        {"main.py": "import yaml\nif __name__ == '__main__': ...", "utils/__init__.py": ""},
        {
            **WITH_SCRIPT,
            "shop/a.py": "",
            "web/app.py": "import yaml",
            "web/requirements.txt": "flask",
        },
        {"shop/__init__.py": "def run():\n    from PIL import Image\n    compile(Image)"},
        {"shop/__init__.py": "import yaml", "config/env.yaml": "# yaml-language-server"},
        {"contests/__init__.py": "import yaml"},
    ],
    ids=range(5),
)
def test_an_undeclared_import_that_resembles_an_exception(project, files):
    project.write({"pyproject.toml": WITH_SCRIPT["pyproject.toml"], **files})
    assert len(project.places("undeclared-dependency")) == 1


@pytest.mark.parametrize(
    ("path", "text", "source"),
    [
        ("Dockerfile.dev", "RUN pip install pyyaml", "import yaml"),
        (".gitignore", "frobnicate.py", "import frobnicate"),
    ],
)
def test_losing_the_file_that_provided_an_import_trips_the_gate(project, path, text, source):
    files = {"shop/__init__.py": source, "README.md": "`SHOP_URL=a`", path: text}
    assert project.write({**WITH_SCRIPT, **files}).commit().places("undeclared-dependency") == []
    assert len(project.write({path: ""}).places("undeclared-dependency", "--since=HEAD")) == 1
