import pytest

from support import CYCLE

RULE = "import-cycle"

NEVER_RUNS = {
    "function": "def total():\n    import shop.cart",
    "method": "class Tax:\n    def total(self):\n        import shop.cart",
    "plain": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import shop.cart",
    "renamed": "from typing import TYPE_CHECKING as STATIC\nif STATIC:\n    import shop.cart",
    "dotted": "import typing as t\nif t.TYPE_CHECKING:\n    import shop.cart",
    "own flag": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import shop.cart",
    "copied": "import typing\nHINTS = typing.TYPE_CHECKING\nif HINTS:\n    import shop.cart",
    "mypy": "MYPY = False\nif MYPY:\n    import shop.cart",
    "running": "from compat import MYPY_CHECK_RUNNING as M\nif M:\n    import shop.cart",
    "getattr": "if getattr(typing, 'TYPE_CHECKING', False):\n    import shop.cart",
    "inline": "if __import__('typing').TYPE_CHECKING:\n    import shop.cart",
    "compared": "if TYPE_CHECKING is not False:\n    import shop.cart",
    "fallback": """
        try:
            from typing import TYPE_CHECKING as STATIC
        except ImportError:
            STATIC = False
        if STATIC:
            import shop.cart
    """,
    "false": "if False:\n    import shop.cart",
    "negated": "if not TYPE_CHECKING:\n    pass\nelse:\n    import shop.cart",
    "conjunction": "if TYPE_CHECKING and other:\n    import shop.cart",
    "elif": "if other:\n    pass\nelif TYPE_CHECKING:\n    import shop.cart",
    "nested": "if TYPE_CHECKING:\n  try:\n    import shop.cart\n  except Exception:\n    pass",
    "main": "if __name__ == '__main__':\n    import shop.cart",
    "main reversed": "if '__main__' == __name__:\n    import shop.cart",
    "main negated": "if __name__ != '__main__':\n    pass\nelse:\n    import shop.cart",
    "old python": "import sys\nif sys.version_info < (3, 0):\n    import shop.cart",
}
RUNS = {
    "class body": "class Tax:\n    import shop.cart  # hit",
    "try": "try:\n    import shop.cart  # hit\nexcept ImportError:\n    pass",
    "unknown test": "if other:\n    import shop.cart  # hit",
    "a setting": "USE_TYPE_CHECKING = env()\nif USE_TYPE_CHECKING:\n    import shop.cart  # hit",
    "guard's else": "if TYPE_CHECKING:\n    pass\nelse:\n    import shop.cart  # hit",
    "main's else": "if __name__ == '__main__':\n    pass\nelse:\n    import shop.cart  # hit",
    "negated": "if not TYPE_CHECKING:\n    import shop.cart  # hit",
    "disjunction": "if TYPE_CHECKING or other:\n    import shop.cart  # hit",
    "new python": "import sys\nif sys.version_info >= (3, 13):\n    import shop.cart  # hit",
    "relative": "from . import cart  # hit",
    "star": "from .cart import *  # hit",
    "several names": "import os, shop.cart, shop.cart as again  # hit",
}


@pytest.mark.parametrize("source", NEVER_RUNS.values(), ids=NEVER_RUNS)
def test_an_import_that_does_not_run_on_import_closes_no_cycle(project, source):
    assert project.write({**CYCLE, "shop/tax.py": source}).places(RULE) == []


@pytest.mark.parametrize("source", RUNS.values(), ids=RUNS)
def test_an_import_that_may_run_on_import_closes_a_cycle(project, source):
    project.write({**CYCLE, "shop/cart.py": "import shop.tax  # hit", "shop/tax.py": source})
    assert project.places(RULE) == project.marked()


def test_importing_a_submodule_does_not_point_at_its_package(project):
    project.write(
        {
            "shop/__init__.py": "from .cart import total\nfrom . import _version",
            "shop/cart.py": "from . import tax, _speedups, _version\nimport shop.gone",
            "shop/tax.py": "",
            "shop/_speedups.pyi": "import shop.cart",
        }
    )
    assert project.places(RULE) == []


def test_importing_a_name_from_a_package_points_at_it(project):
    project.write(
        {
            "shop/__init__.py": "from shop.base import Item\nfrom shop.book import Book  # hit",
            "shop/base.py": "class Item: ...",
            "shop/book.py": "from shop import Item, base  # hit\nclass Book(Item): ...",
        }
    )
    assert project.places(RULE) == project.marked()


def test_parents_that_run_first_are_not_written_imports(project):
    project.write(
        {
            "shop/__init__.py": "",
            "shop/report.py": "from shop.stock.units import BOX",
            "shop/stock/__init__.py": "from shop.report import render",
            "shop/stock/units.py": "BOX = 12",
        }
    )
    assert project.places(RULE) == []


def test_one_file_is_checked_against_the_whole_project(project):
    assert project.write(CYCLE).lintwell("check", "shop/tax.py").lines == [
        "shop/tax.py:1:1: LW102 import cycle: shop.tax -> shop.cart -> shop.tax"
    ]


def test_the_message_shows_the_shortest_cycle(project):
    project.write({"a.py": "import b", "b.py": "import c\nimport a", "c.py": "import a"})
    assert [finding["message"] for finding in project.findings()] == [
        "import cycle: a -> b -> a",
        "import cycle: b -> c -> a -> b",
        "import cycle: b -> a -> b",
        "import cycle: c -> a -> b -> c",
    ]


@pytest.mark.parametrize(
    ("length", "chain"),
    [
        (8, "m0 -> m1 -> m2 -> m3 -> m4 -> m5 -> m6 -> m7 -> m0"),
        (9, "m0 -> m1 -> m2 -> m3 -> m4 -> (2 more) -> m7 -> m8 -> m0"),
        (1200, "m0 -> m1 -> m2 -> m3 -> m4 -> (1193 more) -> m1198 -> m1199 -> m0"),
    ],
)
def test_a_long_cycle_is_elided(project, length, chain):
    project.write({f"m{n}.py": f"import m{(n + 1) % length}" for n in range(length)})
    (finding,) = project.findings("--select", RULE, "m0.py")
    assert finding["message"] == f"import cycle: {chain}"


def test_the_report_lists_each_cycle_once_with_its_cut(project):
    spokes = {f"{name}.py": "import core" for name in "abc"}
    project.write({**CYCLE, **spokes, "core.py": "import hub", "hub.py": "import a, b, c"})
    report = project.report()
    wheel, pair = report["tangles"]
    assert wheel["modules"] == ["a", "b", "c", "core", "hub"]
    assert wheel["cut"] == [{"path": "core.py", "line": 1, "imports": "hub"}]
    assert len(pair["cut"]) == 1
    assert {f["data"]["group"] for f in report["findings"]} == {wheel["group"], pair["group"]}


def test_a_package_keeps_its_re_exports_when_another_cut_will_do(project):
    project.write({"shop/__init__.py": "A = 1\nimport shop.cart", "shop/cart.py": "import shop"})
    (cycle,) = project.report()["tangles"]
    assert [cut["path"] for cut in cycle["cut"]] == ["shop/cart.py"]


def test_a_star_in_the_package_offers_only_what_its_source_has(project):
    project.write(
        {
            "shop/__init__.py": "from .cart import *\nfrom .tax import *  # hit",
            "shop/cart.py": "from . import _speedups, native\nTOTAL = 1",
            "shop/tax.py": "from . import TOTAL  # hit",
        }
    )
    assert project.places(RULE) == project.marked()


def test_imports_for_different_pythons_close_no_cycle(project):
    guarded = "import sys\nif sys.version_info {} (3, 12):\n    import shop.{}"
    project.write({"shop/cart.py": guarded.format("<", "tax"), "shop/__init__.py": ""})
    assert project.write({"shop/tax.py": guarded.format(">=", "cart")}).places(RULE) == []
    assert len(project.write({"shop/tax.py": guarded.format("<", "cart")}).places(RULE)) == 2


def test_an_unreadable_file_that_could_hide_a_cycle_makes_the_answer_incomplete(project):
    project.write({**CYCLE, "shop/tax.py": "import shop.cart\na = = 1", "shop/apart.py": ""})
    run = project.lintwell("check", "--format=json", "shop/cart.py")
    assert (run.status, run.json["complete"]) == (0, False)
    assert "shop/tax.py" in run.err
    assert project.report("shop/cart.py")["light"] == "yellow"
    assert project.lintwell("check", "--format=json", "shop/apart.py").json["complete"]


def test_the_gate_sees_an_unchanged_import_that_a_new_name_puts_on_a_cycle(project):
    files = {
        "shop/__init__.py": "from shop.names import *\nimport shop.cart\n",
        "shop/cart.py": "from shop import A\nfrom shop import B\n",
    }
    project.write({**files, "shop/names.py": "A = 1\n"}).commit()
    project.write({"shop/names.py": "A = B = 1\n"})
    assert project.places("import-cycle", "--since=HEAD") == ["shop/cart.py:2"]
