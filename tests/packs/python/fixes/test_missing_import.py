import pytest

from fixing import fixed

SHOP = {
    "shop/__init__.py": "from . import tax\n",
    "shop/tax.py": "RATE = Note_2 = 2\nTWICE = 1\n",
    "shop/money/__init__.py": "",
    "shop/money/coins.py": "class Coin: ...\nclass Note: ...\nTWICE = 2\n",
}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from shop.tax import Coin", "from shop.money.coins import Coin"),
        (
            "from .tax import RATE, Coin as C",
            "from .money.coins import Coin as C\nfrom .tax import RATE",
        ),
        (
            "from shop.coins import (\n    Coin,  # Ours.\n)",
            "from shop.money.coins import (\n    Coin,  # Ours.\n)",
        ),
        ("from .old import Coin, RATE", "from .money.coins import Coin\nfrom .tax import RATE"),
        ("from shop import coins", "from shop.money import coins"),
        ("from tax import RATE", "from shop.tax import RATE"),
        ("import shop.coins as c", "from shop.money import coins as c"),
        (
            "def f():\n    from . import Note\nf()",
            "def f():\n    from .money.coins import Note\nf()",
        ),
    ],
)
def test_a_name_with_one_home_is_imported_from_there(project, before, after):
    files = fixed(project, "missing-import", {**SHOP, "shop/cart.py": f"{before}\n"})
    assert files["shop/cart.py"] == f"{after}\n"
    assert project.python("-c", "import shop.cart").status == 0


@pytest.mark.parametrize(
    "source",
    [
        "from shop import TWICE\n",
        "from shop.tax import RAET\n",
        "import shop.coins\n",
        "from shop.tax import Note\n",
        "from shop import coins\ncoins.Cart\n",
    ],
)
def test_what_needs_a_choice_is_left_alone(project, source):
    files = fixed(project, "missing-import", {**SHOP, "shop/cart.py": source})
    assert files["shop/cart.py"] == source


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from shop.tax import Coin", "from shop.money.coins import Coin"),
        ("from shop.coins import Coin", "from shop.money.coins import Coin"),
        ("import shop.coins as c", "from shop.money import coins as c"),
    ],
)
def test_a_lazy_import_stays_lazy(project, before, after):
    files = {**SHOP, "shop/cart.py": f"lazy {before}\n"}
    assert (
        fixed(project.requires(">=3.15"), "missing-import", files)["shop/cart.py"]
        == f"lazy {after}\n"
    )
