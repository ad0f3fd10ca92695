FILES = {"page.html": "<img>", "source/misc/classes.edn": "{:classes {:a {}}}", "shop.py": "x = 1"}


def test_without_the_extras_the_report_says_how_to_get_them(project, uninstall):
    uninstall()
    report = project.write(FILES).report()
    assert report["not_measured"][:2] == [
        "1 Logseq template file (pip install 'lintwell[logseq]')",
        "1 web file (pip install 'lintwell[ui]' and select LW7)",
    ]
    assert [card["kind"] for card in report["scorecards"]] == ["python"]
    assert "lintwell[logseq]" in project.lintwell("doctor").out


def test_a_check_never_passes_in_silence_for_want_of_an_extra(project, uninstall):
    uninstall()
    project.write(FILES)
    note = "note: not checked: 1 Logseq template file (pip install 'lintwell[logseq]')\n"
    assert project.lintwell("check") == (0, "", note)
    assert project.lintwell("check", "shop.py") == (0, "", "")
    error = "lintwell: error: cannot check 1 web file (pip install 'lintwell[ui]')\n"
    assert project.lintwell("check", "--select", "LW7") == (2, "", error)
