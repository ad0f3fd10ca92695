"""Claims that look false, and that a builder, a library or the reader makes true."""

import pytest

from packs.consistency.manifests import WITH_SCRIPT

SHOP = {
    "pyproject.toml": '[project]\nname = "shop"\nscripts.shop = "shop.cli:main"',
    "Makefile": "test: ; pytest\n",
    "shop/__init__.py": "class Cart: ...",
    "shop/cli.py": "import argparse\nparser = argparse.ArgumentParser()\n",
}
SPHINX = {"docs/conf.py": ""}
CLICK_HEADER = "import click, ajax9\n@click.command()\n"


@pytest.mark.parametrize(
    ("page", "change"),
    [
        ("[a](#a-label)", SPHINX),
        ("[a](parts/a.md)", {**SPHINX, "docs/site/parts/a.md": ""}),
        ("[a](table.md)", {"docs/conf.py": "open('table.md', 'w')"}),
        ("[a](generated/api.md)", SPHINX),
        ("[a](tour.md)", {"mkdocs.yml": "", "notebooks/tour.ipynb": "{}"}),
        (
            "`shop --verbose`",
            {"shop/cli.py": SHOP["shop/cli.py"] + "import ajax9\najax9.add(parser)"},
        ),
        ("`shop --verbose`", {"shop/cli.py": f"{CLICK_HEADER}@ajax9.verbosity()\ndef main(): ..."}),
        (
            "`shop --verbose`",
            {"shop/cli.py": "import argparse\ndef add(p: argparse.Namespace): ..."},
        ),
        ("`SHOP_URL=a`", {"shop/conf.py": "settings = Config('shop')"}),
        ("`SHOP_URL=a`", {"shop/conf.py": "main(auto_envvar_prefix=NAME)"}),
        ("`SHOP_URL=a`", {"requirements.txt": "shop-core"}),
        ("`shop.Till`", {"shop/__init__.py": "from shop._compiled import Till"}),
        ("`shop.Till`", {"shop/__init__.py": "pkg_resources.declare_namespace(__name__)"}),
        ("`shop.Cart.pay`", {"shop/__init__.py": "class Cart: ...\nsetattr(Cart, name, run)"}),
        ("`shop/mail.txt`", {"shop/templates/shop/mail.txt": ""}),
        ("`shop/tests/conftest.py`", {"tests/conftest.py": ""}),
        ("`pip install shop[fast]`", {"setup.py": "import setuptools\na['extras_require'] = b"}),
        ("`pip install shop[fast]`", {"setup.py": "import setuptools\na.update(extras_require=b)"}),
        ("`shop.Till`", {"shop/start.py": "import shop\nshop.Till = make()"}),
        ("`shop.Till`", {"shop/__init__.py": "NAMES = {'Till': 'shop._till'}"}),
        ("`shop.cli.enabled`", {"shop/start.py": "settings.get('enabled')"}),
        ("`shop.Cart.pay`", {"shop/web.py": "class WebCart(Cart):\n    def pay(self): ..."}),
        ("`shop --port`", {"shop/app.py": "aliases = {'port': 'App.port'}"}),
        ("[a](#set-up)", {"docs/guide.md": "[a](#set-up)\n# Set up :computer:"}),
        ("`pip install shop[fast]`", {"setup.cfg": "[extras]\nfast = ujson"}),
        ("`SHOP_URL=a`", {"CMakeLists.txt": "set(SHOP_URL a)"}),
        ("`shop.Till`", {"shop/shop.py": "class Till: ..."}),
        ("`shop.models.Pod()`", {"requirements.txt": "shop-models"}),
        ("`shop --verbose`", {"shop/run.py": "import click, ajax9\nclass A(ajax9.Script): ..."}),
        ("[a](#rule)", {"docs/guide.md": "[a](#rule)\nThis page is generated."}),
        ("[a](#rule)", {"docs/guide.md": "[a](#rule)\n### ::: shop.Cart"}),
        ("`shop/static/`", {".gitignore": "shop/static/*.js"}),
        ("`shop.Till`", {"shop/__init__.py": "registry.add_helpers(__name__)"}),
        ("`shop.data.Till()`", {".gitignore": "data/"}),
        ("[a](api-reference/cart.md)", {"zensical.toml": ""}),
        ("[a](api.md#cart)", {"docs/api.md": ""}),
        ("`SHOP_URL=a`", {"requirements.txt": "dynaconf"}),
        ("[a](_static/a.png)", {**SPHINX, "docs/assets/a.png": ""}),
        ("`shop --config`", {"shop/run.py": "import click, ajax9\najax9.LightningCLI()"}),
        ("`shop/site.yaml`", {"shop/site.yaml.example": ""}),
        ("`shop/site.yaml`", {"shop/site.sample.yaml": ""}),
    ],
    ids=range(41),
)
def test_what_something_else_provides(project, page, change):
    project.write({**SHOP, "docs/guide.md": page})
    assert project.places("docs-drift") == ["docs/guide.md:1"]
    assert project.write(change).places("docs-drift") == []


@pytest.mark.parametrize(
    "text",
    [
        "[](TOC)",
        "`pip install shop[some-extra,...]`, `uv sync --extra <name>`",
        "```\nmake test or make check\n```",
        "```python\nclass Till: ...\n```\n```python\nfrom shop import Till\n```",
        "## Upgrading\n### To 2.0\n`shop.Till`",
        "```python\nfrom shop import your_framework\n```",
        "`shop.cli.py`",
        "[Tills](till.md) (coming soon)",
        "## Files updated\n`shop/till.py`",
        "## A good example\n`shop/till.py`",
        "```text\nshop/till.py\n```",
        "The script clones it into `shop/libs/`.",
        "All `shop.Carts` are empty at first.",
        "Run `shop/\u540d\u79f0.py`.",
        "It saves a report to `shop/report.md`.",
        "Run `shop/start.sh` when present.",
    ],
    ids=range(16),
)
def test_text_that_makes_no_claim(project, text):
    project.write({**SHOP, "README.md": f"`shop.Till`\n\n{text}\n\n## Use\n`shop.Desk`"})
    assert [f["symbol"] for f in project.findings("--select=LW505")] == ["shop.Till", "shop.Desk"]


def test_a_changelog_inside_restructured_text(project):
    text = "Shop\n====\nChanges\n-------\n1.0\n~~~\n``shop.Till``\n\nUse\n---\n``shop.Desk``"
    assert project.write({**SHOP, "README.rst": text}).places("docs-drift") == ["README.rst:11"]


def test_a_site_accounts_for_only_what_it_could_serve(project):
    page = "[a](shop.Cart.pay)\n[b](gone.md)\n[c](other.md#gone)"
    project.write({**SHOP, **SPHINX, "docs/guide.md": page, "docs/other.md": "# Here"})
    assert project.places("docs-drift") == ["docs/guide.md:2", "docs/guide.md:3"]


def test_a_target_is_missing_from_the_roots_makefile(project):
    project.write(
        {
            **SHOP,
            "doc/Makefile": "html:\n",
            "doc/hacking.md": "`make check`",
            "HACKING.md": "`make html`",
        }
    )
    [finding] = project.findings("--select=LW505")
    assert finding["data"]["other"] == {"path": "Makefile"}


def test_a_name_that_another_module_offers_has_still_moved(project):
    moved = {"shop/till.py": "__all__ = ['Till']\nclass Till: ...", "README.md": "`shop.cli.Till`"}
    assert project.write({**SHOP, **moved}).places("docs-drift") == ["README.md:1"]


def test_the_docs_of_a_copied_project(project):
    pages = ["docs/a.md", "3rdparty/a/docs/a.md", "src/include/a/README.md", "docs/_sources/a.md"]
    project.write({**SHOP, **dict.fromkeys(pages, "[a](#gone)")})
    assert project.places("docs-drift") == ["docs/a.md:1"]


def test_the_links_of_pages_that_a_package_ships(project):
    pages = dict.fromkeys(["docs/a.md", "shop/data/docs/a.md"], "[a](gone.md)")
    assert project.write({**SHOP, **pages}).places("docs-drift") == ["docs/a.md:1"]


def test_an_extra_is_missing_from_the_manifest_that_declares(project):
    setup = "from setuptools import setup\nsetup(name='shop', install_requires=[])"
    files = {"pyproject.toml": "[build-system]", "setup.py": setup, "shop/__init__.py": ""}
    project.write({**files, "README.md": "`pip install shop[fast]`"})
    [finding] = project.findings("--select=LW505")
    assert finding["data"]["other"] == {"path": "setup.py"}


def test_the_record_of_an_audit(project):
    pages = ["docs/audit.md", "docs/security_audit.md", "docs/phase2_notes.md"]
    project.write({**SHOP, **dict.fromkeys(pages, "`shop.Till`")})
    assert project.places("docs-drift") == ["docs/audit.md:1"]


def test_a_name_of_the_javascript_client(project):
    project.write({**SHOP, "README.md": "`shop.mount()`\n\n`shop.total()`"})
    assert project.places("docs-drift") == ["README.md:1", "README.md:3"]
    project.write({"client/index.js": "shop.mount(total())"})
    assert project.places("docs-drift") == ["README.md:3"]


MKDOCS = {"mkdocs.yml": "site_name: shop"}


@pytest.mark.parametrize(
    ("readme", "files"),
    [
        ("Call `shop.subtotal()`.", {}),
        ("`shop.store()` saves the cart.", {}),
        ("`shop.total()`", {"a.js": "// As shop.total\nfetch('/api/shop.total')"}),
        ("# Todo CLI\n\n`shop.Till`", {}),
        ("# Shop: price history tracker\n`shop.Till`", {}),
        ("## Submitting changes\n`shop.Till`", {}),
        ("Status: Complete\n\n`shop.Till`", {}),
        ("Delete an item with `shop.Cart.drop()`.", {}),
        ("Invoices are generated from carts. [a](#gone)", {}),
        ("`shop.Cart.remove()`", {"shop/files.py": "import os\nos.remove(path)"}),
        ("`shop.Till`", {"shop/__init__.py": "__all__ = ['Till']"}),
        ("[a](shop/api/routes.py)", MKDOCS),
        ("`shop/data`", {".gitignore": "shop/database.db", "shop/shop.data": ""}),
        ("", {**MKDOCS, "docs/index.md": "[a](install.md)", "docs/user/install.md": ""}),
    ],
    ids=range(14),
)
def test_a_false_claim_that_resembles_an_exception(project, readme, files):
    assert (
        len(project.write({**WITH_SCRIPT, "README.md": readme, **files}).places("docs-drift")) == 1
    )


def test_losing_the_file_that_set_a_variable_trips_the_gate(project):
    files = {"shop/__init__.py": "import yaml", "README.md": "`SHOP_URL=a`"}
    project.write({**WITH_SCRIPT, **files, "CMakeLists.txt": "set(SHOP_URL a)"})
    assert project.commit().places("docs-drift") == []
    assert len(project.write({"CMakeLists.txt": ""}).places("docs-drift", "--since=HEAD")) == 1


@pytest.mark.parametrize("models", ["shop/models.py", "shop/models/orders.py"])
def test_the_label_of_a_django_model_is_no_import_path(project, models):
    page = "`shop.Order`\n`shop.Order.status`\n`shop.Gone`\n```python\nfrom shop import Order\n```"
    model = "from django.db import models\nclass Order(models.Model): ..."
    project.write({**SHOP, models: model, "README.md": page})
    assert project.places("docs-drift") == ["README.md:3", "README.md:5"]
    project.write({models: "class Order: ..."})
    assert len(project.places("docs-drift")) == 4


def test_a_command_may_hand_its_flags_to_django(project):
    project.write({**SHOP, "README.md": "`shop migrate --no-input`"})
    assert project.places("docs-drift") == ["README.md:1"]
    project.write({"shop/run.py": "from django.core.management import execute_from_command_line"})
    assert project.places("docs-drift") == []


@pytest.mark.parametrize(
    ("readme", "path", "excuse"),
    [("`SHOP_URL=a`", "run.sh", "echo $SHOP_URL"), ("[a](out.txt)", ".gitignore", "out.*")],
)
def test_the_cache_follows_an_excuse_that_comes_and_goes(project, readme, path, excuse):
    project.write({**WITH_SCRIPT, "README.md": readme})
    for text in (excuse, "", excuse, "other", excuse):
        expected = [] if text == excuse else ["README.md:1"]
        assert project.write({path: text}).places("docs-drift") == expected


def test_a_later_example_uses_a_name_that_python_spells_in_another_way(project):
    micro = "\N{MICRO SIGN}"
    readme = f"```python\nfrom shop import {micro}\n```\n\n```python\n{micro}(b=1)\n```\n"
    project.write({"shop/__init__.py": f"def {micro}(a): ...", "README.md": readme})
    assert project.places("docs-drift") == ["README.md:6"]
