import pytest

from packs.python.sizes import function_chain, lines_by_group
from support import lines_of


@pytest.mark.parametrize(
    ("name", "other_lines", "is_reported"),
    [("utils", 400, True), ("_helpers", 400, True), ("utils", 800, False), ("tax", 400, False)],
)
def test_catch_all_module(project, name, other_lines, is_reported):
    source = function_chain("tax", 15) + function_chain("mail", 15)
    project.write({"shop/__init__.py": lines_of(other_lines), f"shop/{name}.py": source})
    findings = project.findings("--select", "catch-all-module")
    expected = [{"tax_0": 150, "mail_0": 150}] if is_reported else []
    assert [lines_by_group(finding) for finding in findings] == expected


def test_a_small_package_may_be_mostly_utils(project):
    project.write({"shop/__init__.py": "", "shop/utils.py": lines_of(99)})
    assert project.places("catch-all-module") == []


@pytest.mark.parametrize(
    ("others", "values"), [({}, []), ({"mail": 600}, [50]), ({"mail": 900, "post": 900}, [])]
)
def test_a_namespace_package_is_measured_across_its_members(project, others, values):
    for name, lines in {"common": 600, **others}.items():
        project.write(
            {
                f"packages/{name}/pyproject.toml": f"[project]\nname = 'acme-{name}'",
                f"packages/{name}/src/acme/send/{name}/__init__.py": lines_of(lines),
            }
        )
    assert [f["value"] for f in project.findings("--select", "catch-all-module")] == values
