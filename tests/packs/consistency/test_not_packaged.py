import pytest

from packs.consistency.wheel_projects import CASES, MODULES

RULE = "not-packaged"


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_an_import_is_reported_if_the_wheel_lacks_its_module(project, case):
    lines = [list(MODULES).index(module) + 1 for module in case.left_out.split()]
    project.write(case.files)
    assert project.places(RULE) == [f"{case.root}shop/__init__.py:{line}" for line in lines]


def test_the_message_names_the_module_and_the_manifest(project):
    project.write({**CASES["setup.cfg find"].files, "shop/__init__.py": "import tools"})
    [finding] = project.findings("--select", RULE)
    assert finding["message"] == "`tools` is imported, but setup.cfg leaves it out of the wheel"


@pytest.mark.parametrize(
    "files",
    [
        {"shop/__init__.py": "try:\n    import tools\nexcept ImportError:\n    pass"},
        {"shop/__init__.py": "import typing\nif typing.TYPE_CHECKING:\n    import tools"},
        {"shop/__init__.py": "", "tools/__init__.py": "import single"},
    ],
    ids=["guarded", "for type checkers", "left out itself"],
)
def test_an_import_that_an_install_does_not_need_is_left_alone(project, files):
    project.write({**CASES["setup.cfg find"].files, **files})
    assert project.places(RULE) == []
