"""The automatic fix for import-cycle."""

import pytest

from fixing import fixed


def test_a_cycle_is_broken(project):
    files = {
        "shop/__init__.py": "",
        "shop/a.py": "from shop import b\n\n\ndef f():\n    return b.g\n",
        "shop/b.py": "from shop import a\n\n\ndef g():\n    return a.f\n",
    }
    new = fixed(project, "import-cycle", files)
    assert sum(new[path] != files[path] for path in files) == 1
    assert project.places("import-cycle") == []
    assert project.python("-c", "import shop.a; shop.a.f()()").status == 0


def test_an_import_that_is_there_for_its_effect_stays(project):
    files = {"shop/__init__.py": "", "shop/a.py": "import shop.b\n", "shop/b.py": "import shop.a\n"}
    assert fixed(project, "import-cycle", files) == files


@pytest.mark.parametrize(
    "extra_files",
    [
        {"shop/b.py": "import shop.a\nprint()\ng = 1\n"},
        {"shop/b.py": "import shop.a\n@shop.register\ndef g(): ...\n"},
        {"shop/b.py": "import shop.a, shop.c\ng = 1\n", "shop/c.py": "import os\nos.x = 1\n"},
        {"shop/b.py": "import shop.a\ng = 1\ndef h():\n    global g\n    g = 2\n"},
        {"main.py": "import shop.a\nshop.b.g\n"},
    ],
)
def test_an_import_stays_if_others_could_tell_that_it_moved(project, extra_files):
    files = {
        "shop/__init__.py": "register = print\n",
        "shop/b.py": "g = 1\nimport shop.a\n",
    } | extra_files
    files["shop/a.py"] = "from shop.b import g\ndef f():\n    return g\n"
    assert fixed(project, "import-cycle", files) == files
