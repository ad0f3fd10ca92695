import pytest

from support import marked

SHOP = {
    "pyproject.toml": """
        [project]
        name = "shop"
        version = "1"
        optional-dependencies.fast_json = []
        scripts.shop = "shop.cli:main"
    """,
    "Makefile": "test lint: ; pytest\nbuild-%: ; true\n",
    "scripts/check.sh": "",
    "docs/guide.md": "# The `Cart` & you\n## Twice\n## Twice\n<a id='kept'></a>\n",
    "shop/__init__.py": "from shop.cart import Cart, total\nfrom shop.lazy import *\n",
    "shop/lazy.py": "import os\nLOGGER = 'shop.cart.audit'\nos.getenv('SHOP_URL')\n",
    "shop/cart.py": """
        class Base:
            def __init__(self, owner):
                self.items = []
        class Cart(Base):
            def pay(self, card): ...
        class Loose(dict): ...
        def total(prices, /, tax=0): ...
        def anything(**options): ...
    """,
    "shop/cli.py": "import argparse\nargparse.ArgumentParser().add_argument('--quiet')\n",
}


@pytest.fixture
def shop(project):
    return project.write(SHOP)


def check(shop, text, path="README.md"):
    shop.write({path: text})
    assert shop.places("docs-drift,ci-drift") == marked(shop) != []


def test_links_and_anchors(shop):
    text = """
        [a](docs/guide.md#the-cart--you) [b](docs/guide.md#twice-1) [c](docs/guide.md#kept)
        [d](docs/) [e](https://example.invalid/a.md) [f](../../issues) [g](shop/cart.py#L3)
        [gone](docs/gone.md) HIT `[h](code.md)`
        [no such heading](docs/guide.md#thrice) HIT
        [nor here](#nowhere) HIT
    """
    check(shop, text)


def test_paths(shop):
    text = """
        - `shop/cart.py:12`, `scripts/`, `my_shop/settings.py`, `and/or`, `docs/a-branch`.
        - The checks are in `scripts/lint.sh`. HIT
        - The prices are in `shop/prices.py`. HIT
        - Create `shop/extra.py` to add one.
    """
    check(shop, text)


def test_dotted_names(shop):
    text = """
        - `shop.Cart.pay()`, `shop.Cart.items`, `shop.cart.Loose.keys`, `shop.cart.audit`.
        - `shop.toml`, `shop.debug`, `other.gone()`.
        - `shop.cart.subtotal` HIT
        - `shop.Basket` HIT
        - `shop.Cart.checkout()` HIT
        - `shop.cart.gross` was removed.
    """
    check(shop, text)


def test_python_examples(shop):
    text = """
        ```python
        import shop.cart as c
        from shop import Cart, total
        from shop.till import Till  # HIT
        open("ran", "w")
        ```

        ```pycon
        >>> total([1], tax=2), c.anything(at=1), Cart(owner=1), Till.open(now=1)
        3
        >>> total(prices=[1])  # HIT
        >>> Cart(
        ...     customer=1)  # HIT
        ```

        ```python
        total = make()
        total(vat=1)
        ```

        Before version 2:

        ```python
        from shop import Basket
        ```
    """
    check(shop, text)
    assert not (shop.root / "ran").exists()


def test_commands_and_variables(shop):
    text = """
        ```console
        $ uv run shop --qui --help | grep --color x
        shop --this-is-output
        $ shop --verbose  # HIT
        $ pip install 'shop[fast-json]' 'other[any]'
        $ pip install -e ".[slow]"  # HIT
        $ make test build-docs V=1
        $ make release  # HIT
        $ sh scripts/lint.sh  # HIT
        $ SHOP_URL=x OTHER_KEY=y shop
        $ export SHOP_TOKEN=x  # HIT
        $ cd elsewhere && make install
        ```
    """
    check(shop, text)


@pytest.mark.parametrize(
    ("source", "known"),
    [
        ("import click\n@click.option('--cache/--no-cache')\ndef main(cache): ...", "--no-cache"),
        ("import typer\ndef main(dry_run: bool = False): ...", "--no-dry-run"),
    ],
)
def test_flags_of_click_and_typer(shop, source, known):
    check(shop.write({"shop/cli.py": source}), f"`shop {known}`\n\n`shop --gone` HIT\n")


def test_what_is_made_at_run_time_is_unverifiable(shop):
    made = "import argparse, os\nfor f in F:\n p.add_argument(f'--{f}')\n os.getenv(f'SHOP_{f}')"
    shop.write({"shop/cli.py": made, "shop/lazy.py": "def __getattr__(name): ..."})
    shop.write({"README.md": "`shop --any` `SHOP_ANY=1` `shop.lazy.any` `shop.total` [a](a.md)"})
    assert shop.report()["claims"] == {"confirmed": 1, "contradicted": 1, "unverifiable": 3}


def test_restructured_text(shop):
    text = """
        :class:`~shop.cart.Cart` and :meth:`shop.cart.Hooks.on_pay` and `a <guide.md>`_.

        :func:`the sum <shop.cart.subtotal>` HIT

        .. class:: Hooks

        .. image:: HIT.png

        .. code-block:: python
           :linenos:

           from shop import Basket  # HIT

        Run it::

            $ shop --loud  # HIT

        .. versionchanged:: 2
           ``shop.cart.gross`` went.

        .. lintwell: ignore[docs-drift]
        ``shop.cart.net``
    """
    check(shop, text, "docs/usage.rst")


def test_what_makes_no_claim(shop):
    gone = "`shop.cart.gone` and [a](gone.md)"
    quiet = [
        "CHANGELOG.md",
        "docs/plans/next.md",
        "docs/research/a.md",
        "docs/releases/1.0.md",
        "tests/data/README.md",
    ]
    shop.write({**dict.fromkeys(quiet, gone), "docs/adr/01-a.md": f"Status: superseded\n\n{gone}"})
    shop.write({"docs/a.md": f"**Status:** Complete\n\n{gone}"})
    shop.write({"docs/b.md": "# The big refactor\n\n`shop.cart.gone`"})
    check(shop, "`shop.cart.gone` HIT", "docs/adr/02-b.md")


@pytest.mark.parametrize(
    "edit",
    [
        {"shop/cart.py": SHOP["shop/cart.py"].replace("tax=", "vat=")},
        {"Makefile": "check: ; pytest\n"},
        {"shop/lazy.py": "a = 1"},
        {"docs/guide.md": "# Other\n"},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_a_change_elsewhere_trips_the_gate(shop, edit):
    text = "`make test` `SHOP_URL=x` [a](docs/guide.md#twice)\n"
    shop.write({"README.md": f"{text}```\nimport shop\nshop.total(tax=1)\n```"}).commit()
    shop.write(edit).git("add", "--all")
    assert [finding["path"] for finding in shop.findings("--staged")] == ["README.md"]


@pytest.mark.parametrize("move", ["mv shop store", "rm -r scripts", "rm Makefile"])
def test_losing_a_whole_package_or_folder_trips_the_gate(shop, move):
    text = "Before you commit:\n```\nmake test\nsh scripts/check.sh\n```\n```\nimport shop\n```"
    shop.write({"README.md": text}).commit().git(*move.split())
    findings = shop.findings("--staged", "--select=docs-drift")
    assert [finding["path"] for finding in findings] == ["README.md"]


def test_a_name_from_its_own_module_which_the_build_makes(project):
    files = {
        "shop/__init__.py": "from ._made import *",
        "shop/_made.py": "from .Cart import Cart",
        "README.md": "```python\nfrom shop import Cart\n```",
    }
    assert project.write({**SHOP, **files}).places("docs-drift") == []


def test_an_email_link_without_mailto(shop):
    [finding] = shop.write({"README.md": "[Write](a@example.invalid)"}).findings("--select=LW505")
    assert "without `mailto:`" in finding["message"]


def test_a_path_is_missing_from_the_member_around_the_page(project):
    for name in ("cart", "till"):
        manifest = {f"{name}/pyproject.toml": f'[project]\nname = "{name}"'}
        project.write({**manifest, f"{name}/{name}/__init__.py": "", f"{name}/demo/a.py": ""})
    [finding] = project.write({"till/demo/README.md": "`demo/b.py`"}).findings("--select=LW505")
    assert finding["data"]["other"] == {"path": "till/demo/b.py"}
