import pytest

from support import CYCLE

SILENCED = [
    "import shop.cart  # lintwell: ignore[import-cycle]",
    "import shop.cart  # lintwell: ignore[module-size, LW102] a reason",
    "import shop.cart  # type: ignore  # lintwell: ignore",
    "from shop import (\n    cart,\n)  # lintwell: ignore[import-cycle]",
    "from shop import (\n    # lintwell: ignore[import-cycle]\n    cart,\n)",
    "import shop.cart\n# lintwell: ignore-file[import-cycle]",
    "import shop.cart  # lintwell: ignore - a reason",
    "import shop.cart  # lintwell: ignore[import_cycle]",
    "# pylint: skip-file\nimport shop.cart",
    "import shop.cart  # pylint: disable=all",
    "import shop.cart  # noqa",
    "import shop.cart  # NOQA:F401,LW102",
    "import shop.cart  # noqa: LW1",
    "from shop import \\\n    cart  # noqa: LW102",
    "# flake8: noqa\nimport shop.cart",
    "import shop.cart  # pylint: disable=cyclic-import",
    "import shop.cart  # pylint: disable=unused-import, lw-import-cycle",
    "# pylint: disable=R0401\nimport shop.cart",
    "# pylint: disable-next=cyclic-import\nimport shop.cart",
    "if a:\n    b = 1\n    # pylint: disable=cyclic-import\n    import shop.cart",
]
NOT_SILENCED = [
    "import shop.cart  # lintwell: ignore[module-size]",
    "import shop.cart  # noqa: F401",
    "import shop.cart\nimport os  # lintwell: ignore[import-cycle]",
    "if a:  # lintwell: ignore[import-cycle]\n    import shop.cart",
    "import shop.cart; a = '# lintwell: ignore[import-cycle]'",
    "import shop.cart\na = '''\n# lintwell: ignore-file[import-cycle]\n'''",
    "# ruff: noqa\nimport shop.cart",
    "import shop.cart\n# pylint: disable=cyclic-import",
    "# pylint: disable=cyclic-import\n# pylint: enable=cyclic-import\nimport shop.cart",
    "def f():\n    # pylint: disable=cyclic-import\n    pass\nimport shop.cart",
]


@pytest.mark.parametrize("source", [*SILENCED, *NOT_SILENCED])
def test_comments_on_an_import(project, source):
    findings = project.write({**CYCLE, "shop/tax.py": source}).findings("--select=import-cycle")
    paths = ["shop/cart.py"] if source in SILENCED else ["shop/cart.py", "shop/tax.py"]
    assert [finding["path"] for finding in findings] == paths


def test_comments_on_a_function(project):
    project.configure("rules.cyclomatic-complexity.limit = 0").write(
        {
            "shop.py": """
                def wrapped(
                    a,
                ):  # lintwell: ignore[cyclomatic-complexity]
                    def inner(): ...  # hit
                @decorated  # lintwell: ignore[LW201]
                def above(): ...
                def body():  # hit
                    pass  # lintwell: ignore[cyclomatic-complexity]
                def mccabe(): ...  # noqa: C901
                def pragma():
                    # pylint: disable=too-complex
                    pass
                class Cart:  # lintwell: ignore[cyclomatic-complexity]
                    def total(self): ...  # hit
            """
        }
    )
    assert project.places("cyclomatic-complexity") == project.marked()


def test_a_decision_recorded_for_ruff_is_honoured(project):
    project.requires(">=3.10").write(
        {
            "line.py": "import typing\na: typing.Union[int, str]  # noqa: UP007",
            "file.py": "# ruff: noqa: UP006\nimport typing\na: typing.List[int]",
        }
    )
    report = project.report()
    assert (report["findings"], report["suppressed"]) == ([], {"deprecated-type": 2})
