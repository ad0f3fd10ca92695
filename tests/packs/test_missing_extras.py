import pytest

IN_CLONE = "in your clone of lintwell"
FILES = {"page.html": "<img>", "source/misc/classes.edn": "{:classes {:a {}}}", "shop.py": "x = 1"}


@pytest.fixture(autouse=True)
def from_an_index(installed_from):
    installed_from(None)


def test_without_the_extras_the_report_says_how_to_get_them(project, uninstall):
    uninstall()
    report = project.write(FILES).report()
    assert report["not_measured"][:2] == [
        f"1 Logseq template file (pip install '.[logseq]' {IN_CLONE})",
        f"1 web file (pip install '.[ui]' {IN_CLONE} and select LW7)",
    ]
    assert [card["kind"] for card in report["scorecards"]] == ["python"]
    assert "'.[logseq]'" in project.lintwell("doctor").out


def test_a_check_never_passes_in_silence_for_want_of_an_extra(project, uninstall):
    uninstall()
    project.write(FILES)
    note = f"note: not checked: 1 Logseq template file (pip install '.[logseq]' {IN_CLONE})\n"
    assert project.lintwell("check") == (0, "", note)
    assert project.lintwell("check", "shop.py") == (0, "", "")
    error = f"lintwell: error: cannot check 1 web file (pip install '.[ui]' {IN_CLONE})\n"
    assert project.lintwell("check", "--select", "LW7") == (2, "", error)


@pytest.mark.parametrize(
    ("record", "command"),
    [
        (None, f"pip install '.[ui]' {IN_CLONE}"),
        ({"url": "file:///src", "dir_info": {}}, "pip install 'lintwell[ui] @ file:///src'"),
        ({"url": "file:///a", "dir_info": {"editable": True}}, "pip install -e 'file:///a[ui]'"),
        (
            {"url": "https://example.invalid/lw.git", "vcs_info": {"commit_id": "abc"}},
            "pip install 'lintwell[ui] @ git+https://example.invalid/lw.git@abc'",
        ),
    ],
)
def test_the_advice_names_the_source_of_this_copy(
    project, uninstall, installed_from, record, command
):
    uninstall()
    installed_from(record)
    assert command in project.write(FILES).lintwell("check", "--select", "LW7").err
    assert command in project.lintwell("explain", "LW701").out
