"""What the tests of import contracts share."""

LAYERS, FORBIDDEN = "layer-violation", "forbidden-import"

SHOP = {
    "shop/__init__.py": "",
    "shop/web/__init__.py": "",
    "shop/web/urls.py": "import shop.domain.cart",
    "shop/api.py": "import django.http",
    "shop/links.py": "from shop.web import urls",
    "shop/domain/__init__.py": "",
    "shop/domain/cart.py": "",
}


def configure_layers(project, text):
    return project.configure(f"[rules.layer-violation]\n{text}")
