import pytest

from packs.python.sizes import family, groups
from support import lines_of


@pytest.mark.parametrize(
    ("name", "others", "reported"),
    [("utils", 400, True), ("_helpers", 400, True), ("utils", 800, False), ("tax", 400, False)],
)
def test_catch_all_module(project, name, others, reported):
    source = family("tax", 15) + family("mail", 15)
    project.write({"shop/__init__.py": lines_of(others), f"shop/{name}.py": source})
    findings = project.findings("--select", "catch-all-module")
    expected = [{"tax": 150, "mail": 150}] if reported else []
    assert [groups(finding) for finding in findings] == expected


def test_a_small_package_may_be_mostly_utils(project):
    project.write({"shop/__init__.py": "", "shop/utils.py": lines_of(99)})
    assert project.places("catch-all-module") == []
