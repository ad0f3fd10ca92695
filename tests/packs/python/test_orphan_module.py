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
