"""The picker and the wizard, in a pseudo-terminal."""

import json
import os
import shlex
import sys
import tomllib

import pytest

from packs.agent_plugins.builders import manifest, skill

pexpect = pytest.importorskip("pexpect")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="it needs a pty")]

DOWN, UP, ENTER = "\x1b[B", "\x1b[A", "\r"
PROMPT = "plan the schema migration and ship a release"


def converse(project, arguments, *exchanges):
    """Wait for each text and type its keys. Return the status, the screen and standard output."""
    result = project.root.parent / "result"
    command = f"{shlex.join([sys.executable, '-m', 'lintwell', 'route', *arguments])} > {result}"
    env = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn("sh", ["-c", command], env=env, encoding="utf-8", dimensions=(40, 200))
    screen = ""
    for text, keys in exchanges:
        child.expect_exact(text)
        screen += child.before + child.after
        child.send(keys)
    screen += child.read()
    return child.wait(), screen, result.read_text()


def pick(project, *exchanges, prompt=PROMPT):
    flags = "--interactive", "--complexity=simple", "--format=json"
    status, screen, out = converse(project, [prompt, *flags], *exchanges)
    assert status == 0, screen
    document = json.loads(out)
    return [step["name"] for step in document["loadout"]], document["decision"]


def test_approving_each_step(tools):
    assert pick(tools, ("Back (quit)", ENTER), ("Step 2 of 2", ENTER)) == (
        ["schema", "deploy"],
        "approved",
    )


def test_an_alternative_and_going_back(tools):
    keys = ("Step 1", DOWN + ENTER), ("Step 2", UP + ENTER), ("Back (quit)", ENTER)
    assert pick(tools, *keys, ("Step 2", ENTER)) == (["schema", "deploy"], "approved")
    (first, second), decision = pick(tools, keys[0], ("Step 2", ENTER))
    assert (first != "schema", second, decision) == (True, "deploy", "changed")


@pytest.fixture
def garden(project):
    project.write(manifest("kit", "kit/", pipeline=True, canonical_flow=["sow", "reap"]))
    project.write(skill("sow", "Sow tomato seeds.", root="kit/") | skill("reap", root="kit/"))
    return project.write(manifest() | skill("water", "Water tomato plants."))


def test_an_owner_is_offered_whole_and_never_mixed(garden):
    prompt, owned = "water the tomato plants", ("Step 1", DOWN + ENTER)
    whole = pick(garden, owned, ("whole flow: sow -> reap", ENTER), prompt=prompt)
    assert whole == (["sow", "reap"], "changed")
    refused = pick(garden, owned, ("whole flow", UP + ENTER), ("Step 1", ENTER), prompt=prompt)
    assert refused == (["water"], "approved")
    assert pick(garden, owned, prompt="sow tomato seeds") == (["water"], "changed")


@pytest.mark.parametrize("keys", ["\x03", UP + ENTER])
def test_quitting_prints_and_saves_nothing(tools, keys):
    status, _, out = converse(tools, [PROMPT, "--interactive", "--save=a"], ("Back (quit)", keys))
    assert (status, out, (tools.root / ".lintwell").exists()) == (130, "", False)


@pytest.fixture
def unconfigured(tools):
    tools.write(manifest("kit", "kit/") | skill("coffee", root="../home/.claude/"))
    for name in ("design", "implement", "verify"):
        tools.write(skill(name, root="kit/"))
    settings = b"[tool.lintwell]\r\nfail-on = 'defect'  # Ours.\r\n\r\n[tool.other]\r\na = 1\r\n"
    return tools.write({"pyproject.toml": settings, "notes/concepts/tea.md": ""})


def test_the_wizard_shows_what_it_writes_and_a_second_run_changes_nothing(unconfigured):
    status, screen, _ = converse(
        unconfigured,
        ["--setup"],
        ("Search ~/.claude", UP + ENTER),
        ("Compare meanings", ENTER),
        ("Is kit one fixed flow (design -> implement -> verify)", DOWN + ENTER),
        ("linked notes", "note" + ENTER),
        ("has no concepts/", "s" + ENTER),
        ("How good", UP + ENTER),
        ("Keep a log", ENTER),
        ('+threshold = "strict"', ""),
        ("Write that to pyproject.toml?", ENTER),
    )
    assert status == 0
    for text in ("The vault has 1 note", "UserPromptSubmit", "-> changelog", 'Peru?" -> nothing'):
        assert text in screen
    written = (unconfigured.root / "pyproject.toml").read_bytes()
    assert b"# Ours.\r\n" in written
    route = {
        "folders": ["~/.claude"],
        "not-owners": ["kit"],
        "vault": "notes",
        "threshold": "strict",
    }
    assert tomllib.loads(written.decode())["tool"]["lintwell"]["route"] == route
    questions = "Search ~", "Compare meanings", "linked notes", "How good", "Keep a log"
    status, screen, _ = converse(unconfigured, ["--setup"], *((text, ENTER) for text in questions))
    assert (status, "need no change" in screen) == (0, True)
    assert (unconfigured.root / "pyproject.toml").read_bytes() == written


@pytest.mark.parametrize(("keys", "is_written"), [(ENTER, True), (DOWN + ENTER, False)])
def test_the_wizard_writes_only_with_consent(tools, keys, is_written):
    usual = [(text, ENTER) for text in ("Compare meanings", "linked notes", "How good")]
    converse(tools, ["--setup"], *usual, ("Keep a log", UP + ENTER), ("Write that", keys))
    path = tools.root / "lintwell.toml"
    assert (path.exists() and path.read_text()) == (is_written and "[route]\nlog = true\n")


@pytest.mark.parametrize("line", ['lintwell.exclude = ["a"]', 'lintwell = { exclude = ["a"] }'])
def test_the_wizard_never_changes_what_other_settings_mean(tools, line):
    tools.write({"pyproject.toml": f"[tool]\n{line}\nother.x = 1\n"})
    usual = [(text, ENTER) for text in ("Compare meanings", "linked notes", "How good")]
    status, screen, _ = converse(
        tools, ["--setup"], *usual, ("Keep a log", UP + ENTER), ("log = true", ENTER)
    )
    tool = tomllib.loads((tools.root / "pyproject.toml").read_text())["tool"]
    assert (status, tool["other"]) == (0, {"x": 1})
    assert "route" in tool["lintwell"] or "cannot be edited safely" in screen
