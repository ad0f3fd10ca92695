import json
import sys

import pytest

FILES = {"page.html": "<img>", "source/misc/classes.edn": "{:classes {:a {}}}", "shop.py": "x = 1"}


@pytest.fixture
def uninstall(monkeypatch):
    def hide():
        for library in ("edn_format", "tinycss2"):
            monkeypatch.setitem(sys.modules, library, None)

    return hide


def test_the_ui_pack_is_off_until_it_is_selected(project):
    project.write({"page.html": "<img>", "broken.jsx": "<a><b></a>"})
    assert project.lintwell("check", "page.html", "broken.jsx") == (0, "", "")
    assert "2 web files (select LW7)" in project.report()["not_measured"]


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


@pytest.mark.parametrize("flags", [["--prune"], []])
def test_a_baseline_without_an_extra_keeps_its_entries(project, uninstall, flags):
    project.write(FILES).lintwell("baseline")
    baseline = project.root / ".lintwell-baseline.json"
    before = json.loads(baseline.read_text())
    uninstall()
    assert "kept the entries of template-" in project.lintwell("baseline", *flags).err
    assert before["findings"]
    assert json.loads(baseline.read_text()) == before


def test_a_project_without_templates_is_not_asked_to_adopt_their_rules(project):
    empty = '{"format": 1, "rules": ["docs-drift"], "findings": []}'
    project.write({"README.md": "Text", ".lintwell-baseline.json": empty})
    assert "template-" not in project.lintwell("check").err


@pytest.mark.parametrize(
    ("source", "in_workflow"),
    [
        ("https://github.com/example/lintwell@v1", "extras: logseq"),
        ("https://example.invalid/lintwell@v1", '"lintwell[logseq] @ git+https://example.invalid'),
    ],
)
def test_init_installs_the_extras_that_the_project_needs(project, source, in_workflow):
    out = project.write(FILES).lintwell("init", "--dry-run", "--source", source).out
    assert 'additional_dependencies: [".[logseq]"]' in out
    assert in_workflow in out
