def test_empty_module(project):
    project.write(
        {
            "shop/__init__.py": "",
            "shop/apps.py": "A = 1",
            "shop/models.py": "",
            "shop/notes.py": '"""Notes."""  # hit\nfrom __future__ import annotations\npass',
            "shop/alias.py": "from shop.apps import *",
            "conftest.py": "",
        }
    )
    assert project.places("empty-module") == project.marked()
