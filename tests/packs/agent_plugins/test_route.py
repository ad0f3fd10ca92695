import io
import os
import sys

import pytest

from lintwell.core.model.errors import LintwellError
from lintwell.packs.agent_plugins.routing.embeddings import Embeddings
from packs.agent_plugins.builders import manifest, skill

FLOW = ["brainstorming", "writing-plans", "executing-plans", "verification-before-completion"]


def route(project, prompt, *flags):
    run = project.lintwell("route", prompt, "--format=json", *flags)
    assert run.status == 0, run.err
    return run.json


def names(rows):
    return [row["name"] for row in rows]


@pytest.mark.parametrize(
    ("prompt", "name", "kind"),
    [
        ("we are shipping to production today", "deploy", "skill"),
        ("polish my RESUMÉ", "resume", "skill"),
        ("migrating the database", "schema", "skill"),
        ("postgres has high latency", "tuning", "skill"),
        ("draft the release notes", "changelog", "command"),
        ("the server crashed, here is the trace", "bug-scout", "agent"),
        ("what does Sentry show?", "sentry", "mcp"),
    ],
)
def test_the_best_match(tools, prompt, name, kind):
    best = route(tools, prompt)["matches"][0]
    assert (best["name"], best["kind"]) == (name, kind)
    assert best["signals"]["keywords"]["reason"] in tools.lintwell("route", prompt).out


@pytest.mark.parametrize("prompt", ["what is the capital of Peru?", "write a list", "the", "???"])
def test_nothing_fits(tools, prompt):
    result = route(tools, prompt)
    assert (result["matches"], result["loadout"]) == ([], [])


def test_thresholds_and_disclaimers(tools):
    prompt = "look at the database schema, and at jobs"
    strict, balanced, chatty = (
        names(route(tools, prompt, "--threshold", name)["matches"])
        for name in ("strict", "balanced", "chatty")
    )
    assert strict == ["schema"] == balanced[:1]
    assert set(strict) < set(balanced) <= set(chatty)
    assert "deploy" not in chatty


def test_the_loadout_is_sized_and_in_the_order_of_the_work(tools):
    prompt = "ship a release, debug the crash, review slow queries and plan the schema migration"
    steps = route(tools, prompt, "--complexity=complex")["loadout"]
    assert names(steps)[:4] == ["schema", "tuning", "bug-scout", "deploy"]
    simple = route(tools, prompt, "--complexity=simple")["loadout"]
    assert len(simple) == 2
    assert any(step["alternatives"] for step in simple)


def test_an_owner_is_never_mixed_with_others(tools):
    tools.write(manifest("superpowers", "sp/"))
    for name in FLOW:
        tools.write(skill(name, "Helps with a feature.", root="sp/"))
    alone = route(tools, "plan the migration of the database schema for a feature")
    assert "writing-plans" in names(alone["matches"])
    assert {step["owner"] for step in alone["loadout"]} == {None}
    assert not any(set(step["alternatives"]) & set(FLOW) for step in alone["loadout"])
    assert names(route(tools, "brainstorm a feature")["loadout"]) == FLOW
    assert (
        names(route(tools, "ship it", "--pick", "superpowers:executing-plans")["loadout"]) == FLOW
    )


@pytest.mark.parametrize(
    ("skills", "fields", "source", "flow"),
    [
        ("zip zap", {"orchestration": {"canonical_flow": ["/p:zip", "zap"]}}, "H1", "zip zap"),
        ("verify-zip impl spec", {}, "H2, H3", "spec impl verify-zip"),
        ("phase-2-zip phase-10 phase-1 phase-x", {}, "H2, H5", "phase-1 phase-2-zip phase-10"),
        ("zip-pipeline init plan commit", {}, "H2, H4", None),
        ("init-zip plan commit", {}, None, "init-zip"),
    ],
)
def test_owners_are_detected(project, skills, fields, source, flow):
    project.write(manifest("p", **fields))
    for name in skills.split():
        project.write(skill(name))
    result = route(project, "zip")
    assert (result["owner"] and result["owner"]["source"]) == source
    assert names(result["loadout"]) == (flow or "zip-pipeline").split()


def test_users_add_owners_and_synonyms(tools):
    tools.configure("[route]\nowners.ours = ['schema', 'deploy']\nsynonyms = ['deploy yeet']")
    assert names(route(tools, "yeet")["loadout"]) == ["schema", "deploy"]


def test_a_vault_breaks_a_tie_but_never_qualifies_a_skill_alone(tools):
    notes = {
        "notes/concepts/Speed.md": "---\naliases: [sluggish]\n---\nSee [[Storage|the disks]].",
        "notes/concepts/storage.md": "[[skills/tuning]] and [[resume]], but not `[[schema]]`",
    }
    assert names(route(tools.write(notes), "sluggish database")["matches"]) == ["schema", "tuning"]
    best, _ = route(tools, "sluggish database", "--vault=notes")["matches"]
    assert (best["name"], best["signals"]["graph"]) == (
        "tuning",
        {"score": 0.4, "reason": "linked from [[speed]]"},
    )
    assert route(tools, "sluggish", "--vault=notes", "--threshold=chatty")["matches"] == []
    assert route(tools, "ship it", "--vault=notes") == route(tools, "ship it")


def test_in_follows_symlinks_and_writes_no_cache(tools, tmp_path, monkeypatch):
    (tmp_path / "home/skills").mkdir(parents=True)
    (tmp_path / "home/skills/deploy").symlink_to(tools.root / "skills/deploy")
    monkeypatch.chdir(tmp_path / "home")
    assert names(route(tools, "ship it", "--in", ".")["matches"]) == ["deploy"]
    assert names(route(tools, "sentry", "--in", tools.root)["matches"]) == ["sentry"]
    assert list(tmp_path.rglob(".lintwell_cache")) == []


@pytest.mark.parametrize(
    ("event", "lines"),
    [
        ('{"prompt": "ship to production"}', 1),
        ('{"prompt": "hi"}', 0),
        ('{"prompt": "/deploy"}', 0),
        ("[", 0),
    ],
)
def test_the_hook_prints_one_suggestion_or_nothing_and_never_blocks(
    tools, monkeypatch, event, lines
):
    for configuration, expected in (("", lines), ("broken = ", 0)):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(event.encode())))
        run = tools.configure(configuration).lintwell("route", "--hook")
        assert (run.status, len(run.lines), "`deploy`" in run.out) == (0, expected, bool(expected))


@pytest.mark.slow
def test_embeddings_find_what_shares_no_word(tools):
    try:
        Embeddings(None, None)
    except LintwellError:
        if not os.environ.get("CI"):
            pytest.skip("run `lintwell route --download-model`")
    prompt = "help me with my curriculum vitae for an employer"
    assert route(tools, prompt)["matches"] == []
    assert names(route(tools, prompt, "--semantic", "--threshold=chatty")["matches"])[0] == "resume"


@pytest.mark.slow
def test_without_the_model_nothing_is_downloaded(tools, tmp_path):
    nowhere = {"HF_HUB_CACHE": str(tmp_path / "empty")}
    run = tools.python("-m", "lintwell", "route", "ship", "--semantic", env=nowhere)
    assert (run.status, "--download-model" in run.err) == (2, True)
