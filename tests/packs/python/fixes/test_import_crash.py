"""The automatic fix for import-crash."""

import pytest

from fixing import fixed

CART = "from shop.tax import rate\n\n\nclass Cart:\n    due = rate\n"


@pytest.mark.parametrize(
    ("use", "written"),
    [
        (
            "def rate(cart: Cart):\n    return 1\n",
            "if TYPE_CHECKING:\n    from shop.cart import Cart",
        ),
        ('def rate():\n    """Doc."""\n    return Cart()\n', '"""\n    from shop.cart import Cart'),
    ],
)
@pytest.mark.slow
def test_a_crash_is_fixed_and_stays_so_when_formatted(project, use, written):
    tax = f"from shop.cart import Cart\n\n\n{use}"
    files = {"shop/__init__.py": "", "shop/cart.py": CART, "shop/tax.py": tax}
    assert project.write(files).python("-c", "import shop.tax").status == 1
    assert written in fixed(project, "import-crash", files, "--unsafe")["shop/tax.py"]
    for command in (["format"], ["check", "--select=I", "--fix"]):
        assert project.python("-m", "ruff", *command, "--no-cache", "shop").status == 0
    assert [project.python("-c", f"import shop.{m}").status for m in ("tax", "cart")] == [0, 0]
    assert project.places("import-crash") == []


def test_no_other_remedy_than_that_of_the_report_is_used(project):
    files = {
        "a.py": "from b import g\nfrom c import X\ndef f():\n    return g\n",
        "b.py": "from a import X\ng = X\n",
        "c.py": "X = 1\n",
        "main.py": "import a\n",
    }
    project.write(files).configure('[rules.import-crash]\npreload = ["a"]\n')
    run = project.lintwell("fix", "--select=import-crash", "--unsafe")
    assert "move line 2 above line 1" in project.lintwell("report").out
    assert (run.out, "in a.py, move line 2 above line 1" in run.err) == ("", True)
