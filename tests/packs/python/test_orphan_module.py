import pytest

from support import notebook


def test_orphan_module(project):
    project.write(
        {
            "pyproject.toml": "project.scripts.shop = 'shop.cli:main'",
            "shop/__init__.py": "BACKEND = 'shop.mail.Backend'\ndef f():\n    from . import late",
            "setup.cfg": "[options.entry_points]\nconsole_scripts =\n  a = shop.named:main",
            "shop/named.py": "",
            "shop/dead.py": "import shop.dead  # hit",
            "tests/test_used.py": "import shop.tested",
            "shop/tool.py": "if __name__ == '__main__': ...",
            **dict.fromkeys(["shop/cli.py", "shop/mail.py", "shop/late.py", "shop/tested.py"], ""),
            **dict.fromkeys(["shop/admin.py", "shop/__main__.py", "setup.py", "docs/conf.py"], ""),
        }
    )
    assert project.places("orphan-module") == project.marked()


APPLICATION = {"pyproject.toml": "project.scripts.shop = 'shop.cli:main'", "shop/__init__.py": ""}
LOADERS = {
    "a prefix": ("shop/cli.py", "def main(name): load(f'shop.formats.{name}')"),
    "a package's path": ("shop/cli.py", "from shop import formats\nscan(formats.__path__)"),
    "its own package": ("shop/formats/__init__.py", "def get(n): import_module(n, __name__)"),
    "a package in a setting": ("app.yaml", "formats: shop.formats"),
    "a command": ("Makefile", "run:\n\tpython -m shop.formats.csv"),
    "a file name": ("run.sh", "python shop/formats/csv.py"),
    "a spelled name": ("shop/cli.py", "def main(n='csv'): import_module(find(n))"),
    "a web server": ("shop/formats/csv.py", "application = make()"),
    "a framework": ("shop/formats/csv.py", "from cms import pool\n@pool.register\nclass A: ..."),
    "a notebook's shell line": ("a.ipynb", notebook("!python -m shop.formats.csv")),
    "keep": ("lintwell.toml", "rules.dead-code.keep = ['shop.formats.*']"),
}


@pytest.mark.parametrize(("path", "text"), LOADERS.values(), ids=LOADERS)
def test_a_module_that_is_loaded_is_no_orphan(project, path, text):
    modules = dict.fromkeys(["shop/cli.py", "shop/formats/__init__.py", "shop/formats/csv.py"], "")
    project.write({**APPLICATION, **modules, "shop/old.py": "X = 1  # hit", path: text})
    assert project.places("orphan-module") == project.marked()


def test_many_unimported_modules_side_by_side_are_plugins(project):
    plugins = dict.fromkeys([f"shop/engines/{name}.py" for name in "abc"], "")
    project.write({**APPLICATION, **plugins, "shop/cli.py": "def main(n): import_module(n)"})
    assert project.places("orphan-module") == []
    project.write({"shop/cli.py": ""})
    assert len(project.places("orphan-module")) == len(plugins)


def test_only_the_private_modules_of_a_library_can_be_orphans(project):
    project.write({"pyproject.toml": "project.name = 'shop'", "shop/__init__.py": ""})
    project.write({"shop/cart.py": "", "shop/_old.py": "X = 1  # hit"})
    assert project.places("orphan-module") == project.marked()


def test_the_gate_tells_that_a_change_left_a_module_unused(project):
    project.write({**APPLICATION, "shop/cli.py": "from . import cart", "shop/cart.py": ""}).commit()
    project.write({"shop/cli.py": ""}).git("add", "-A")
    assert project.places("orphan-module", "--staged") == ["shop/cart.py:1"]
