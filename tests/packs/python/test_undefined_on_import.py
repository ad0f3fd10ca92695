import pytest

RULE = "undefined-on-import"


def check(project, source, python=">=3.10", **others):
    files = {f"shop/{name}.py": text for name, text in others.items()}
    project.requires(python).write({"shop/__init__.py": "", "shop/cart.py": source, **files})
    assert project.places(RULE) == project.marked()


def test_everything_that_runs_while_the_module_loads(project):
    source = """
        class Book(Item): ...  # hit
        @decorator  # hit
        def f(a=default): return anything  # hit
        def g(a: Hint, b: "Quoted"): ...  # hit
        class Item:
            size = 1
            double = size * 2
            same = Book
            sizes = [size for _ in range(2)]  # hit
            def copy(self) -> Item2: ...  # hit
        total += 1  # hit
        later = lambda: anything
        lazy = (anything for _ in [])
        print(decorator, __file__, __name__)
    """
    check(project, source)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("x\nx = 1", "it is not bound until later"),
        ("class x:\n    y = x", "it is not bound until later"),
        ("x = 1\ndel x\nx", "`del` removes it"),
        ("x: int\nx", "never assigned"),
        ("import typing\nif typing.TYPE_CHECKING:\n    import x\nx", "only under TYPE_CHECKING"),
        (
            "import sys\nif sys.version_info >= (3, 11):\n    import x\nx",
            "Python 3.10 does not bind it",
        ),
        ("value = 1\nvalues", "did you mean `value`?"),
    ],
)
def test_the_message_says_why(project, source, why):
    (finding,) = project.requires(">=3.10").write({"m.py": source}).findings("--select", RULE)
    assert finding["message"].endswith(why)


@pytest.mark.parametrize(
    "source",
    [
        "from __future__ import annotations as _annotations\ndef f(a: Later): ...",
        "for n in range(2):\n    if n:\n        print(last)\n    last = n",
        "def start():\n    global x\n    x = 1\nstart()\nx",
        "try:\n    unicode\nexcept NameError:\n    unicode = str",
        "import six\nif six.PY2:\n    text = unicode",
        "import sys\nif sys.version_info < (3,):\n    text = whatever",
        "if 'bpy' in locals():\n    print(bpy)",
        "globals()['x'] = 1\nx",
        "from math import *\ntau",
        "if __name__ == '__main__':\n    anything",
        "import os; os",
        "import sys\nif sys.version_info >= (3, 11):\n    import x\nelse:\n    raise SystemExit\nx",
        "print(y if (y := 1) else 0)",
        "match 1:\n    case [a, *b]:\n        a, b",
        "TITLE = _('Cart')",
        "x  # noqa: F821",
        "x  # noqa",
    ],
)
def test_what_is_bound_or_expected_to_be_missing(project, source):
    check(project, source)


def test_annotations_wait_from_python_3_14(project):
    check(project, "def f(a: Later): ...\nb: Later\nclass A(Later): ...  # hit", ">=3.14")


def test_a_star_from_the_project_is_followed(project):
    source = "early  # hit\nfrom .tax import *\nRATE\nhidden  # hit\n_private  # hit"
    check(project, source, tax="__all__ = ['RATE', 'early']\nRATE = early = hidden = _private = 1")


def test_names_that_come_from_outside_the_module(project):
    setup = "import builtins\nbuiltins.installed = 1"
    project.configure("rules.undefined-on-import.builtins = ['configured']")
    project.write({"docs/conf.py": "tags.has('a')", "notebook.py": "display(get_ipython())"})
    check(
        project,
        "installed, configured\ndisplay  # hit",
        setup=setup,
        __init__="import shop.cart\ncart",
    )


def test_what_only_looks_like_an_excuse(project):
    check(project, "# flake8: noqa\nx  # hit", other="import builtins\nprint(vars(builtins))")


def test_a_gate_sees_a_name_leave_a_star(project):
    check(project, "from .tax import *\nRATE", tax="RATE = 1")
    project.commit().write({"shop/tax.py": ""}).git("add", "--all")
    assert project.places(RULE, "--staged") == ["shop/cart.py:2"]


def test_the_package_is_red(project):
    assert project.write({"shop/__init__.py": "x"}).report()["unimportable_packages"] == ["shop"]


@pytest.mark.parametrize(("user", "count"), [("", 0), ("import whitelist", 2)])
def test_a_list_of_names_for_another_tool_is_never_run(project, user, count):
    project.write(
        {"whitelist.py": "exc_type  # unused\ntraceback.render  # unused", "shop.py": user}
    )
    assert len(project.places("undefined-on-import")) == count
