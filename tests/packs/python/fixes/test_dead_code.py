from textwrap import dedent

import pytest

from fixing import allowing, fixed, one

APPLICATION = {
    "pyproject.toml": "[project]\nname = 'shop'\nscripts.shop = 'shop.cli:main'\n",
    "shop/__init__.py": "",
}
EDITS = {
    "imports that only it used": (
        """\
        import json
        import os
        import unused
        from typing import TYPE_CHECKING

        from math import ceil, floor

        if TYPE_CHECKING:
            from decimal import Decimal


        # A comment about it.
        def _dump(price: "Decimal"):
            return json.dumps(_round(price)), os.sep
            # The end.


        def _round(price):
            return ceil(price)


        def total(price):
            return floor(price), os.sep
        """,
        """\
        import os
        import unused

        from math import floor


        def total(price):
            return floor(price), os.sep
        """,
    ),
    "the start and the end of a file": (
        "import os\n\n\ndef _a():\n    os.sep\n\n\nX = 1\n\n\ndef _b():\n    pass",
        "X = 1\n",
    ),
    "methods, and what they leave unused": (
        """\
        def _helper():
            pass


        class Cart:
            def _first(self):
                return self._second()

            size = 1

            def _second(self):
                return _helper()


        X = 1
        """,
        "class Cart:\n    size = 1\n\n\nX = 1\n",
    ),
}


@pytest.mark.parametrize(("before", "after"), EDITS.values(), ids=EDITS)
def test_private_code_is_deleted(project, before, after):
    assert one(project, "dead-code", dedent(before)) == dedent(after)


LEFT = {
    "a block's only statement": "import sys\nif sys.argv:\n    def _f(): ...\n",
    "a decorator": "import functools\n@functools.cache\ndef _f(): _g()\ndef _g(): ...\n",
    "a class whose body registers": "import atexit\nclass _A:\n    x = atexit.register(print)\n",
    "a default that registers": "import atexit\ndef _f(x=atexit.register(print)): ...\n",
    "a computed name": "class A:\n    def _m(self): ...\n    def run(self, n): getattr(self, n)\n",
    "a library's base": "from django import views\nclass A(views.View):\n x=1\n def _m(s): ...\n",
    "a user that is silenced": "def _f(): _g()  # noqa: LW309\ndef _g(): ...\n",
}


@pytest.mark.parametrize("code", LEFT.values(), ids=LEFT)
def test_what_is_left_alone(project, code):
    allowing(project.write({"m.py": code}), "dead-code").commit().lintwell("fix", "--apply")
    assert (project.root / "m.py").read_text() == code


CHAIN = {
    **APPLICATION,
    "shop/cli.py": "from shop.text import quote\n\n\ndef old():\n    quote()\n\n\nmain = print\n",
    "shop/text.py": "def quote():\n    pass\n\n\nSEPARATOR = ','\n",
    "shop/__main__.py": "import shop.text\n",
}


def test_public_code_is_deleted_only_as_an_unsafe_edit(project):
    allowing(project.write(CHAIN), "dead-code").commit().lintwell("fix", "--apply")
    assert project.git("status", "--short").out == ""
    project.lintwell("fix", "--apply", "--unsafe")
    assert (project.root / "shop/cli.py").read_text() == "main = print\n"
    assert (project.root / "shop/text.py").read_text() == "SEPARATOR = ','\n"


def test_an_import_stays_if_others_need_it(project):
    files = {
        "shop/__init__.py": "",
        "shop/m.py": "import os\nfrom shop import hooks\n\n\ndef _f():\n    return os, hooks.X\n",
        "shop/hooks.py": "import atexit\natexit.register(print)\nX = 1\n",
        "shop/user.py": "from shop.m import os\n",
    }
    assert fixed(project, "dead-code", files)["shop/m.py"] == "import os\nfrom shop import hooks\n"


REGISTRY = {
    "shop/__init__.py": "",
    "shop/table.py": "FORMATS = {}\n",
    "shop/views.py": "X = 1\n",
    "shop/csv.py": "from shop.table import FORMATS\nFORMATS['csv'] = X = 1\n",
    "shop/formats/__init__.py": "from shop import csv\n",
    "shop/formats/json.py": "X = 1\n",
    "shop/more.py": "from shop.table import FORMATS\nFORMATS |= {'a': 1}\n",
    "shop/guarded.py": "if __name__ != '__main__':\n    print()\n",
    "shop/models.py": "print()\n",
    "shop/app/__init__.py": "",
    "shop/app/models.py": "from django.db import models\nclass Order(models.Model): ...\n",
}
IMPORTS = {
    "an assignment into a table": ("from shop import csv\n", "csv.X", None),
    "one name of two": ("from shop import csv, views\nviews.X\n", "csv.X", None),
    "through a package": ("from shop.formats.json import X\n", "X", None),
    "two ways to it": ("from shop import csv\nfrom shop import formats\n", "csv, formats", None),
    "no effect": (
        "from shop import csv, views\ncsv.X\n",
        "views.X",
        "from shop import csv\ncsv.X\n",
    ),
    "loaded before": (
        "from shop import formats\nfrom shop import csv\nformats.X = 1\n",
        "csv.X",
        "from shop import formats\nformats.X = 1\n",
    ),
    "loaded only later": ("from shop import csv\nfrom shop import formats\nformats\n", "csv", None),
    "an addition to a table": ("from shop import more\n", "more", None),
    "not as a script": ("from shop import guarded\n", "guarded", None),
    "models without Django": ("from shop import models\n", "models", None),
    "Django's models": ("X = 1\nfrom shop.app import models\n", "models", "X = 1\n"),
    "a submodule that stays in use": (
        "import logging\nfrom logging.handlers import SysLogHandler\nlogging.handlers\n",
        "SysLogHandler",
        None,
    ),
}


@pytest.mark.parametrize(("start", "use", "after"), IMPORTS.values(), ids=IMPORTS)
def test_an_import_stays_if_it_registers_something(project, start, use, after):
    files = {**REGISTRY, "shop/m.py": f"{start}\n\ndef _f():\n    return {use}\n"}
    assert fixed(project, "dead-code", files)["shop/m.py"] == (after or start)


def test_two_modules_do_not_count_on_each_others_import(project):
    code = "from shop import csv\n\n\ndef _f():\n    return csv.X\n"
    files = {
        **REGISTRY,
        "shop/a.py": code,
        "shop/b.py": code,
        "shop/__init__.py": "from . import a, b\n",
    }
    del files["shop/formats/__init__.py"]
    assert fixed(project, "dead-code", files)["shop/a.py"] == "from shop import csv\n"


def test_the_import_of_an_excluded_module_stays(project):
    files = {**REGISTRY, "shop/m.py": "from shop import csv\n\n\ndef _f():\n    return csv\n"}
    project.write(files).commit()
    project.write({"lintwell.toml": "exclude = ['shop/csv.py']\nfix.allow = ['dead-code']"})
    project.commit().lintwell("fix", "--apply")
    assert (project.root / "shop/m.py").read_text() == "from shop import csv\n"


@pytest.mark.parametrize(
    "user",
    [
        "def run(cart): getattr(cart, '_' + input())()\n",
        "from cart import Cart\ngetattr(Cart(), input())()\n",
    ],
)
def test_a_method_that_may_be_asked_for_is_not_deleted_safely(project, user):
    files = {"cart.py": "class Cart:\n    size = 1\n    def _add(self): ...\n", "shell.py": user}
    assert fixed(project, "dead-code", files) == files


def test_a_deletion_counts_though_it_uncovers_another_finding(project):
    cli = "from shop.text import quote, X\ndef _old(): quote()\nmain = X\n"
    project.write({**APPLICATION, "shop/cli.py": cli, "shop/text.py": "def quote(): ...\nX = 1\n"})
    run = allowing(project, "dead-code").commit().lintwell("fix", "--apply")
    assert "Fixed, in 1 file: 1 dead-code." in run.err + run.out
