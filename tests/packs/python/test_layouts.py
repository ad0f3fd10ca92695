import pytest

from support import CYCLE

MANIFEST = '[project]\nname = "member"\n'

# Each has one cycle, between the modules that are named.
CYCLES = {
    "flat": (CYCLE, "shop.cart shop.tax"),
    "src": ({f"src/{path}": text for path, text in CYCLE.items()}, "shop.cart shop.tax"),
    "src with a stray __init__": (
        {"src/__init__.py": "", **{f"src/{path}": text for path, text in CYCLE.items()}},
        "shop.cart shop.tax",
    ),
    "src as a package": (
        {"src/a.py": "import src.b", "src/b.py": "from src import a"},
        "src.a src.b",
    ),
    "some other folder": (
        {f"backend/{path}": text for path, text in CYCLE.items()},
        "shop.cart shop.tax",
    ),
    "loose modules": ({"a.py": "import b", "b.py": "import a"}, "a b"),
    "script folder": ({"tools/a.py": "import b", "tools/b.py": "import a"}, "a b"),
    "script folder named as a library's module": (
        {"my-tools/queue.py": "import b", "my-tools/b.py": "import queue"},
        "b queue",
    ),
    "namespace": (
        {"acme/shop/__init__.py": "import acme.tax", "acme/tax.py": "import acme.shop"},
        "acme.shop acme.tax",
    ),
    "no __init__ at all": (
        {"shop/a.py": "from . import b", "shop/b.py": "from .a import name"},
        "shop.a shop.b",
    ),
    "no __init__ in a subfolder": (
        {
            "shop/__init__.py": "",
            "shop/web/a.py": "import shop.b",
            "shop/b.py": "from shop.web import a",
        },
        "shop.b shop.web.a",
    ),
    "monorepo": (
        {
            "libs/one/pyproject.toml": MANIFEST,
            "libs/one/src/one/__init__.py": "import two",
            "libs/two/pyproject.toml": MANIFEST,
            "libs/two/two/__init__.py": "import one",
        },
        "one two",
    ),
    "a namespace across members": (
        {
            "one/pyproject.toml": MANIFEST,
            "one/src/acme/one/__init__.py": "from acme import two",
            "two/pyproject.toml": MANIFEST,
            "two/src/acme/two/__init__.py": "import acme.one",
        },
        "acme.one acme.two",
    ),
    "declared to the build back end": (
        {
            "pyproject.toml": '[tool.setuptools]\npackage-dir = {"" = "lib"}',
            "lib/shop/__init__.py": "",
            "lib/shop/a.py": "from . import b",
            "lib/shop/b.py": "from . import a",
        },
        "shop.a shop.b",
    ),
    "configured": (
        {
            "lintwell.toml": 'source-roots = ["left", "right"]',
            "left/a.py": "import b",
            "right/b.py": "import a",
        },
        "a b",
    ),
    "a package named build": (
        {"build/__init__.py": "import build.a", "build/a.py": "import build"},
        "build build.a",
    ),
    "a package named as one of lintwell's libraries": (
        {"yaml/__init__.py": "import grimp", "grimp.py": "import yaml"},
        "grimp yaml",
    ),
}
NO_CYCLES = {
    "a module named as the library that it wraps": {
        "shop/__init__.py": "from .celery import app",
        "shop/celery.py": "from celery import Celery\nfrom shop import tasks",
        "shop/tasks.py": "import celery\nimport json",
        "shop/json.py": "import json\nimport tasks",
    },
    "the same without __init__": {
        "app/main.py": "from app.stores import redis",
        "app/stores/redis.py": "import redis\nimport app.stores.users",
        "app/stores/users.py": "import redis",
    },
    "two members with the same package name": {
        "one/pyproject.toml": MANIFEST,
        "one/app/a.py": "import app.b",
        "one/app/b.py": "",
        "two/pyproject.toml": MANIFEST,
        "two/app/a.py": "",
        "two/app/b.py": "import app.a",
    },
    "an example that shares a library's name": {
        "shop/__init__.py": "import flask",
        "examples/demo/pyproject.toml": MANIFEST,
        "examples/demo/flask/__init__.py": "import shop",
    },
    "a module that cannot be shadowed": {"os.py": "import a", "a.py": "import os"},
    "a module hidden by a package": {"a.py": "import b", "a/__init__.py": "", "b.py": "import a"},
    "stubs": {"a.pyi": "import b", "b.pyi": "import a"},
    "a relative import that leaves the project": {"a.py": "from ... import b", "b.py": "import a"},
}


@pytest.mark.parametrize(("files", "names"), CYCLES.values(), ids=CYCLES)
def test_a_layout_is_recognised(project, files, names):
    (cycle,) = project.write(files).report()["tangles"]
    assert cycle["modules"] == names.split()


@pytest.mark.parametrize("files", NO_CYCLES.values(), ids=NO_CYCLES)
def test_a_module_with_the_same_name_elsewhere_closes_no_cycle(project, files):
    assert project.write(files).places("import-cycle") == []
