"""What the tests that open a page share. The fixture `visit` opens it."""

import os
import shutil

import pytest

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
IN_BROWSER = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium"),
    pytest.mark.xdist_group("browser"),
]
PHONE = {"viewport": {"width": 390, "height": 700}, "is_mobile": True, "has_touch": True}

CLEAN_FUNCTION = "def work():\n    return len(__name__)\n"
SHOP_FILES = {
    "lintwell.toml": "stages = ['shop.*']",
    "shop/__init__.py": "",
    "shop/api.py": "import shop.core\nimport shop.queue\n",
    "shop/queue.py": "import shop.core\nfrom shop.worker import W\nQ = 1\n",
    "shop/worker.py": "import shop.core\nfrom shop.queue import Q\nW = 1\n",
    "shop/core/__init__.py": "import shop.utils\n" + CLEAN_FUNCTION,
    "shop/core/money.py": "import shop.core.tax\n" + CLEAN_FUNCTION,
    "shop/core/tax.py": CLEAN_FUNCTION * 300,
    "shop/utils.py": CLEAN_FUNCTION,
    "shop/sandbox.py": CLEAN_FUNCTION,
}


def area(page, name):
    return page.locator(f'.area[aria-label^="{name},"]')
