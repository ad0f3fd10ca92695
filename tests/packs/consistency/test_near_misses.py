"""True faults beside something that only looks like an excuse."""

import pytest

from packs.consistency.manifests import pyproject

SHOP = {
    "pyproject.toml": pyproject('dependencies = []\n[project.scripts]\nshop = "shop:main"'),
    "shop/__init__.py": "class Cart: ...",
}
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
def test_a_false_claim(project, readme, files):
    assert len(project.write({**SHOP, "README.md": readme, **files}).places("docs-drift")) == 1


@pytest.mark.parametrize(
    "files",
    [
        {"main.py": "import yaml\nif __name__ == '__main__': ...", "utils/__init__.py": ""},
        {**SHOP, "shop/a.py": "", "web/app.py": "import yaml", "web/requirements.txt": "flask"},
        {"shop/__init__.py": "def run():\n    from PIL import Image\n    compile(Image)"},
        {"shop/__init__.py": "import yaml", "config/env.yaml": "# yaml-language-server"},
        {"contests/__init__.py": "import yaml"},
    ],
    ids=range(5),
)
def test_an_undeclared_import(project, files):
    project.write({"pyproject.toml": SHOP["pyproject.toml"], **files})
    assert len(project.places("undeclared-dependency")) == 1


@pytest.mark.parametrize("step", ["ruff check scripts", "uv run mypy scripts", "sh scripts/a.sh"])
def test_a_step_that_does_not_make_the_missing_script(project, step):
    jobs = f"test:\n  script:\n    - {step}\n    - sh scripts/gone.sh"
    project.write({".gitlab-ci.yml": jobs, "scripts/a.sh": "# Run this before gone.sh"})
    assert project.places("ci-drift") == [".gitlab-ci.yml:4"]


@pytest.mark.parametrize(
    ("path", "text", "rule"),
    [
        ("Dockerfile.dev", "RUN pip install pyyaml", "undeclared-dependency"),
        (".gitignore", "frobnicate.py", "undeclared-dependency"),
        ("CMakeLists.txt", "set(SHOP_URL a)", "docs-drift"),
    ],
)
def test_the_gate_sees_an_excuse_go(project, path, text, rule):
    source = "import frobnicate" if path == ".gitignore" else "import yaml"
    files = {"shop/__init__.py": source, "README.md": "`SHOP_URL=a`", path: text}
    assert project.write({**SHOP, **files}).commit().places(rule) == []
    assert len(project.write({path: ""}).places(rule, "--since=HEAD")) == 1
