"""The import-crash rule, checked against what the real interpreter does."""

import shlex
import sys

import pytest

RULE = "import-crash"

CRASHING_PACKAGE = {
    "shop/__init__.py": "from shop.book import Book\nfrom shop.item import Item\n",
    "shop/book.py": "from shop import Item\nclass Book(Item): ...\n",
    "shop/item.py": "class Item: ...\n",
}


def cart_and_tax(tax, cart="import shop.tax\nclass Cart: ..."):
    """Return the files of a package whose modules `tax` and `cart` have these sources."""
    return {"shop/__init__.py": "", "shop/cart.py": cart, "shop/tax.py": tax}


def crashing(project):
    findings = project.findings("--select", RULE)
    return sorted({entry for finding in findings for entry in finding["data"]["entries"]})


def fails_to_import(project, module):
    return project.python("-B", "-c", f"import {module}").status != 0


CRASHES = {
    "from": "from shop.cart import Cart",
    "unfinished submodule": "import shop.cart\nshop.cart",
    "base": "from shop import cart\nclass Tax(cart.Cart): ...",
    "alias": "import shop.cart as c\nother = c\nother.Cart",
    "annotation": "from . import cart\ndef due(a: cart.Cart): ...",
    "called function": "def load():\n    from shop.cart import Cart\nload()",
    "own decorator": "def mark(f):\n    from shop.cart import Cart\n@mark\ndef due(): ...",
    "star": "from shop.cart import *\nCart",
    "wrong handler": "try:\n    from shop.cart import Cart\nexcept KeyError:\n    pass",
    "swallowed, then used": "try:\n    from .cart import Cart\nexcept ImportError:\n    pass\nCart",
    "raised again": "try:\n    from .cart import Cart\nexcept ImportError:\n    raise",
    "import_module": "import importlib\nimportlib.import_module('shop.cart').Cart\n"
    "from .cart import Cart",
}
SAFE_USES = {
    "plain import": "import shop.cart",
    "submodule from sys.modules": "from shop import cart\nimport shop.cart as again",
    "read in a function": "from shop import cart\ndef due(): return cart.Cart",
    "postponed": "from __future__ import annotations\nfrom . import cart\na: cart.Cart",
    "swallowed": "try:\n    from shop.cart import Cart\nexcept ImportError:\n    Cart = None",
    "suppressed": "from contextlib import *\nwith suppress(Exception):\n  from .cart import Cart",
    "unknown test": "import os\nif os.environ.get('NO_SUCH'):\n    from shop.cart import Cart",
    "old python": "import sys\nif sys.version_info < (3, 9):\n    from shop.cart import Cart",
    "generator": "def load():\n    from shop.cart import Cart\n    yield\nload()",
    "early return": "def load(a):\n  if a:\n    return\n  from shop.cart import Cart\nload(1)",
    "short circuit": "from . import cart\nshop = len('') and cart.Cart",
    "planted": "from . import cart\ncart.Cart = 1\nfrom .cart import Cart",
}


@pytest.mark.parametrize("source", CRASHES.values(), ids=CRASHES)
def test_a_name_that_is_needed_too_early(project, source):
    project.requires(">=3.11").write(cart_and_tax(source))
    assert crashing(project) == ["shop.cart"]
    assert fails_to_import(project, "shop.cart") or sys.version_info >= (3, 14)


@pytest.mark.parametrize("source", SAFE_USES.values(), ids=SAFE_USES)
def test_a_cycle_that_works(project, source):
    assert crashing(project.requires(">=3.11").write(cart_and_tax(source))) == []
    assert not fails_to_import(project, "shop.cart")


@pytest.mark.parametrize(
    "cart",
    [
        "globals().update(Cart=1)\nimport shop.tax\nclass Cart: ...",
        "import sys, types\nsys.modules[__name__] = types.SimpleNamespace(Cart=1)\n"
        "import shop.tax\nclass Cart: ...",
        "def __getattr__(name): return 1\nimport shop.tax\nclass Cart: ...",
        "if len(''):\n    pass\nelse:\n    Cart = 1\nimport shop.tax\nclass Cart: ...",
    ],
    ids=["globals", "replaced", "__getattr__", "perhaps bound"],
)
def test_a_module_that_may_hold_any_name_raises_no_alarm(project, cart):
    assert crashing(project.write(cart_and_tax("from shop.cart import Cart", cart))) == []
    assert not fails_to_import(project, "shop.cart")


def test_a_name_that_is_never_defined_is_not_reported(project):
    assert crashing(project.write(cart_and_tax("from shop.cart import Trolley"))) == []


def test_annotations_are_not_evaluated_from_python_3_14(project):
    assert crashing(project.requires(">=3.14").write(cart_and_tax(CRASHES["annotation"]))) == []


def test_a_literal_table_of_lazy_names_is_followed(project):
    lazy = """
        import importlib
        TABLE = {"Cart": "shop.cart"}
        def __getattr__(name):
            if name not in TABLE:
                raise AttributeError(name)
            return getattr(importlib.import_module(TABLE[name]), name)
    """
    project.write({**cart_and_tax("from shop import Cart"), "shop/__init__.py": lazy})
    assert crashing(project) == ["shop.cart"]
    assert fails_to_import(project, "shop.cart")


def test_each_import_of_the_cycle_is_marked_and_the_command_reproduces_it(project):
    findings = project.write(CRASHING_PACKAGE).findings("--select", RULE)
    assert [(f["path"], f["line"], f["severity"]) for f in findings] == [
        ("shop/__init__.py", 1, "high"),
        ("shop/book.py", 1, "high"),
    ]
    assert project.findings("--select", RULE, "shop/book.py") == findings[1:]
    assert findings[0]["message"] == (
        '`python -c "import shop"` raises ImportError: '
        "shop.book needs `Item` before shop has defined it"
    )
    data = findings[0]["data"]
    assert data["entries"] == ["shop", "shop.book", "shop.item"]
    assert data["error"] == {
        "path": "shop/book.py",
        "line": 1,
        "name": "Item",
        "type": "ImportError",
    }
    assert "cannot import name 'Item'" in project.python(*shlex.split(data["command"])[1:]).err


@pytest.mark.parametrize(
    ("extra_files", "severity"),
    [
        ({}, "medium"),
        ({"run.py": "import shop.cart\nif __name__ == '__main__': ..."}, "high"),
        ({"pyproject.toml": "project.scripts.shop = 'shop.cart:main'"}, "high"),
    ],
)
def test_a_crash_is_high_where_a_script_fails(project, extra_files, severity):
    findings = project.write({**cart_and_tax(CRASHES["from"]), **extra_files}).findings(
        "--select", RULE
    )
    assert {finding["severity"] for finding in findings} == {severity}


def test_preload_is_replayed_first(project):
    project.write(cart_and_tax(CRASHES["from"], "import shop.tax\nclass Cart: ..."))
    assert crashing(project.configure("rules.import-crash.preload = ['shop.tax']")) == []
    project.configure("rules.import-crash.preload = ['shop.cart']")
    assert {finding["severity"] for finding in project.findings("--select", RULE)} == {"high"}
    run = project.configure("rules.import-crash.preload = ['shop.tx']").lintwell("check")
    assert (run.status, "did you mean 'shop.tax'" in run.err) == (2, True)


@pytest.mark.parametrize(("first", "expected"), [("tax", []), ("cart", ["shop.models"])])
def test_django_starts_with_its_installed_apps(project, first, expected):
    manage = "import os\nos.environ.setdefault('DJANGO_SETTINGS_MODULE', 'site_.settings')"
    project.write(
        {
            **cart_and_tax(CRASHES["from"]),
            "manage.py": manage,
            "site_/settings.py": "OWN_APPS = ['shop']\nINSTALLED_APPS = ['taggit'] + OWN_APPS",
            "shop/models.py": f"import shop.{first}",
        }
    )
    assert crashing(project) == expected


@pytest.mark.parametrize(
    ("files", "kind", "position", "fixed_source"),
    [
        (
            CRASHING_PACKAGE,
            "reorder",
            "shop/__init__.py:2",
            "from shop.item import Item\n# isort: split\nfrom shop.book import Book",
        ),
        (
            {
                **cart_and_tax("from shop.cart import Item\nItem"),
                "shop/item.py": "class Item: ...",
                "shop/cart.py": "import shop.tax\nif shop:\n    from .item import Item",
            },
            "import-from-definition",
            "shop/tax.py:1",
            "from shop.item import Item\nItem",
        ),
        (
            cart_and_tax(
                "from shop.cart import Cart\ndef due(cart: 'Cart'): ...",
                "from .tax import due\nclass Cart:\n  a = due",
            ),
            "type-checking",
            "shop/tax.py:1",
            "def due(cart: 'Cart'): ...",
        ),
        (
            cart_and_tax(
                "from shop.cart import Cart\ndef due(): Cart()",
                "from .tax import due\nclass Cart:\n  a = due",
            ),
            "defer",
            "shop/tax.py:1",
            "def due():\n    from shop.cart import Cart",
        ),
    ],
)
@pytest.mark.slow
def test_the_report_names_a_remedy_that_works(project, files, kind, position, fixed_source):
    (crash,) = project.write(files).report()["crashes"]
    remedy = crash["remedy"]
    assert (remedy["kind"], f"{remedy['path']}:{remedy['line']}") == (kind, position)
    project.write({remedy["path"]: fixed_source})
    assert not any(fails_to_import(project, entry) for entry in crash["entries"])


def test_an_import_that_others_rely_on_is_not_deferred(project):
    files = cart_and_tax(
        "from .cart import Cart\ndef due(): Cart()", "from .tax import due\nclass Cart: a = due"
    )
    project.write({**files, "till.py": "from shop.tax import Cart"})
    assert project.report()["crashes"][0]["remedy"] is None


@pytest.mark.slow
def test_a_package_that_cannot_be_imported_is_red_and_counts_once(project):
    padding = {f"shop/part{n}.py": "".join(f"a{i} = 1\n" for i in range(400)) for n in range(40)}
    report = project.write({**CRASHING_PACKAGE, **padding}).report()
    assert (report["score"] > 80, report["light"], len(report["crashes"])) == (True, "red", 1)
    assert report["recommendations"][0]["rules"] == [RULE]
    text = project.lintwell("report").out
    assert "shop cannot be imported at all" in text
    assert "    shop/__init__.py:1\n    shop/book.py:1\n  ImportError" in text


@pytest.mark.slow
def test_a_chain_of_two_thousand_modules(project):
    chain = {f"shop/m{n}.py": f"from shop.m{n + 1} import LAST" for n in range(2000)}
    chain["shop/m2000.py"] = "from shop.cart import Cart\nLAST = 1"
    project.write({**cart_and_tax("", "from shop.m0 import LAST\nclass Cart: ..."), **chain})
    (finding,) = project.findings("--select", RULE, "shop/cart.py")
    assert "shop.cart" in finding["data"]["entries"]


def test_a_reusable_django_app_starts_with_its_models(project):
    project.write({**cart_and_tax(CRASHES["from"]), "shop/models.py": "import django.db, shop.tax"})
    assert crashing(project) == ["shop.cart"]
    assert crashing(project.write({"shop/apps.py": "from django.apps import AppConfig"})) == []


def test_models_that_crash_do_not_hide_the_other_modules_that_do(project):
    project.write(
        {**cart_and_tax(CRASHES["from"]), "shop/models.py": "import django.db, shop.cart"}
    )
    project.write({"shop/apps.py": "from django.apps import AppConfig"})
    assert crashing(project) == ["shop.cart", "shop.models"]


# `@` stands for the line `def __getattr__(name):`.
LAZY_GETATTRS = {
    "named set": "T = {'Cart'}\n@\n if name in T:\n  from . import cart\n"
    "  return getattr(cart, name)",
    "inverse": "T = {'shop.cart': ['Cart']}\n@\n for m, names in T.items():\n  if name in names:\n"
    "   return getattr(import_module(m), name)",
    "helper": "T = {'Cart': 'cart'}\n"
    "def get(n, m): return getattr(import_module(f'.{m}', __name__), n)"
    "\n@\n if name in T:\n  return get(name, T[name])",
    "match": "@\n match name:\n  case 'Cart':\n   from .cart import Cart\n   return Cart",
    "lookup": "T = {'Cart': 'shop.cart:Cart'}\n@\n try:\n  m, a = T[name].split(':')\n"
    " except KeyError:\n  raise AttributeError(name)\n return getattr(import_module(m), a)",
    "default": "@\n if name == 'Cart':\n  return getattr(import_module('shop.cart'), name, 0)",
    "extended": "T = {}\nT['Cart'] = 'os'\n@\n if name in T:\n  return import_module(T[name])",
}


@pytest.mark.parametrize("source", LAZY_GETATTRS.values(), ids=LAZY_GETATTRS)
def test_a_lazy_package_in_its_usual_forms(project, source):
    getter = source.replace("@", "def __getattr__(name):") + "\n raise AttributeError(name)"
    project.write(cart_and_tax("from shop import Cart"))
    project.write({"shop/__init__.py": f"from importlib import import_module\n{getter}"})
    assert crashing(project) == (["shop.cart"] if fails_to_import(project, "shop.cart") else [])


def test_a_guard_for_a_newer_python_is_tried_too(project):
    tax = "import sys\nif sys.version_info >= (3, 10):\n    from shop.cart import Cart"
    (finding, _) = project.requires(">=3.8").write(cart_and_tax(tax)).findings("--select", RULE)
    assert "raises ImportError on Python 3.15" in finding["message"]
    assert crashing(project.requires(">=3.8,<3.10")) == []


@pytest.mark.parametrize(
    ("settings", "severities"),
    [
        ("LOCAL = ['shop']\nINSTALLED_APPS = [] + LOCAL", {"high"}),
        ("INSTALLED_APPS = []\nif DEBUG:\n    INSTALLED_APPS += ['shop']", {"medium"}),
        ("INSTALLED_APPS = ['shop']\nINSTALLED_APPS.remove('shop')", {"medium"}),
    ],
)
def test_start_up_fails_only_for_an_app_that_is_certainly_installed(project, settings, severities):
    manage = "import os\nos.environ['DJANGO_SETTINGS_MODULE'] = 'settings'"
    project.write(cart_and_tax(CRASHES["from"])).write({"shop/models.py": "import shop.cart"})
    findings = project.write({"manage.py": manage, "settings.py": settings}).findings(
        "--select", RULE
    )
    assert {finding["severity"] for finding in findings} == severities


@pytest.mark.parametrize(
    ("use", "remedy"),
    [
        ("def due(cart: Cart): ...", "quote the annotations"),
        ("@mark.register\ndef due(cart: 'Cart'): ...", None),
        ("class due:\n    def __init_subclass__(cls): Cart()", None),
        ("class due:\n    def make(): Cart()\ndue.make()", None),
    ],
)
def test_a_remedy_leaves_no_use_behind(project, use, remedy):
    cart = "from .tax import due\nclass Cart: a = due"
    (crash,) = project.write(cart_and_tax(f"from .cart import Cart\n{use}", cart)).report()[
        "crashes"
    ]
    if remedy:
        assert remedy in crash["remedy"]["text"]
    else:
        assert crash["remedy"] is None


def test_the_cache_spares_the_replay_until_a_step_changes(project, monkeypatch):
    first = "from b import B\nA = 1\n"
    project.write({"a.py": first, "b.py": "from a import A\nB = 1\ndef f():\n    return 1\n"})
    findings = project.findings("--select=import-crash")
    project.write({"b.py": "from a import A\nB = 1\ndef f():\n    return 22\n"})
    with monkeypatch.context() as patch:
        patch.delattr("lintwell.packs.python.crash.crashes.Crashes")
        assert project.findings("--select=import-crash") == findings != []
    project.write({"a.py": f"# Moved.\n{first}"})
    assert project.places("import-crash") == ["a.py:2", "b.py:1"]


def test_steps_that_move_in_a_file_without_findings_spare_the_replay(project, monkeypatch):
    project.write({"a.py": "import b\nA = 1\n", "b.py": "import a\na.A\n", "c.py": "import a\n"})
    findings = project.findings("--select=import-crash")
    project.write({"c.py": "# Moved.\nimport a\n"})
    with monkeypatch.context() as patch:
        patch.delattr("lintwell.packs.python.crash.crashes.Crashes")
        assert project.findings("--select=import-crash") == findings != []
    project.write({"b.py": "import a\n# Moved.\na.A\n"})
    assert project.findings("--select=import-crash")[0]["data"]["error"]["line"] == 3


def test_the_gate_sees_a_body_move_to_the_function_that_is_called(project):
    source = "def first():\n    {}\ndef second():\n    {}\nfirst()\nA = 1\n"
    project.write({"a.py": source.format("pass", "import b"), "b.py": "from a import A\n"}).commit()
    assert project.places("import-crash") == []
    project.write({"a.py": source.format("import b", "pass")})
    assert project.places("import-crash", "--since=HEAD") == ["a.py:2", "b.py:1"]
