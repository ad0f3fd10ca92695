from support import CYCLE

RULE = "package-cycle"

ACYCLIC = {
    "shop/__init__.py": "",
    "shop/orders/__init__.py": "",
    "shop/orders/order.py": "",
    "shop/billing/__init__.py": "",
    "shop/billing/tax.py": "",
    "shop/billing/invoice.py": "import shop.orders.order",
    "shop/billing/refund.py": "import shop.orders.order",
}


def test_the_direction_with_fewer_imports_is_reported_without_a_module_cycle(project):
    project.write({**ACYCLIC, "shop/orders/total.py": "from ..billing import tax"})
    assert project.lintwell("check", "--select", "import-cycle,package-cycle").lines == [
        "shop/orders/total.py:1:1: LW103 importing shop.billing.tax closes a package cycle: "
        "shop.orders -> shop.billing -> shop.orders"
    ]
    assert project.places(RULE, "shop/orders/total.py") == ["shop/orders/total.py:1"]


def test_only_imports_that_run_on_import_and_in_the_product_count(project):
    later = "def total():\n    import shop.billing.tax\nif TYPE_CHECKING:\n    import shop.billing"
    project.write({**ACYCLIC, "shop/orders/total.py": later})
    assert project.write({"shop/orders/test_total.py": "import shop.billing"}).places(RULE) == []


def test_top_level_packages_are_siblings_too(project):
    files = {
        path.removeprefix("shop/"): text.replace("shop.", "") for path, text in ACYCLIC.items()
    }
    del files["__init__.py"]
    project.write({**files, "orders/total.py": "import billing.tax  # hit"})
    assert project.places(RULE) == project.marked()


def test_a_cycle_of_plain_modules_is_left_to_import_cycle(project):
    assert project.write(CYCLE).places(RULE) == []


def test_a_deferred_cycle_is_reported_in_the_function_that_closes_it(project):
    tax = """
        def due():
            import shop.cart  # hit
            import shop.rates
        from typing import TYPE_CHECKING
        if TYPE_CHECKING:
            import shop.cart
    """
    project.write({**CYCLE, "shop/tax.py": tax, "shop/rates.py": "RATE = 1"})
    assert project.places("deferred-cycle") == project.marked()
    assert project.findings() == []


def test_a_cycle_that_closes_on_import_anyway_is_not_deferred(project):
    project.write({**CYCLE, "shop/tax.py": "import shop.cart\ndef due():\n    import shop.cart"})
    assert project.places("deferred-cycle") == []


def test_an_import_against_the_layers_is_the_one_to_cut(project):
    project.configure("rules.layer-violation.layers = ['shop.orders', 'shop.billing']")
    project.write({**ACYCLIC, "shop/orders/total.py": "from ..billing import tax"})
    assert project.places(RULE) == project.places("layer-violation") != []
