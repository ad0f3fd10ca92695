import pytest

from fixing import fixed

OFFER = "from shop.cart import Cart\nclass Offer(Cart): ...\n"
LATE_USE = "class Cart:\n    def best(self):\n        return Offer()\n"
LISTED = "__lazy_modules__ = ['shop.offer']\n"


def shop(cart):
    return {"shop/__init__.py": "", "shop/cart.py": cart, "shop/offer.py": OFFER}


@pytest.mark.parametrize(
    ("python", "cart", "rules"),
    [
        ("3.15", f"lazy from shop.offer import Offer\n{LATE_USE}", set()),
        ("3.15", f"{LISTED}from .offer import Offer\n{LATE_USE}", set()),
        ("3.14", f"{LISTED}from .offer import Offer\n{LATE_USE}", {"LW101", "LW102"}),
        ("3.15", "lazy from shop.offer import Offer\nclass Cart(Offer): ...", {"LW101", "LW102"}),
    ],
)
def test_a_lazy_import_runs_when_its_name_is_used(project, python, cart, rules):
    findings = project.requires(f">={python}").write(shop(cart)).findings()
    assert {finding["code"] for finding in findings} == rules


@pytest.mark.parametrize("rule", ["import-crash", "import-cycle"])
def test_lazy_is_the_remedy_where_every_python_has_it(project, rule):
    cart = f"from shop.offer import Offer\n{LATE_USE}"
    (crash,) = project.requires(">=3.15").write(shop(cart)).report()["crashes"]
    assert crash["remedy"]["kind"] == "lazy"
    assert fixed(project, rule, shop(cart))["shop/cart.py"] == f"lazy {cart}"


def test_lazy_is_not_offered_to_an_older_python(project):
    cart = f"from shop.offer import Offer\n{LATE_USE}"
    (crash,) = project.requires(">=3.14").write(shop(cart)).report()["crashes"]
    assert crash["remedy"]["kind"] == "defer"
