import json
import random
import re

import pytest

from packs.agent_plugins.builders import GATEWAY, chain, gateway, manifest, skill, workflow
from support import lines_of

PLUGIN = {
    **manifest(),
    **skill("a", 'Use for "go".', "## Phase 1: Go\nRun workflows/go.yaml.\n"),
    "skills/a/workflows/go.yaml": chain(12, forks=12, described=6, action="read_file", version="1"),
    **skill("b", 'Use for "go".', "## Phase 1: Go\n"),
    **workflow("b", chain(3, forks=2, version="2", definitions={"source": "acme/lib@v2"})),
    **skill("c"),
    **gateway("a", "c"),
}


def category_scores(report):
    return [category["score"] for category in report["scorecards"][-1]["categories"]]


def test_the_rubric_and_the_inventory(project):
    report = project.write(PLUGIN).report()
    assert (category_scores(report), report["score"], report["light"]) == (
        [67, 75, 75, 50],
        67.6,
        "yellow",
    )
    (plugin,) = report["plugins"]
    skills = [(row["coverage"], row["routed"]) for row in plugin["skills"]]
    assert skills == [("full", True), ("partial", False), ("none", True)]
    assert plugin["patterns"] == [{"signature": "action:1:s+f", "nodes": 14, "workflows": 2}]
    for kind in ("text", "markdown", "html"):
        shown = project.lintwell("report", "--format", kind).out
        for words in ("Plugin ops: 68/100", "mean complexity 8.0", "2 of 3 routed", "acme/lib@v2"):
            assert words in " ".join(shown.split())


@pytest.mark.parametrize(
    ("title", "fix"),
    [
        ("Add a route to b", gateway("a", "b", "c")),
        ("Leave the trigger", skill("b")),
        ("Give the workflows", workflow("b", chain(3, forks=2, version="1"))),
        (
            "Replace 12",
            {"skills/a/workflows/go.yaml": chain(12, forks=12, described=6, version="1")},
        ),
        (
            "Describe 6",
            {"skills/a/workflows/go.yaml": chain(12, forks=12, action="read_file", version="1")},
        ),
        (
            "Split 1",
            {
                "skills/a/workflows/go.yaml": chain(
                    12, forks=9, described=6, action="read_file", version="1"
                )
            },
        ),
    ],
)
def test_a_fix_brings_the_promised_gain(project, title, fix):
    before = project.write(PLUGIN).report()
    (advice,) = [item for item in before["recommendations"] if item["title"].startswith(title)]
    assert project.write(fix).report()["score"] - before["score"] == pytest.approx(advice["gain"])


@pytest.mark.parametrize("path", PLUGIN)
def test_breaking_a_file_never_improves_the_result(project, path):
    before, text = project.write(PLUGIN).report()["score"], PLUGIN[path]
    cuts = random.Random(0).sample(range(len(text)), 5) if "workflow" in path else []
    for damaged in (
        b"",
        b"\xff",
        b"{[",
        *(text[:cut].encode() for cut in cuts if "done:" not in text[:cut]),
    ):
        after = project.write({path: damaged}).report()
        assert after["score"] <= before
        assert path in {
            f["path"]
            for f in after["findings"]
            if f["code"] in ("LW001", "LW601", "LW602", "LW604")
        }


def test_plain_skills_are_normal(project):
    report = project.write(skill("a", root=".claude/")).report()
    assert (report["score"], report["findings"], report["recommendations"]) == (None, [], [])
    assert (report["scorecards"][0]["score"], category_scores(report)) == (47.5, [0, 50, 100, 50])
    assert project.write({"a.py": "a = 1"}).report()["score"] == 100


@pytest.mark.parametrize("kind", ["text", "markdown", "html"])
@pytest.mark.parametrize("others", [{}, manifest("far", "plugins/far/")])
def test_plain_skills_are_shown_without_a_score(project, kind, others):
    project.write({**skill("a", root=".claude/"), **others})
    shown = project.lintwell("report", "--full", "--format", kind).out
    assert "no score" in shown
    assert not re.search(r"48/100|[ >]48[ <]|completeness", shown)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("skills/b/workflow.yaml", "on_success: done", "on_success: dnoe"),
        ("skills/b/workflow.yaml", "start_node: n0", "start_node: gone"),
        ("skills/a/workflows/go.yaml", "on_success: n3", "on_success: n33"),
        (".claude-plugin/plugin.json", "}", ""),
        ("skills/c/SKILL.md", "description: Does a job.", ""),
    ],
)
def test_repairing_a_file_brings_the_promised_gain(project, path, old, new):
    whole = project.write(PLUGIN).report()
    broken = project.write({path: PLUGIN[path].replace(old, new)}).report()
    (advice,) = [item for item in broken["recommendations"] if "invalid-" in str(item["rules"])]
    assert 0 < advice["gain"] == pytest.approx(whole["score"] - broken["score"])


def test_a_workflow_that_cannot_be_read_is_taken_to_be_like_the_others(project):
    files = {**skill("a"), **skill("b"), **workflow("a", chain(4, described=3))}
    broken = project.write({**files, **workflow("b", "{[")}).report()
    assert [row["described"] for row in broken["plugins"][0]["workflows"]] == [75, None]
    whole = project.write(workflow("b", chain(4, described=3))).report()
    assert broken["recommendations"][0]["gain"] == pytest.approx(whole["score"] - broken["score"])


def test_the_worst_workflows_come_first(project):
    texts = {
        "simple": chain(2),
        "forked": chain(4, forks=3),
        "typo": chain(2).replace("on_success: done", "on_success: dnoe"),
        "unread": "{[",
    }
    for name, text in texts.items():
        project.write({**skill(name), **workflow(name, text)})
    table = project.lintwell("report", "--full").out.partition("\nWorkflow ")[2]
    assert [line.split() for line in table.splitlines()[1:5]] == [
        ["typo", "2", "1", "2", "broken", "100%", "0"],
        ["unread", "-", "-", "-", "broken", "-", "-"],
        ["forked", "4", "1", "4", "4", "100%", "0"],
        ["simple", "2", "1", "2", "1", "100%", "0"],
    ]


def test_the_scorecard_with_the_most_lines_gives_the_score(project):
    assert project.write({**PLUGIN, "a.py": "a = 1"}).report()["score"] == 67.6
    report = project.write({"a.py": lines_of(400)}).report()
    assert (report["score"], [card["kind"] for card in report["scorecards"]]) == (
        100,
        ["python", "plugin"],
    )
    assert {item["gain"] for item in report["recommendations"]} == {0}


def test_the_portfolio_counts_the_lines_that_the_report_does(project):
    project.write({**PLUGIN, "a.py": lines_of(7)})
    report = project.report()
    lines = report["plugins"][0]["lines"] + 7
    assert f" {lines} source lines" in project.lintwell("report").out
    project.write({"saved.json": json.dumps(report)})
    (row,) = project.lintwell("portfolio", "--format=json", "saved.json").json["repositories"]
    assert row["sloc"] == lines


def test_each_plugin_has_a_scorecard(project):
    entries = [f'{{"name": "{n}", "source": "./", "skills": ["./skills/{n}"]}}' for n in "ab"]
    listing = f'{{"name": "shop", "owner": {{"name": "Ops"}}, "plugins": [{", ".join(entries)}]}}'
    project.write({".claude-plugin/marketplace.json": listing, **skill("a"), **skill("b")})
    project.write(manifest("far", "plugins/far/")).configure("")
    assert [card["name"] for card in project.report()["scorecards"]] == ["a", "b", "far"]
    assert [card["name"] for card in project.report("plugins/far")["scorecards"]] == ["far"]


def test_the_gate_the_baseline_and_the_trend(project):
    project.write(PLUGIN).commit()
    assert project.lintwell("baseline").status == project.lintwell("check").status == 0
    project.write({GATEWAY: "# Moved down.\n" + gateway("a", "gone")[GATEWAY]})
    for flags in ([], ["--since=HEAD"]):
        assert [f["rule"] for f in project.findings(*flags)] == ["dead-route", "unrouted-skill"]
    trend = project.commit().lintwell("trend", "--format=json").json
    assert (trend["verdict"], trend["samples"][0]["score"]) == ("regressed", 67.6)
