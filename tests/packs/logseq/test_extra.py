import json

import pytest

FILES = {"page.html": "<img>", "source/misc/classes.edn": "{:classes {:a {}}}", "shop.py": "x = 1"}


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
