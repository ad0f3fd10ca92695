import pytest

RULE = "missing-import"
SHOP = {"shop/__init__.py": "", "shop/tax.py": "RATE = 2\ndef band(): ...\n"}


def check(project, files):
    project.requires(">=3.10").write({**SHOP, **files})
    assert project.places(RULE) == project.marked()


def messages(project, *arguments):
    return [finding["message"] for finding in project.findings("--select", RULE, *arguments)]


def test_modules_names_and_attributes(project):
    cart = """
        import shop.tax, os.nothing, library.anything
        import shop.levy  # hit
        import shop.tax.deeper  # hit
        from shop import tax, levy as other  # hit
        from . import tax as levy
        from .tax import (  # hit
            RATE,
            RAET,
        )
        from .levy import *  # hit
        def total():
            from shop.tax import gone  # hit
            return tax.RATE.real, tax.__name__, shop.levy.RATE, other.RATE, levy.band
        class Cart:
            rate = shop.tax.gone  # hit
            def pay(self, tax):
                return tax.anything, levy.gone  # hit
    """
    script = "from shop.tax import gone  # hit\n"
    check(project, {"shop/cart.py": cart, "scripts/run.py": script, "tests/test_a.py": script})


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("import typing\nif typing.TYPE_CHECKING:\n    X = 1", "only under TYPE_CHECKING"),
        ("if __name__ == '__main__':\n    X = 1", "runs as a script"),
        ("X = 1\ndel X", "`del` removes it"),
        ("X: int", "never assigned"),
        ("import sys\nif sys.version_info < (3, 9):\n    X = 1", "does not support"),
        ("from shop.listed import *", "`from shop.listed import *` does not pass it on"),
        ("def f():\n    X = 1\nclass C:\n    X = 1", "has no `X`"),
        ("try:\n    from shop.tax import X\nexcept ImportError:\n    pass", "has no `X`"),
        ("def f(name):\n    return globals()[name]", "has no `X`"),
    ],
)
def test_a_name_that_the_source_has_but_the_import_does_not_leave(project, source, why):
    listed = "__all__ = ['Y']\nX = Y = 1"
    check(
        project,
        {"shop/a.py": source, "shop/listed.py": listed, "b.py": "from shop.a import X  # hit"},
    )
    assert why in messages(project)[0]


@pytest.mark.parametrize(
    "source",
    [
        "X = 1\ndel X\nX = 2",
        "import os\nX = 1\nif os.name:\n    del X",
        "for X in ():\n    pass",
        "with open('a') as X:\n    pass",
        "[(X := n) for n in (1,)]",
        "DEBUG = False\nif DEBUG:\n    X = 1",
        "def start():\n    global X\n    X = 1",
        "def __getattr__(name):\n    return name",
        "globals().update(X=1)",
        "for name in 'XY':\n    locals()[name] = 1",
        "exec(open('a').read())",
        "import sys\nsetattr(sys.modules[__name__], 'X', 1)",
        "import lazy\nlazy.install(__name__)",
        "from math import *",
        "from shop.computed import *",
        "import shop.a\nshop.a.X = 1",
        "syntax error",
    ],
)
def test_a_name_that_may_be_there(project, source):
    computed = "__all__ = [name for name in 'XY']\nX = Y = 1"
    files = {"shop/a.py": source, "shop/computed.py": computed, "b.py": "from shop.a import X"}
    project.write({**SHOP, **files})
    assert [f for f in project.findings("--select", RULE) if f["rule"] != "unreadable-file"] == []


def test_a_lazy_package_with_a_table_has_only_the_names_in_it(project):
    init = """
        def __getattr__(name):
            if name == "RATE":
                from shop.tax import RATE
                return RATE
            raise AttributeError(name)
    """
    cart = "from shop import RATE\nfrom shop import band  # hit"
    check(project, {"shop/__init__.py": init, "cart.py": cart})


def test_what_only_a_test_assigns_is_there_only_for_tests(project):
    test = "from shop import tax\ntax.EXTRA = 1\nassert tax.EXTRA"
    check(project, {"tests/test_tax.py": test, "shop/cart.py": "from .tax import EXTRA  # hit"})


def test_type_checkers_see_more(project):
    tax = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    Rate = int"
    cart = """
        from __future__ import annotations
        from typing import TYPE_CHECKING
        from shop import tax
        if TYPE_CHECKING:
            from shop.tax import Rate, InStub
            from shop.tax import Gone  # hit
        def f(rate: tax.Rate): ...
    """
    check(project, {"shop/tax.py": tax, "shop/tax.pyi": "InStub = int", "shop/cart.py": cart})
    assert [finding["severity"] for finding in project.findings("--select", RULE)] == ["low"]


def test_one_fault_is_told_once(project):
    files = {
        "shop/__init__.py": "from . import gone  # hit\nfrom .tax import lost  # hit\n",
        "cart.py": "import shop\nfrom shop import gone, lost\nshop.lost()",
    }
    check(project, files)


def test_a_star_fails_on_a_name_that_all_lists(project):
    files = {
        "shop/tax.py": "__all__ = ['RATE', 'band']\nRATE = 1",
        "a.py": "from shop.tax import *  # hit",
    }
    check(project, files)
    assert messages(project) == ["`shop.tax` has no `band`, which its `__all__` lists"]


def test_a_module_takes_a_name_from_its_package_that_stars_it_too(project):
    init = "from .tax import *\nfrom .cart import *"
    check(project, {"shop/__init__.py": init, "shop/cart.py": "from shop import RATE"})


def test_a_function_that_hides_its_module(project):
    files = {"shop/__init__.py": "from .pay import pay", "shop/pay.py": "def pay(): ..."}
    check(project, {**files, "a.py": "from shop import pay\npay.cache_clear()"})


def test_guards(project):
    cart = """
        import contextlib, importlib.util, os, pytest
        from shop import tax
        try:
            from shop.a import x
        except ImportError:
            from shop.b import x
        with contextlib.suppress(ImportError), pytest.raises(ModuleNotFoundError):
            import shop.c
        if importlib.util.find_spec("shop.d"):
            import shop.d
        if x:
            from shop.a import y
            import shop.e  # hit
        try:
            import shop.f  # hit
        except KeyError:
            pass
        def f():
            if not hasattr(tax, "new"):
                return getattr(tax, "newer", None) and tax.newer
            try:
                return tax.new, tax.old
            except AttributeError:
                pass
    """
    check(project, {"shop/cart.py": cart})


@pytest.mark.parametrize(
    "files",
    [
        {".gitignore": "_made.py"},
        {"shop/_made.pyi": ""},
        {"shop/_made.pyx": ""},
        {"shop/_made.py.in": ""},
        {"src/lib.rs": ""},
        {"shop/meson.build": ""},
        {"shop/_made.py": "", "lintwell.toml": "exclude = ['shop/_made.py']"},
        {"shop/__init__.py": "import sys\nsys.modules[__name__ + '._made'] = sys"},
        {"shop/__init__.py": "__path__ = __import__('pkgutil').extend_path(__path__, __name__)"},
        {"conftest.py": "import sys\nsys.modules.setdefault('shop._made', sys)"},
        {"requirements.txt": "shop-made"},
        {"pyproject.toml": "[tool.setuptools.package-dir]\n'shop._made' = 'other'"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_a_module_that_comes_from_elsewhere(project, files):
    check(project, {"shop/cart.py": "from ._made import x\nfrom shop import _made", **files})


def test_code_in_a_folder_that_is_usually_ignored_is_still_checked(project):
    check(project, {"shop/build/__init__.py": "", "shop/build/a.py": "from . import b  # hit"})


def test_a_namespace_is_shared_but_an_application_is_not(project):
    files = {
        "src/acme/cart/__init__.py": "import acme.billing\nfrom .. import crm",
        "src/acme/cart/pay.py": "import acme.cart.gone  # hit",
        "alembic/env.py": "from alembic import op",
        "alembic/helpers.py": "from alembic.config import Config",
        "app/main.py": "from app.db import session\nfrom app.models import User  # hit",
        "app/db.py": "session = 1",
    }
    check(project, files)


def test_a_package_whose_parts_are_in_several_folders(project):
    files = {
        "core/src/acme/a.py": "import acme.b\nimport acme.testing",
        "core/src/acme/b.py": "",
        "tests/utils/src/acme/testing/__init__.py": "",
    }
    check(project, files)


def test_a_sample_below_the_tests_may_be_broken_unless_a_test_imports_it(project):
    files = {
        "tests/roots/sample.py": "import shop.gone",
        "tests/tools/used.py": "import shop.gone  # hit",
        "tests/test_a.py": "import tests.tools.used",
    }
    check(project, files)


@pytest.mark.parametrize(
    "statement",
    [
        "from tax import RATE",
        "from tax import *",
        "import tax; tax.RATE",
        "from money.coins import Coin",
        "from monee.coins import Coin",
        "from libs.shop.tax import RATE",
    ],
)
def test_a_wrong_path_that_looks_like_a_library(project, statement):
    files = {"shop/money/__init__.py": "", "shop/money/coins.py": "class Coin: ..."}
    check(
        project,
        {
            **files,
            "shop/__init__.py": "from . import cart, tax",
            "shop/cart.py": f"{statement}  # hit",
        },
    )
    assert "did you mean `shop." in messages(project)[0]
    project.write({"requirements.txt": "requests"})
    assert [finding["rule"] for finding in project.findings("shop/cart.py")] == [RULE]


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "tax"},
        {"shop/other.py": "from tax import Form"},
        {"shop/tax.py": "import tax\nRATE = tax.RATE"},
        {"shop/cart.py": "import sys\nsys.path.append('shop')\nfrom tax import RATE"},
        {"shop/main.py": "from cart import RATE"},
        {"shop/tax.py": "from shop.cart import *"},
    ],
    ids=["required", "used as a library", "wrapped", "on the path", "run as a script", "a shim"],
)
def test_a_library_or_a_root_that_looks_like_a_wrong_path(project, files):
    check(project, {"shop/cart.py": "from tax import RATE", **files})


def test_a_test_beside_a_module_that_is_named_like_their_package(project):
    check(project, {"shop/shop.py": "def run(): ...", "shop/test_shop.py": "from shop import run"})


def test_a_script_named_like_the_library_that_it_uses(project):
    check(project, {"examples/redis.py": "import redis\nredis.Redis()"})


@pytest.mark.parametrize(
    ("comment", "is_silenced"),
    [
        ("noqa", False),
        ("pylint: skip-file", False),
        ("noqa: LW112", True),
        ("lintwell: ignore", True),
    ],
)
def test_only_a_comment_that_means_this_rule_silences_it(project, comment, is_silenced):
    project.write({**SHOP, "a.py": f"from shop import gone  # {comment}"})
    assert project.places(RULE) == ([] if is_silenced else ["a.py:1"])


def test_the_message_says_what_was_meant(project):
    cart = (
        "from shop.tax import RAET\nfrom shop.tax import Coin\nimport shop.taxes\nimport shop.coins"
    )
    project.write({**SHOP, "shop/money/coins.py": "class Coin: ...", "shop/cart.py": cart})
    assert messages(project) == [
        "`shop.tax` has no `RAET`; did you mean `RATE`?",
        "`shop.tax` has no `Coin`; it is in `shop.money.coins`",
        "there is no module `shop.taxes`; did you mean `tax`?",
        "there is no module `shop.coins`; did you mean `shop.money.coins`?",
    ]


@pytest.mark.parametrize("gate", [["--staged"], ["--since", "HEAD"]])
@pytest.mark.parametrize(
    ("change", "ending"),
    [
        ({"shop/tax.py": ""}, "has no `band`; this change removed it"),
        ({"shop/tax.py": "def tax_band(): ..."}, "removed it; did you mean `tax_band`?"),
        ({"shop/tax.py": "", "shop/cart.py": "def band(): ..."}, "moved it to `shop.cart`"),
    ],
)
def test_a_gate_says_what_the_change_did(project, gate, change, ending):
    files = {"shop/cart.py": "", "a.py": "from shop.tax import band\nfrom shop.tax import old"}
    project.write({**SHOP, **files}).commit().write(change).git("add", "--all")
    (message,) = messages(project, *gate)
    assert message.endswith(ending)


@pytest.mark.parametrize(
    ("statement", "command", "ending"),
    [
        ("import helpers", "rm helpers.py", "this change removed it"),
        ("import shop.tax", "mv shop store", "moved it to `store.tax`"),
        ("from shop.tax import band", "mv shop/tax.py shop/levy.py", "moved it to `shop.levy`"),
        ("import acme.billing", "rm acme/billing.py", "this change removed it"),
    ],
)
def test_a_gate_knows_that_what_looks_like_a_library_was_ours(project, statement, command, ending):
    files = {"helpers.py": "", "acme/billing.py": "", "acme/crm/__init__.py": "", "a.py": statement}
    project.write({**SHOP, **files}).commit().git(*command.split())
    (message,) = messages(project, "--staged")
    assert message.endswith(ending)


@pytest.mark.parametrize("change", [{"requirements.txt": "any-name"}, {".gitignore": "six.py"}])
def test_a_gate_passes_a_module_that_now_comes_from_elsewhere(project, change):
    project.write({"six.py": "", "a.py": "import six"}).commit().git("rm", "six.py")
    project.write(change).git("add", "--all")
    assert messages(project, "--staged") == []


def test_a_package_that_cannot_be_imported_is_red(project):
    project.write({**SHOP, "shop/cart.py": "from shop.tax import gone"})
    assert project.report()["unimportable_packages"] == []
    report = project.write({"shop/__init__.py": "import shop.cart"}).report()
    assert (report["light"], report["unimportable_packages"]) == ("red", ["shop"])
    assert report["recommendations"][0]["title"].startswith("Fix the use of `shop.tax.gone`")
    assert "shop cannot be imported at all" in project.lintwell("report").out


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "try:\n    from shop.tax import gone  # hit\nexcept ImportError:\n    raise"},
        {"a.py": "with open(import_path):\n    from shop.tax import gone  # hit"},
        {"a.py": "try:\n    f()\nexcept OptionalMissing:\n    from shop.tax import gone  # hit"},
        {"a.py": "from shop import tax\nhasattr(str, 'gone'), vars(tax)\ntax.gone  # hit"},
        {"shop/tax.py": "setup_logging(__name__)", "a.py": "from shop.tax import gone  # hit"},
        {"requirements.txt": "django-shop", "a.py": "from shop.tax import gone  # hit"},
        {"shop/a.py": "from ..tax import RATE  # hit"},
        {"helpers.py": "def rate(): ...", "a.py": "from helper import rate  # hit"},
        {
            "shop/a.py": "from tax import RATE  # hit",
            "shop/b.py": "from tax import RATE  # hit",
            "c.py": "import shop.a",
        },
        {
            "shop/tests/__init__.py": "",
            "shop/tests/tools.py": "def make(): ...",
            "shop/tests/test_a.py": "from tools import make  # hit",
        },
    ],
)
def test_what_only_looks_like_an_excuse(project, files):
    check(project, files)


@pytest.mark.parametrize(
    ("source", "is_blocked"),
    [
        ("from shop import tax\ntry:\n    tax.band()\nexcept Exception:\n    pass", True),
        ("try:\n    import fast\nexcept ImportError:\n    from shop.tax import band", True),
        ("try:\n    from shop.tax import band\nexcept ImportError:\n    pass", False),
        ("try:\n    from shop.tax import band\nexcept Exception:\n    pass", False),
    ],
)
def test_a_vague_guard_does_not_excuse_a_change(project, source, is_blocked):
    project.write({**SHOP, "a.py": source}).commit().write({"shop/tax.py": ""})
    assert (messages(project), bool(messages(project, "--since", "HEAD"))) == ([], is_blocked)


def test_a_file_that_is_not_staged(project):
    project.write(SHOP).commit().write({"shop/new.py": "", "a.py": "import shop.new"})
    project.git("add", "a.py")
    assert messages(project, "--staged")[0].endswith("`git add` it")
