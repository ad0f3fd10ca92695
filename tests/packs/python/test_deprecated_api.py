import runpy
import sys

import pytest

from support import REPOSITORY

RULE = "deprecated-api"

SOURCES = {
    "modules at their import": """
        import imp as importer  # hit
        from distutils.version import LooseVersion, StrictVersion  # hit
        import importlib, cgitools
        importer.reload(LooseVersion)
    """,
    "members at their use": """
        import datetime as dt
        from datetime import datetime
        from ssl import wrap_socket as wrap
        from inspect import getargspec  # hit
        dt.datetime.utcnow().date()  # hit
        stamp = datetime.utcnow  # hit
        wrap(None)  # hit
        def local(datetime):
            return datetime.utcnow()
    """,
    "version guards": """
        import ast, sys
        from compat import PY312
        if sys.version_info < (3, 12):
            import imp
        if sys.version_info < (3, 13):
            import cgi
        if sys.version_info >= (3, 13):
            import cgi  # hit
        if not PY312:
            import imp
        def text():
            if sys.version_info >= (3, 12):
                return ast.Constant
            return ast.Str
        if sys.version_info < (3, 9):
            raise RuntimeError
        ast.Str  # hit
    """,
    "attempts": """
        import ast, collections, warnings
        try:
            import tomllib
        except ImportError:
            import imp
        try:
            Mapping = collections.Mapping
        except AttributeError:
            pass
        if not tomllib:
            import imp
        text = ast.Str if hasattr(ast, "Str") else None
        with warnings.catch_warnings():
            ast.Num
        def cached(thing):
            if getattr(thing, "cached", None):
                return thing.cached
            return ast.Str  # hit
        try:
            ast.Str()  # hit
        except Exception:
            pass
    """,
    "own definitions": """
        from typing import overload
        from typing_extensions import deprecated as old
        @old("Use total instead.")
        def sum_up():
            return sum_up()
        @overload
        @old("Pass a text.")
        def parse(a: int): ...
        def parse(a): ...
        class Cart:
            @classmethod
            @old("Use Cart.")
            def make(cls): ...
        sum_up()  # hit
        Cart.make()  # hit
        parse(Cart())
    """,
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_the_marked_uses_are_reported(project, source):
    project.requires(">=3.9").write({"shop.py": source})
    assert project.places(RULE) == project.marked()


@pytest.mark.parametrize(
    ("python", "reported"),
    [
        (">=3.9", ["imp", "cgi"]),
        (">=3.9,<3.11", ["imp"]),
        (">=3.13", ["imp", "cgi"]),
        ("", ["imp"]),
    ],
)
def test_any_python_that_the_project_supports_counts(project, python, reported):
    project.requires(python).write({"shop.py": "import imp\nimport cgi"})
    assert [finding["symbol"] for finding in project.findings()] == reported


def test_a_projects_module_of_the_same_name_is_its_own(project):
    project.requires(">=3.9").write({"shop/chunk.py": "A = 1", "shop/a.py": "from . import chunk"})
    assert project.write({"parser.py": "A = 1", "run.py": "import parser"}).places(RULE) == []


def test_own_and_listed_names_are_followed_through_the_project(project):
    project.configure("rules.deprecated-api.names = { 'pytz.utc' = 'datetime.UTC' }").write(
        {
            "shop/__init__.py": "from .old import *",
            "shop/old.py": "import warnings\n@warnings.deprecated('Use Cart.')\nclass Basket: ...",
            "shop/web.py": "import shop, pytz as zones\nshop.Basket(zones.utc)",
            "tests/test_old.py": "import shop\nshop.Basket()",
        }
    )
    assert project.lintwell("check").lines == [
        "shop/web.py:2:1: LW402 `shop.old.Basket` is deprecated: Use Cart.",
        "shop/web.py:2:13: LW402 `pytz.utc` is deprecated: use datetime.UTC",
    ]
    run = project.configure("rules.deprecated-api.names = { 'shop.odl.A' = '' }").lintwell("check")
    assert (run.status, "did you mean 'shop.old'" in run.err) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="some of the modules are for Linux only")
@pytest.mark.slow
def test_the_table_is_true_of_this_interpreter():
    check = runpy.run_path(str(REPOSITORY / "benchmarks/deprecations.py"))["disagreements"]
    assert list(check(sys.executable)) == []


@pytest.mark.slow
def test_pylint_infers_the_classes_of_instances_and_the_score_stays(project):
    source = """
        import logging, threading, unittest
        from shop.cart import Cart
        class Worker(threading.Thread):
            def start(self):
                self.setDaemon(True)  # hit
        class Own(threading.Thread):
            def setDaemon(self, on): ...
        class Case(unittest.TestCase):
            def check(self, cart: Cart, unknown):
                self.assertEquals(1, 1)  # hit
                cart.sum_up()  # hit
                unknown.warn(Own().setDaemon(True))
        logging.getLogger().warn("a")  # hit
        Cart().sum_up()  # hit
    """
    cart = """
        from typing_extensions import deprecated
        class Cart:
            @deprecated('Use total.')
            def sum_up(self): ...
    """
    project.requires(">=3.9").write(
        {"shop/__init__.py": "", "shop/cart.py": cart, "shop/a.py": source}
    )
    run = project.pylint("-f", "json", "shop")
    assert [f"{m['path']}:{m['line']}" for m in run.json] == project.marked()
    assert project.findings() == []
    summary = project.write({"saved.json": run.out}).lintwell(
        "summarize", "--format=json", "saved.json"
    )
    assert (summary.json["score"], summary.json["complete"]) == (100, True)


def test_a_module_that_is_loaded_by_name_or_has_a_backport(project):
    source = """
        import importlib, cgi, imghdr
        import pipes  # hit
        __import__("imp")  # hit
        importlib.import_module("distutils.core")  # hit
    """
    project.requires(">=3.10").write(
        {"m.py": source, "requirements.txt": "legacy-cgi\nstandard-imghdr"}
    )
    assert project.places("deprecated-api") == project.marked()


def test_a_neighbour_named_like_a_removed_module(project):
    project.requires(">=3.9").write({"tools/chunk.py": "", "tools/split.py": "import chunk"})
    assert project.places("deprecated-api") == []
