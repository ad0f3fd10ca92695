import pytest

from packs.consistency.manifests import RULES, pyproject
from support import marked


def test_unused_requirements(project):
    lists = """dependencies = [
    "django", "gunicorn", "psycopg2-binary", "types-six", "django-filter",
    "alembic", "pymongo", "arrow",
    "humanize",  # HIT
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
        ("ajax9", "pymongo"),
        ("jinja2", "ajax9"),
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
        pytest.param("pandas", "openpyxl", id="in an extra"),
        pytest.param("seaborn", "openpyxl", id="in an extra further down"),
        pytest.param("django", "django-cleanup", id="a plugin"),
        pytest.param("jinja2", "rich; python_version < '3.10'", id="with a marker"),
    ],
)
def test_what_may_be_there_for_another(project, used, idle):
    project.write({"requirements.txt": f"{used}\n{idle}", "shop/__init__.py": f"import {used}"})
    assert project.places(RULES) == []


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


def test_a_frozen_list_with_lower_bounds(project):
    indirect = """anyio certifi click filelock fsspec h11 httpcore idna jinja2 markupsafe networkx
        packaging pyyaml sympy tqdm urllib3 zopfli"""
    names = ["httpx", "huggingface-hub", "torch", "typer", *indirect.split()]
    lists = f"dependencies = {[f'{name}>=1' for name in names]}"
    source = "import httpx, huggingface_hub, torch, typer"
    project.write({"pyproject.toml": pyproject(lists), "shop/__init__.py": source})
    assert project.places(RULES) == []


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


def test_imports_in_notebooks(project):
    files = {
        "requirements.txt": "seaborn\nemoji  # HIT",
        "shop/__init__.py": "a = 1",
        "plots.ipynb": '{"cells": [{"cell_type": "code", "source": ["import seaborn as sns"]}]}',
        "README.md": "It has no emoji.",
    }
    assert project.write(files).places(RULES) == marked(project)


def test_a_requirement_that_is_named_like_a_standard_module(project):
    manifest = pyproject('dependencies = ["asyncio"]')
    project.write({"pyproject.toml": manifest, "shop/__init__.py": "import asyncio"})
    assert [f["message"] for f in project.findings("--select", "unused-dependency")] == [
        "`asyncio` is declared, but `import asyncio` always gives the standard module"
    ]
