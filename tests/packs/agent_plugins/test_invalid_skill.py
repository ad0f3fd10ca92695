import json
import re

import pytest

from packs.agent_plugins.parts import manifest, skill
from support import marked

PATH = "skills/deploy/SKILL.md"
GOOD = "name: deploy\ndescription: Ships it.\n"


@pytest.mark.parametrize(
    "frontmatter",
    [
        "name: ops:deploy\ndescription: Takes a <name> and a list<string>.\n",
        GOOD + "allowed-tools: Bash(git add *), Read\nmodel: opus\neffort: high\nversion: 1.0\n",
        GOOD + "argument-hint: [file] [line]\nallowed-tools: [Read, Grep]\nnext-years-key: 1\n",
        GOOD + "metadata: {version: 1.0, author: ops}\n",
        f"name: deploy\ndescription: >\n  {'é' * 1024}\n",
    ],
)
def test_valid_frontmatter(project, frontmatter):
    assert project.write({PATH: f"---\n{frontmatter}---\n"}).findings() == []


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# Deploy\n", 1, "no frontmatter"),
        (f"---\n{GOOD}", 1, "no closing"),
        ("---\nname: deploy\ndescription: Use when: shipping\n---", 3, "not valid YAML"),
        (f"---\n{GOOD}name: deploy\n---", 4, "twice"),
        ("---\nname: deploy\n---", 1, "`description` is missing"),
        ("---\nname: deploy\ndescription:\n---", 3, "is empty"),
        ("---\nname: deploy\ndescription: [a]\n---", 3, "must be text"),
        (f"---\nname: deploy\ndescription: {'a' * 1025}\n---", 3, "1,025 characters"),
        ("---\ndescription: Ships.\nname: de--ploy\n---", 3, "single hyphens"),
        ("---\ndescription: Ships.\nname: ship\n---", 3, "that of its folder"),
        (f"---\n{GOOD}allowed_tools: Read\n---", 4, "did you mean `allowed-tools`"),
        (f"---\n{GOOD}metadata: [a]\n---", 4, "map names to text"),
    ],
    ids=range(12),
)
def test_invalid_frontmatter(project, text, line, words):
    (finding,) = project.write({PATH: text}).configure("").findings(PATH)
    assert (finding["rule"], finding["line"]) == ("invalid-skill", line)
    assert words in finding["message"]


def test_which_skills_are_looked_at(project):
    live = [".claude/skills/a", "plugins/b/skills/b", "loose", "skills/group/c"]
    aside = ["skills/_archived/d", "tests/fixtures/skills/e", "template", "loose/shown/skills/f"]
    project.write({f"{folder}/SKILL.md": "" for folder in live + aside})
    assert project.places("LW6") == sorted(f"{folder}/SKILL.md:1" for folder in live)


def test_broken_references(project):
    body = """
        See [the list](references/list.md#top), [a folder](references/) and [a server](//host/a.md).
        [Gone](references/gone.md) HIT, but not `[code](code.md)` or [an app](app://a.md).

        A [link whose text
        is wrapped](wrapped.md) HIT

        | a | b |
        |---|---|
        | ![picture](gone.png) | HIT |

        By [label][l]; [a stand-in](path/to/file.md), [another](url), [built](out/report.html).

        [l]: labelled.md "HIT"

        ```sh
        "${CLAUDE_PLUGIN_ROOT}"/scripts/ship.sh ${CLAUDE_PLUGIN_ROOT}/scripts/${name}.sh
        python ${CLAUDE_PLUGIN_ROOT}/scripts/gone.py # HIT
        test -f ${CLAUDE_PLUGIN_ROOT}/local.json
        [not a link](nowhere.md)
        ```
        <!-- lintwell: ignore[broken-reference] -->
        [Accepted](accepted.md)
    """.replace("\n        ", "\n")
    hooks = '{"hooks": {"Stop": [\n{"command": "${CLAUDE_PLUGIN_ROOT}/hooks/HIT.sh"}]}}'
    project.write({**skill("deploy", body=body), "hooks/hooks.json": hooks, ".gitignore": "out/"})
    project.write({"skills/deploy/references/list.md": "", "scripts/ship.sh": ""})
    assert project.places("broken-reference") == marked(project)


def test_deleting_a_file_that_a_skill_links_to_fails_the_gate(project):
    project.write(
        {**skill("deploy", body="[List](list.txt)"), "skills/deploy/list.txt": ""}
    ).commit()
    (project.root / "skills/deploy/list.txt").unlink()
    assert (project.places("LW6", "--since=HEAD"), project.findings("--staged")) == (
        [f"{PATH}:5"],
        [],
    )
    project.git("add", "--all")
    assert project.places("LW6", "--staged") == [f"{PATH}:5"]


def test_trigger_overlap(project):
    folded = '>\n  Ships. Use for "deploy" and\n  "Go   HIT\n  live".'
    project.write(skill("deploy", folded) | skill("undo", """'Use for "go hit live".'  # HIT"""))
    project.write(
        skill("watch", 'Do not use for "deploy".') | skill("far", 'Use for "deploy".', root="b/")
    )
    assert project.places("trigger-overlap") == marked(project)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"skills": "./extra", "hooks": {"Stop": []}, "anything": 1}, None),
        ({"name": None}, "`name` is missing"),
        ({"author": "Ops"}, "`author` must be an object"),
        ({"commands": ["extra"]}, "must start with `./`"),
        ({"agents": "./../elsewhere"}, "must stay inside"),
        ({"skills": "./gone"}, "is not there"),
    ],
)
def test_plugin_manifests(project, fields, words):
    found = project.write({**manifest(**fields), "extra/notes.txt": ""}).findings()
    assert [words in finding["message"] for finding in found] == ([True] if words else [])


def test_marketplaces(project):
    entries = [
        {"name": "here", "source": "here"},
        {"name": "remote", "source": {"source": "github", "repo": "acme/remote"}},
        {"name": "here", "source": "./here", "category": "HIT"},
        {"name": "gone", "source": "./HIT"},
        {"name": "partial", "source": {"source": "git-subdir", "url": "HIT"}},
        {"name": "none", "category": "HIT"},
    ]
    head = '{"name": "shop", "owner": {"name": "Ops"}, "metadata": {"pluginRoot": "./plugins"},'
    text = head + '\t"plugins": [\n' + ",\n".join(map(json.dumps, entries)) + "]}"
    project.write({".claude-plugin/marketplace.json": text, "plugins/here/commands/go.md": ""})
    project.write({"plugins/here/.mcp.json": '{\n"HIT": 1,}'})
    assert project.places("invalid-plugin") == marked(project)


def test_a_servers_credentials_stay_out_of_the_cache(project):
    server = {"url": "https://a:sesame@db.invalid", "env": {"KEY": "sesame"}, "args": ["sesame"]}
    project.write({**manifest(), ".mcp.json": json.dumps({"mcpServers": {"db": server}})})
    assert project.report()["plugins"][0]["servers"] == ["db"]
    assert not any(
        b"sesame" in p.read_bytes() for p in (project.root / ".lintwell_cache").iterdir()
    )


def test_the_pack_costs_nothing_where_there_is_no_plugin(project):
    script = "import sys, lintwell.cli.main as m; m.main(['report']); print(*sys.modules)"
    loaded = project.write({"a.py": "a = 1", "README.md": ""}).python("-c", script).lines[-1]
    assert not re.findall(
        r"\S*(?:(?<!sheets)\.plugins|\.routing|tree_sitter|edn_format)\S*", loaded
    )
