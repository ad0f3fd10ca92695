"""Saved loadouts, the catalog and the log."""

import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from lintwell.packs.agent_plugins.routing.log import log_path
from packs.agent_plugins.builders import manifest, skill

PROMPT = "plan the schema migration and ship a release"


def as_json(project, *flags):
    run = project.lintwell("route", *flags, "--format=json")
    assert run.status == 0, run.err
    return run.json


def names(document):
    return [step["name"] for step in document["loadout"]]


def test_a_saved_loadout_comes_back_and_says_what_has_gone(tools):
    saved = names(as_json(tools, PROMPT, "--save", "release"))
    assert {"schema", "deploy"} <= set(saved)
    assert names(as_json(tools, "--template", "release")) == saved
    shutil.rmtree(tools.root / "skills/deploy")
    tools.write(manifest("other", "other/") | skill("deploy", root="other/"))
    assert as_json(tools, "--template", "release")["missing"] == ["deploy"]
    assert "Gone since it was saved: deploy." in tools.lintwell("route", "--template=release").out
    assert "replaced" in tools.lintwell("route", PROMPT, "--save", "release").err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--save", "a"], "give the prompt"),
        (["--catalog", "--interactive"], "give the prompt"),
        ([PROMPT, "--save", "../a"], "a loadout's name"),
        (["capital of Peru", "--save", "a"], "no loadout to save"),
        (["--template", "relase"], "'release'"),
        (["--template", "torn"], "torn.json is not a saved loadout"),
        (["--template", "release"], "has format 2"),
        (["--feedback", "good"], "log = true"),
        ([PROMPT, "--interactive"], "needs a terminal"),
        (["--setup"], "needs a terminal"),
    ],
)
def test_mistakes_are_named(tools, flags, cause):
    tools.write({".lintwell/loadouts/release.json": '{"format": 2}'})
    run = tools.write({".lintwell/loadouts/torn.json": "{"}).lintwell("route", *flags)
    assert run.status == 2
    assert cause in run.err


def test_the_catalog(tools):
    tools.write(manifest() | manifest("kit", "kit/", pipeline=True))
    tools.write(skill("sow", "Sow.\ndisable-model-invocation: true", root="kit/"))
    kit, ops = as_json(tools, "--catalog")["plugins"]
    assert [(t["name"], t["owner"], t["model_invocable"]) for t in kit["targets"]] == [
        ("sow", "kit", False)
    ]
    assert {target["kind"] for target in ops["targets"]} == {"skill", "command", "agent", "mcp"}
    lines = tools.lintwell("route", "--catalog").lines
    assert lines[:4] == [
        "kit, a pipeline owner: sow",
        "  sow (skill, only by name) Sow.",
        "",
        "ops",
    ]


def test_the_setting_folders_adds_to_the_project(tools, tmp_path):
    tools.write(skill("coffee", root="../home/.claude/"))
    tools.configure('route.folders = ["~/.claude", "~/elsewhere"]')
    assert {"coffee", "deploy"} < set(tools.lintwell("route", "--catalog").out.split())


def test_the_log_is_off_until_it_is_switched_on(tools):
    as_json(tools, PROMPT)
    assert not Path(log_path()).exists()
    assert tools.lintwell("route", "--stats").out.startswith("The log is off")


def test_statistics(tools):
    tools.configure("route.log = true")
    as_json(tools, "polish my resume, Zanzibar")
    as_json(tools, "--feedback", "good")
    as_json(tools, "--feedback", "bad")
    as_json(tools, "polish my resume, Zanzibar", "--pick", "deploy", "--complexity=simple")
    stats = as_json(tools, "--stats")
    rows = {row.pop("name"): list(row.values()) for row in stats["skills"]}
    assert rows == {"demo:resume": [2, 1, 0, 1], "demo:deploy": [0, 1, 0, 0]}
    assert "demo:schema" in stats["never_used"]
    assert stats["days"] == {str(date.today()): 2}
    assert f"{date.today():%a} {'. ' * 11}#" in tools.lintwell("route", "--stats").lines
    assert "anzibar" not in Path(log_path()).read_text()


def test_two_writers_and_a_torn_line(tools):
    Path(log_path()).parent.mkdir(parents=True)
    Path(log_path()).write_text('{"format": 2}\n{"format": 1, "ti')
    script = (
        "from lintwell.packs.agent_plugins.routing.log import append_record\n"
        f"for _ in range(300): append_record({str(tools.root)!r}, 'hook', suggested=['a' * 5000])\n"
        "append_record('/another/project', 'hook', suggested=['b'])"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    run = tools.lintwell("route", "--stats", "--format=json")
    assert [row["suggested"] for row in json.loads(run.out)["skills"]] == [600]
    assert "skipped 2 lines" in run.err
