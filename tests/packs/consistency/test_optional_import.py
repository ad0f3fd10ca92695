import pytest

from packs.consistency.manifests import pyproject
from support import marked

RULES = "optional-import,undeclared-dependency"
LISTS = """dependencies = ["pandas"]
optional-dependencies.plots = ["matplotlib", "numpy"]
scripts.shop = "shop.cli:main"
[dependency-groups]
dev = ["rich"]
"""


def test_the_message_gives_the_command_and_the_chain(project):
    project.write({"pyproject.toml": pyproject(LISTS), "shop/__init__.py": "from . import cart"})
    project.write({"shop/cart.py": "import shop.plots", "shop/plots.py": "import matplotlib"})
    [finding] = project.findings("--select", RULES)
    assert finding["message"] == (
        "`matplotlib` comes only with an extra, so after a plain install "
        '`python -c "import shop"` fails: shop -> shop.cart -> shop.plots -> matplotlib'
    )


@pytest.mark.parametrize(
    "files",
    [
        {"shop/cli.py": "import rich  # HIT"},
        {"shop/__init__.py": "import numpy"},
        {"shop/__init__.py": "def plot():\n    import shop.plots"},
        {"shop/__init__.py": "try:\n    import shop.plots\nexcept ImportError:\n    pass"},
        {"shop/__init__.py": "try:\n    import rich  # HIT\nexcept ImportError:\n    raise"},
        {"shop/cli.py": "try:\n    import rich\nexcept ImportError:\n    raise SystemExit('No.')"},
    ],
    ids=["command", "comes along", "function", "guard above", "raised again", "explained"],
)
def test_only_what_a_plain_install_loads_and_lacks_is_reported(project, files):
    base = {"shop/__init__.py": "", "shop/cli.py": "", "shop/plots.py": "import matplotlib"}
    project.write({"pyproject.toml": pyproject(LISTS), **base, **files})
    assert project.places(RULES) == marked(project)


def test_the_gate_sees_an_import_that_makes_an_optional_module_load(project):
    files = {"shop/__init__.py": "", "shop/cli.py": "", "shop/plots.py": "import matplotlib"}
    project.write({"pyproject.toml": pyproject(LISTS), **files}).commit()
    project.write({"shop/__init__.py": "import shop.plots"})
    assert project.places(RULES, "--since=HEAD") == ["shop/plots.py:1"]
