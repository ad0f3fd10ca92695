import re

import pytest

from packs.python.contracts import LAYERS, SHOP, configure_layers


@pytest.fixture
def shop(project):
    return project.write(SHOP)


def test_every_upward_import_is_reported_in_the_lower_layer(shop):
    source = """
        import shop.web.urls  # hit
        import shop.links  # hit
        import shop.api, shop.domain.cart
        def link():
            from ..web import urls  # hit
        if TYPE_CHECKING:
            from shop import web  # hit
    """
    configure_layers(shop, "layers = ['shop.web', 'shop.domain']").write(
        {"shop/domain/tax.py": source}
    )
    assert shop.places(LAYERS) == shop.marked()
    assert shop.findings("--select", LAYERS)[1]["message"] == (
        "shop.domain may not import the higher layer shop.web: "
        "shop.domain.tax -> shop.links -> shop.web.urls"
    )
    configure_layers(shop, "layers = ['shop.web', 'shop.domain']\ntype-checking = false")
    assert shop.places(LAYERS) == shop.marked()[:-1]


def test_a_chain_is_not_followed_through_another_layer(shop):
    configure_layers(shop, "layers = ['shop.web', 'shop.domain', 'shop.links']")
    shop.write({"shop/domain/tax.py": "import shop.links"})
    assert shop.places(LAYERS) == ["shop/links.py:1"]


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        ("'shop.web | shop.links'", ["shop/links.py:1"]),
        ("['shop.web', 'shop.links']", ["shop/links.py:1"]),
        ("'shop.web:shop.links'", []),
    ],
)
def test_only_independent_siblings_may_not_import_each_other(shop, layer, expected):
    configure_layers(shop, f"layers = [{layer}, '(shop.gone)', 'shop.domain']")
    assert shop.places(LAYERS) == expected


def test_named_stacks(shop):
    configure_layers(
        shop, "stacks = { a = ['shop.web', 'shop.links'], b = ['shop.domain', 'shop.web'] }"
    )
    names = [re.search(r"\((\w)\)", f["message"])[1] for f in shop.findings("--select", LAYERS)]
    assert names == ["a", "b"]


def test_an_exception_lets_an_import_through_until_it_is_stale(shop):
    configure_layers(
        shop, "layers = ['shop.web', 'shop.domain']\nexceptions = ['shop.links -> shop.web']"
    )
    assert shop.write({"shop/domain/tax.py": "import shop.links"}).places(LAYERS) == []
    assert shop.write({"shop/links.py": ""}).lintwell("check", "--select", LAYERS).lines == [
        "lintwell.toml:3:1: LW104 the exception `shop.links -> shop.web` matches no import"
    ]
