"""A baseline, --since and --staged (the three modes) must agree on which findings are new."""

import textwrap

import pytest

from support import CYCLE, lines_of

WALK = """\
def walk(rows):
    for row in rows:
        for cell in row:
            if cell:
                print(cell)
"""
LONGER_WALK = WALK + "    if rows:\n        return 1\n"
OLD_TYPES = "import typing\na: typing.List[int]\nb: typing.List[str]\n"
CONFIGURATION = "target-python = '3.10'\nrules.cognitive-complexity.limit = 3\n"
TANGLE = {
    **dict.fromkeys(["shop/__init__.py", "shop/nets/__init__.py", "shop/sites/__init__.py"], ""),
    **dict.fromkeys(["shop/nets/x.py", "shop/sites/x.py"], "x = 1"),
    **dict.fromkeys([f"shop/sites/{name}.py" for name in "abc"], "import shop.nets.x"),
    "shop/nets/a.py": "import shop.sites.x",
}


def branches(number):
    return "def total(x):\n" + "".join(f"    if x == {n}:\n        x += 2\n" for n in range(number))


def walk_as_method(owner):
    return f"class {owner}:\n" + textwrap.indent(WALK, "    ")


def renamed(files, old, new):
    return {
        **dict.fromkeys(files),
        **{path.replace(old, new): text.replace(old, new) for path, text in files.items()},
    }


# The files before, the change (None deletes), and the findings that are new.
CHANGES = {
    "lines shift": ({"a.py": WALK}, {"a.py": "# A note.\n" + WALK}, []),
    "file renamed": ({"a.py": WALK}, {"a.py": None, "b.py": WALK}, []),
    "function moved": ({"a.py": WALK}, {"a.py": "a = 1", "b.py": WALK}, []),
    "method moved": ({"a.py": walk_as_method("A")}, {"a.py": walk_as_method("B")}, []),
    "second copy": ({"b.py": WALK}, {"a.py": WALK}, ["a.py:1"]),
    "moved and copied": ({"a.py": WALK}, {"a.py": None, "b.py": WALK, "c.py": WALK}, ["c.py:1"]),
    "function renamed": ({"a.py": WALK}, {"a.py": WALK.replace("walk", "scan")}, []),
    "one for another": ({"a.py": WALK}, {"a.py": LONGER_WALK.replace("walk", "scan")}, ["a.py:1"]),
    "one fixed, and another like it": (
        {"a.py": WALK},
        {"a.py": WALK.replace("walk", "scan") + "def walk(rows): ..."},
        ["a.py:1"],
    ),
    "one more branch of many": ({"a.py": branches(52)}, {"a.py": branches(53)}, []),
    "one more import between packages": (TANGLE, {"shop/nets/b.py": "import shop.sites.x"}, []),
    "grown": ({"a.py": WALK}, {"a.py": LONGER_WALK}, ["a.py:1"]),
    "shrunk": ({"a.py": LONGER_WALK}, {"a.py": WALK}, []),
    "namesakes swapped": ({"a.py": WALK + LONGER_WALK}, {"a.py": LONGER_WALK + WALK}, []),
    "one more use": (
        {"a.py": OLD_TYPES},
        {"a.py": OLD_TYPES.replace("a:", "c: typing.List\na:")},
        ["a.py:2"],
    ),
    "within the tolerance": ({"a.py": lines_of(700)}, {"a.py": lines_of(770)}, []),
    "beyond the tolerance": ({"a.py": lines_of(700)}, {"a.py": lines_of(771)}, ["a.py:1"]),
    "across the limit": ({"a.py": lines_of(500)}, {"a.py": lines_of(501)}, ["a.py:1"]),
    "across a band": ({"a.py": lines_of(1000)}, {"a.py": lines_of(1001)}, ["a.py:1"]),
    "long module renamed": ({"a.py": lines_of(700)}, {"a.py": None, "b.py": lines_of(701)}, []),
    "stub left behind": ({"a.py": lines_of(700)}, {"a.py": "import b", "b.py": lines_of(700)}, []),
    "another long module": (
        {"a.py": lines_of(700)},
        {"a.py": None, "b.py": lines_of(700, "y")},
        ["b.py:1"],
    ),
    "module of a cycle renamed": (CYCLE, renamed(CYCLE, "tax", "duty"), []),
    "package of a cycle renamed": (CYCLE, renamed(CYCLE, "shop", "store"), []),
    "file not touched": (
        {**CYCLE, "shop/tax.py": "a = 1"},
        CYCLE,
        ["shop/cart.py:1", "shop/tax.py:1"],
    ),
    "import split in two": (
        {**CYCLE, "shop/tax.py": "from shop.cart import __doc__, __name__"},
        {"shop/tax.py": "from shop.cart import __doc__\nfrom shop.cart import __name__"},
        [],
    ),
    "one cycle for another": (
        {**CYCLE, "a.py": "import b", "b.py": "c = 1"},
        {"shop/cart.py": None, "shop/tax.py": None, "b.py": "import a"},
        ["a.py:1", "b.py:1"],
    ),
    "one library for another": (
        {
            "a.py": "import pickle",
            "lintwell.toml": "rules.LW105.forbid = { a = ['pickle', 'dbm'] }",
        },
        {"a.py": "import dbm"},
        ["a.py:1"],
    ),
    "another library in another file": (
        {"p/a.py": "import pickle", "lintwell.toml": "rules.LW105.forbid.p = ['pickle', 'dbm']"},
        {"p/a.py": None, "p/b.py": "import dbm"},
        ["p/b.py:1"],
    ),
    "layer renamed": (
        {"a.py": "import b", "b.py": "c = 1", "lintwell.toml": "rules.LW104.layers = ['b', 'a']"},
        {
            "a.py": "import d",
            "b.py": None,
            "d.py": "c = 1",
            "lintwell.toml": "rules.LW104.layers = ['d', 'a']",
        },
        [],
    ),
    "unreadable file renamed": ({"a.py": "a = = 1"}, {"a.py": None, "b.py": "a = = 1"}, []),
    "unreadable file deleted": (
        {"a.py": "a = = 1", "b.py": "b = 1"},
        {"a.py": None, "b.py": "= 1"},
        ["b.py:1"],
    ),
    "old unreadable file": ({"a.py": "a = = 1"}, {"a.py": "\na = = 1"}, []),
    "another unreadable file": ({"a.py": "a = = 1"}, {"a.py": "a = 1", "b.py": "= 1"}, ["b.py:1"]),
    "crash with more entries": (
        {"a.py": "from b import B\nA = 1", "b.py": "from a import A\nB = 1"},
        {"c.py": "import a"},
        [],
    ),
}


def make_change(project, mode, before, after):
    """Record `before`, write `after`, and return the flags with which `check` shows what is new."""
    project.configure(CONFIGURATION).write(before)
    if mode == "baseline":
        assert project.lintwell("baseline").status == 0
    else:
        project.commit()
    for path in (path for path, text in after.items() if text is None):
        (project.root / path).unlink()
    project.write({path: text for path, text in after.items() if text is not None})
    if mode == "staged":
        project.git("add", "--all")
    return {"baseline": [], "since": ["--since", "HEAD"], "staged": ["--staged"]}[mode]


def each_change_in_each_mode():
    """The quick run takes each change in one mode, and the modes in turn."""
    for number, (name, row) in enumerate(CHANGES.items()):
        for turn, mode in enumerate(["baseline", "since", "staged"]):
            marks = [] if number % 3 == turn else [pytest.mark.slow]
            yield pytest.param(mode, *row, id=f"{name}-{mode}", marks=marks)


@pytest.mark.parametrize(("mode", "before", "after", "new"), list(each_change_in_each_mode()))
def test_what_is_new(project, mode, before, after, new):
    flags = make_change(project, mode, before, after)
    run = project.lintwell("check", "--format=json", *flags)
    assert [f"{f['path']}:{f['line']}" for f in run.json["findings"]] == new
    assert run.status == bool(new)
    for path in (path for path, text in after.items() if text and path.endswith(".py")):
        assert project.findings(*flags, path) == [
            f for f in run.json["findings"] if f["path"] == path
        ]


@pytest.mark.parametrize(("first", "second", "status"), [("A", "B", 0), ("C", "D", 1)])
def test_a_crashing_pair_is_renamed_only_if_it_defines_the_same(project, first, second, status):
    before = {"a.py": "from b import B\nA = 1", "b.py": "from a import A\nB = 1"}
    after = {
        **dict.fromkeys(before),
        "c.py": f"from d import {second}\n{first} = 1",
        "d.py": f"from c import {first}\n{second} = 1",
    }
    flags = make_change(project, "staged", before, after)
    assert project.lintwell("check", "--fail-on=defect", *flags).status == status


def test_a_grown_value_says_from_what(project):
    (finding,) = project.findings(
        *make_change(project, "since", {"a.py": WALK}, {"a.py": LONGER_WALK})
    )
    assert finding["message"].endswith("cognitive complexity, up from 6 (7 > 3)")
    assert finding["data"] == {"was": 6}


def test_a_baseline_stops_small_steps_from_adding_up(project):
    project.write({"a.py": lines_of(510)}).lintwell("baseline")
    project.write({"a.py": lines_of(550)}).commit().write({"a.py": lines_of(600)})
    assert [finding["data"]["was"] for finding in project.findings("--since", "HEAD")] == [510]
    assert project.commit().write({"b.py": "b = 1"}).findings("--since", "HEAD") == []


def test_a_file_that_has_become_unreadable_has_fixed_nothing(project):
    flags = make_change(project, "since", {"a.py": WALK}, {"a.py": WALK + "def ("})
    assert project.report(*flags)["before"]["fixed"] == []


@pytest.mark.parametrize("mode", ["since", "staged"])
def test_a_crash_that_a_raise_elsewhere_used_to_hide_is_new(project, mode):
    before = {
        "a.py": "import h\nfrom b import Y\nX = 1",
        "b.py": "import h\nfrom a import X\nY = 1",
        "h.py": "raise ImportError('no')",
    }
    flags = make_change(project, mode, before, {"h.py": "Z = 1"})
    assert [f["rule"] for f in project.findings(*flags)] == ["import-crash"] * 2


@pytest.mark.parametrize("mode", ["since", "staged"])
def test_a_new_name_is_followed_through_a_star(project, mode):
    before = {
        "a.py": "def T(): pass",
        "b.py": "b = 1\n",
        "api.py": "from a import *\nfrom b import *",
        "u.py": "from typing import Optional\nfrom api import T\nu: Optional[T]",
    }
    flags = make_change(project, mode, before, {"b.py": "b = 1\nclass T: pass"})
    assert [(f["path"], f["rule"]) for f in project.findings(*flags)] == [
        ("u.py", "deprecated-type")
    ]
