"""The automatic fix for import-cycle."""

import pytest

from fixing import fixed
from lintwell.fix import draft
from lintwell.fix.verification import check_state


def test_a_cycle_is_broken(project):
    files = {
        "shop/__init__.py": "",
        "shop/a.py": "from shop import b\n\n\ndef f():\n    return b.g\n",
        "shop/b.py": "from shop import a\n\n\ndef g():\n    return a.f\n",
    }
    new = fixed(project, "import-cycle", files)
    assert sum(new[path] != files[path] for path in files) == 1
    assert project.places("import-cycle") == []
    assert project.python("-c", "import shop.a; shop.a.f()()").status == 0


def test_an_import_that_is_there_for_its_effect_stays(project):
    files = {"shop/__init__.py": "", "shop/a.py": "import shop.b\n", "shop/b.py": "import shop.a\n"}
    assert fixed(project, "import-cycle", files) == files


@pytest.mark.parametrize(
    "extra_files",
    [
        {"shop/b.py": "import shop.a\nprint()\ng = 1\n"},
        {"shop/b.py": "import shop.a\n@shop.register\ndef g(): ...\n"},
        {"shop/b.py": "import shop.a, shop.c\ng = 1\n", "shop/c.py": "import os\nos.x = 1\n"},
        {"shop/b.py": "import shop.a\ng = 1\ndef h():\n    global g\n    g = 2\n"},
        {"main.py": "import shop.a\nshop.b.g\n"},
    ],
)
def test_an_import_stays_if_others_could_tell_that_it_moved(project, extra_files):
    files = {
        "shop/__init__.py": "register = print\n",
        "shop/b.py": "g = 1\nimport shop.a\n",
    } | extra_files
    files["shop/a.py"] = "from shop.b import g\ndef f():\n    return g\n"
    assert fixed(project, "import-cycle", files) == files


def cycle_with(project, user, others=()):
    """Write a cycle in which only shop/a.py's import can move, and return the preview."""
    files = {
        "shop/__init__.py": "",
        "shop/a.py": f"from __future__ import annotations\nfrom shop import b\n{user}\n",
        "shop/b.py": "from shop import a\nclass Thing: ...\nassert a.__name__\n",
    }
    return project.write(files | dict(others)).lintwell("fix", "--select=import-cycle")


@pytest.mark.parametrize(
    ("user", "others", "reason"),
    [
        ("def f():\n    return b.Thing, locals()", {}, "`f` uses `locals()`"),
        ("def f():\n    return b.Thing, globals()", {}, "the module uses `globals()`"),
        ("def f(x: b.Thing): ...\nROUTES = [f]", {}, "`f`, which shop/a.py hands on"),
        (
            "def f(x: b.Thing): ...",
            {"app.py": "from shop.a import f\nimport lib\nlib.Depends(f)\n"},
            "`f`, which app.py hands on",
        ),
        (
            "def f(x: b.Thing): ...",
            {"app.py": "from shop import a\nprint(vars(a))\n"},
            "`f`, which app.py hands on",
        ),
        ("class A:\n    def f(self, x: b.Thing): ...", {}, "`A.f`, which any instance leads to"),
        ("def f(app):\n    @app.get\n    def g(x: b.Thing): ...", {}, "`f.g`, which is decorated"),
        ("def f():\n    class M:\n        x: b.Thing", {}, "the class `M`"),
        (
            "def f():\n    return b.Thing",
            {"shop/b.py": "import lib\nfrom shop import a\nclass Thing(lib.Model):\n    x = a.f\n"},
            "so would `lib`, which it imports",
        ),
        (
            "class Base: ...\ndef f():\n    return b.Thing",
            {
                "shop/b.py": "from shop import a\nclass Thing(a.Base): ...\n",
                "app.py": "def kinds(base):\n    return base.__subclasses__()\n",
            },
            "`class Thing(a.Base)` may matter",
        ),
        (
            "class Base:\n    def __init_subclass__(cls): ...\ndef f():\n    return b.Thing",
            {"shop/b.py": "from shop import a\nclass Thing(a.Base): ...\n"},
            "`class Thing(a.Base)` may matter",
        ),
    ],
)
def test_a_move_that_something_could_notice_is_unsafe(project, user, others, reason):
    run = cycle_with(project, user, others)
    assert reason in run.lines[0]
    assert all(line.startswith("#") for line in run.lines)


def loading_later(project, code, user=""):
    """Return the preview for a cycle whose fix makes shop/b.py, with this code, load later."""
    files = {
        "shop/__init__.py": "",
        "shop/a.py": "from shop.b import g\ndef f():\n    return g\n",
        "shop/b.py": f"import shop.a\n{code}\ndef g(): ...\n",
        "shop/base.py": "TABLE = {}\nSIZE = 1\ndef cache(f): ...\nclass Base: ...\n",
        "app.py": user,
    }
    return project.write(files).lintwell("fix", "--select=import-cycle")


@pytest.mark.parametrize(
    ("code", "step"),
    [
        ("import decimal\nX = decimal.setcontext(1)", "decimal.setcontext()"),
        ("import os\nMODE = os.environ['MODE']", "os.environ"),
        ("from shop.base import cache\n@cache\ndef h(): ...", "@cache"),
        ("from shop.base import TABLE\nTABLE['g']: int = 1", "TABLE['g'] = ..."),
        ("from shop.base import TABLE\nCOPY = dict(TABLE)", "TABLE"),
        ("import xml.dom.minidom", "xml.dom.minidom"),
        ("from collections.abc import Set\nSet.register(int)", "Set.register()"),
    ],
)
def test_a_module_whose_time_of_loading_may_matter(project, code, step):
    assert f"`{step}`" in loading_later(project, code).lines[0]


def test_a_module_that_defines_names_from_constants_may_load_later(project):
    code = (
        "import functools, logging, re\nfrom shop.base import SIZE, Base\n"
        "LOG = logging.getLogger(__name__)\nWORD = re.compile('a' * SIZE, re.I)\n"
        "class A(Base):\n    @property\n    def x(s): ...\n    @x.setter\n    def x(s, v): ...\n"
        "@functools.lru_cache(8)\ndef h(): ..."
    )
    user = "from shop import a\nsetattr(a, 'other', 1)"
    assert "+    from shop.b import g" in loading_later(project, code, user).lines


@pytest.mark.parametrize(
    ("user", "name"),
    [
        ("from unittest import mock\nmock.patch('shop.b.g')", "shop.b.g"),
        ("from shop import b\nb.g = 5", "shop.b.g"),
        ("from shop import a\ndef test(patcher):\n    patcher().setattr(a, 'g', 1)", "shop.a.g"),
        ("from shop import a\ngetattr(a, input(), None)", "shop.a.g"),
    ],
)
def test_a_name_that_is_replaced_or_looked_up_elsewhere(project, user, name):
    assert f"app.py may look up or replace `{name}`" in loading_later(project, "", user).lines[0]


@pytest.mark.parametrize(
    ("user", "reason"),
    [
        (
            "from unittest import mock\nmock.patch('shop.a.g')",
            "a string in app.py names `shop.a.g`",
        ),
        ("from shop.a import g", "app.py uses `shop.a.g`"),
    ],
)
def test_an_import_that_another_file_needs_is_left_and_the_file_named(project, user, reason):
    lines = loading_later(project, "", user).err.splitlines()
    assert lines[0] == "Nothing can be fixed mechanically."
    assert lines[2].endswith(reason)


def test_the_cut_is_the_import_that_points_backwards_even_if_another_could_move(project):
    files = {
        "shop/__init__.py": "",
        "shop/model.py": "from shop.utils import a, b, c\ndef build():\n    return a, b, c\n",
        "shop/utils/__init__.py": "from shop.utils.extra import a, b, c\n",
        "shop/utils/extra.py": "from shop.model import build\na = b = c = build\n",
    }
    (cycle,) = project.write(files).report()["tangles"]
    assert [cut["path"] for cut in cycle["cut"]] == ["shop/utils/extra.py"]


@pytest.mark.parametrize(
    "user", ["def f(x: b.Thing): ...\ndef g():\n    f(1)", "def f():\n    x: b.Thing = 1"]
)
def test_an_annotation_that_nothing_can_evaluate_moves_safely(project, user):
    run = cycle_with(project, user, {"app.py": "from shop.a import f\nf()\n"})
    assert "+if TYPE_CHECKING:" in run.lines


@pytest.mark.parametrize(("movable", "other"), ["ab", "ba"])
def test_it_cuts_the_import_that_the_report_names(project, movable, other):
    files = {
        "shop/__init__.py": "",
        f"shop/{movable}.py": f"from shop import {other}\ndef f():\n    return {other}.X\n",
        f"shop/{other}.py": f"from shop import {movable}\nX = {movable}\n",
    }
    (cycle,) = project.write(files).report()["tangles"]
    assert [cut["path"] for cut in cycle["cut"]] == [f"shop/{movable}.py"]
    new = fixed(project, "import-cycle", files)
    assert [path for path in files if new[path] != files[path]] == [f"shop/{movable}.py"]


def test_a_cycle_that_is_left_comes_with_the_reason(project):
    run = cycle_with(project, "def f():\n    global b\n    return b.Thing")
    assert "the cut is in shop/a.py, where `b` is bound more than once, or is declared" in run.err


def test_many_cycles_are_tried_together(project, monkeypatch):
    checks = []
    monkeypatch.setattr(draft, "check_state", lambda *a: checks.append(a) or check_state(*a))
    for number in range(12):
        for one, other in (f"a{number}", f"b{number}"), (f"b{number}", f"a{number}"):
            project.write({f"{one}.py": f"import {other}\ndef f():\n    return {other}.f\n"})
    assert "Would fix, in 12 files" in project.lintwell("fix").err
    assert len(checks) == 2
