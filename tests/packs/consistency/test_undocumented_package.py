import pytest

from support import lines_of, marked


def test_undocumented_packages(project):
    for name, init in {"bare": "# HIT", "told": '"""Carts."""', "read": ""}.items():
        project.write({f"shop/{name}/__init__.py": init, f"shop/{name}/a.py": lines_of(1000)})
    others = ["shop/__init__.py", "shop/small/__init__.py", "README.md", "shop/read/README.md"]
    project.write(dict.fromkeys(others, ""))
    assert project.places("undocumented-package") == marked(project)


def test_the_projects_readme_documents_its_package_in_a_namespace(project):
    files = {"acme/__init__.py": "", "acme/shop/__init__.py": "", "acme/shop/a.py": lines_of(1000)}
    project.write({**files, "README.TXT": ""})
    assert project.places("undocumented-package") == ["acme/shop/__init__.py:1"]
    project.write({"pyproject.toml": '[project]\nname = "acme.shop"'})
    assert project.places("undocumented-package") == []


@pytest.mark.parametrize("readme", ["docs/README.md", "web/README.md", "web/api/shop/AGENTS.md"])
def test_a_readme_around_a_top_level_package_is_its_own(project, readme):
    project.write({"web/api/shop/__init__.py": "# HIT", "web/api/shop/a.py": lines_of(1000)})
    project.write({"web/api/main.py": "import shop"})
    assert project.places("undocumented-package") == marked(project)
    assert project.write({readme: ""}).places("undocumented-package") == []


def test_src_is_no_parent_package(project):
    files = {"src/shop/__init__.py": "", "src/shop/a.py": lines_of(1000)}
    project.write({**files, "main.py": "import src.shop"})
    assert project.places("undocumented-package") == ["src/shop/__init__.py:1"]
    assert project.write({"README.md": ""}).places("undocumented-package") == []


def test_the_root_readme_documents_the_only_distribution(project):
    files = {"python/shop/__init__.py": "", "python/shop/a.py": lines_of(1000), "README.md": ""}
    project.write({**files, "python/pyproject.toml": '[project]\nname = "shop"'})
    assert project.places("undocumented-package") == []
    project.write({"tools/pyproject.toml": '[project]\nname = "tools"'})
    assert project.places("undocumented-package") == ["python/shop/__init__.py:1"]


def test_a_subpackage_under_its_own_licence_is_a_copy(project):
    files = {"shop/__init__.py": '"""Carts."""', "shop/LICENSE": "", "shop/plot/__init__.py": ""}
    project.write({**files, "shop/plot/a/__init__.py": "", "shop/plot/a/b.py": lines_of(1000)})
    assert len(project.places("undocumented-package")) == 2
    assert project.write({"shop/plot/LICENSE.txt": ""}).places("undocumented-package") == []


@pytest.mark.parametrize(("holder", "findings"), [("(c) 2020 The Shop Team", 1), ("2012 Acme", 0)])
def test_a_subpackage_with_another_copyright_is_a_copy(project, holder, findings):
    files = {"shop/__init__.py": '"""Carts."""', "LICENSE": "Copyright 2024 Shop Team"}
    source = f"# Copyright {holder}\n{lines_of(1000)}"
    project.write({**files, "shop/plot/__init__.py": "", "shop/plot/a.py": source})
    assert len(project.places("undocumented-package")) == findings


def test_a_copyright_makes_no_copy_of_a_package_in_a_namespace(project):
    source = f"# Copyright 2024 Acme\n{lines_of(1000)}"
    project.write({"src/acme/shop/__init__.py": "# HIT", "src/acme/shop/a.py": source})
    assert project.places("undocumented-package") == marked(project)
