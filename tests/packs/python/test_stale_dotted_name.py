import pytest

from support import marked

RULE = "stale-dotted-name"
SHOP = {
    "shop/__init__.py": "",
    "shop/cart.py": """
        import os
        class Base:
            def save(self): ...
        class Cart(Base):
            def pay(self): ...
        class Loose(dict): ...
        def main(): ...
    """,
}


def check(project, files):
    project.write({**SHOP, **files})
    assert project.places(RULE) == marked(project) != []


def test_patches(project):
    test = """
        import pytest
        from unittest import mock
        from shop import cart
        from shop.cart import Cart
        @mock.patch("shop.cart.main")
        @mock.patch("shop.cart.start")  # HIT
        def test_it(mocker, monkeypatch):
            mock.patch("shop.cart.os.anything"), mock.patch("shop.cart.open")
            mock.patch("shop.cart.Cart.save"), mock.patch("shop.cart.Loose.keys")
            mock.patch("library.anything"), mock.patch("shop.cart.new", create=True)
            mocker.patch("shop.cart.Cart.checkout")  # HIT
            mock.patch(target="shop.cart.gone", create=False)  # HIT
            mock.patch.dict("shop.gone.TABLE")  # HIT
            mock.patch.object(cart, "main"), mock.patch.object(Cart, "pay")
            mock.patch.object(cart, "stop")  # HIT
            monkeypatch.setattr("shop.cart.lost", 1)  # HIT
            monkeypatch.setattr(Cart, "lost", 1)  # HIT
            monkeypatch.setattr(cart, "newer", 1, raising=False)
            with pytest.raises(AttributeError):
                mock.patch("shop.cart.on_purpose").start()
    """
    check(project, {"tests/test_cart.py": test})


def test_imports_by_name(project):
    loader = """
        import importlib, logging, os
        from django.urls import include
        importlib.import_module("shop.cart"), importlib.import_module(".gone", package=os.name)
        importlib.import_module("shop.gone")  # HIT
        importlib.import_module(".gone", __package__)  # HIT
        include("shop.urls")  # HIT
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")  # HIT
        logging.getLogger("shop.audit"), "shop.anything"
        try:
            importlib.import_module("shop.optional")
        except ImportError:
            pass
    """
    check(project, {"shop/loader.py": loader})


def test_settings(project):
    settings = """
        INSTALLED_APPS = ["django.contrib.auth", "shop"] + ["shop.gone"]  # HIT
        AUTH_USER_MODEL = "shop.User"
        TEST_RUNNER = "shop.cart.Cart"
        DATABASES = {"default": {"NAME": "shop.db", "ENGINE": "django.db.backends.sqlite3"}}
        TEMPLATES = [{"OPTIONS": {"context_processors": ["shop.context.user"]}}]  # HIT
        LOGGING = {
            "loggers": {"shop.audit": {"handlers": ["shop.file"]}},
            "handlers": {"shop.file": {"class": "shop.cart.Handler"}},  # HIT
        }
    """
    check(project, {"shop/settings.py": settings})


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("pyproject.toml", "[project.scripts]\na = 'shop.cart:main'\nb = 'shop.cart:run'  # HIT"),
        ("pyproject.toml", "[tool.poetry.plugins.x]\na = 'shop.cart'\nb = 'shop.gone'  # HIT"),
        ("setup.cfg", "[options.entry_points]\nx =\n  a = shop.cart:main\n  b = shop.cart:HIT"),
        (
            "setup.py",
            "from setuptools import setup\nsetup(entry_points={'x': [\n'b = shop.cart:HIT']})",
        ),
    ],
)
def test_entry_points(project, path, text):
    check(project, {path: text})


@pytest.mark.parametrize(
    "init",
    [
        """
        import importlib
        _LAZY = {
            "Cart": ".cart",
            "Till": ".cart",  # HIT
            "Bag": ".bag",  # HIT
        }
        def __getattr__(name):
            if name in _LAZY:
                return getattr(importlib.import_module(_LAZY[name], __name__), name)
            raise AttributeError(name)
        """,
        """
        import sys
        from library import LazyModule
        _structure = {
            "cart": ["Cart"],
            "bag": ["Bag", "Sack"],  # HIT
        }
        _structure["cart"].append("Till")  # HIT
        sys.modules[__name__] = LazyModule(__name__, __file__, _structure)
        """,
        """
        import lazy_loader
        __getattr__, __dir__, __all__ = lazy_loader.attach(
            __name__,
            submodules=["cart", "bag"],  # HIT
            submod_attrs={"cart": ["Cart", "Till"]},  # HIT
        )
        """,
        """
        REGISTRY = {
            "a": "shop.cart:Cart",
            "b": "shop.cart.Base",
            "c": "shop.cart:Till",  # HIT
        }
        EVENTS = {"a": "shop.cart.opened", "b": "shop.cart.closed", "c": "shop.cart.main"}
        """,
    ],
    ids=["getattr", "helper", "lazy_loader", "registry"],
)
def test_lazy_tables(project, init):
    check(project, {"shop/__init__.py": init})


CONFIGURATION = {
    "a.yaml": """
        model:
          _target_: shop.cart.Cart  # HIT
          about: We like shop.cart.Cart a lot
          run: gunicorn shop.cart:main  # HIT
          never: shop.cart.Till
        # old: shop.cart.Cart
        loggers:
          shop.cart:
            level: {{ level }}
    """,
    "b.json": '{"a": ["x",\n"shop.cart.Cart", "HIT"]}',
    "c.toml": "[tool.x]\nplugin = 'shop.cart'  # HIT",
    "d.ini": "[logger_a]\nqualname = shop.cart\n[handler_a]\nclass = shop.cart.Base  # HIT",
    ".github/workflows/ci.yml": "jobs:\n  a:\n    env:\n      APP: shop.cart:main  # HIT",
    "e.py": """
        import logging
        TASK = "shop.cart.main"  # HIT
        ORDER = {"shop.cart.Cart": 1}  # HIT
        task(name="shop.cart.main")
        LEVELS = {"shop.cart": logging.getLogger("shop.cart")}
    """,
}


@pytest.mark.parametrize("gate", [["--staged"], ["--since", "HEAD"]])
def test_a_gate_checks_any_string_that_used_to_work(project, gate):
    project.write({**SHOP, **CONFIGURATION}).commit()
    assert project.places(RULE) == []
    project.git("mv", "shop/cart.py", "shop/basket.py")
    project.write({"aliases.py": "OLD = 'shop.cart.Cart'"}).git("add", "--all")
    assert project.places(RULE, *gate) == marked(project)


def test_a_gate_sees_a_renamed_method_and_leaves_labels_alone(project):
    files = {
        "shop/__init__.py": "User = 1",
        "shop/apps.py": "",
        "a.yaml": "hook: shop.cart.Cart.pay\nmodel: shop.User",
    }
    project.write({**SHOP, **files}).commit()
    project.write(
        {"shop/__init__.py": "", "shop/cart.py": "class Cart:\n    def pay_now(self): ..."}
    )
    (finding,) = project.findings("--select", RULE, "--since", "HEAD")
    assert finding["message"] == (
        "`shop.cart.Cart.pay` leads nowhere: `shop.cart.Cart` has no `pay`; "
        "this change removed it; did you mean `pay_now`?"
    )


def test_the_baseline_is_no_configuration(project):
    cycle = {"shop/a.py": "import shop.b", "shop/b.py": "import shop.a"}
    project.write({**SHOP, **cycle}).lintwell("baseline")
    project.commit().git("rm", "shop/a.py", "shop/b.py")
    assert project.findings("--staged") == []
