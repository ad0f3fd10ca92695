import json
import re

from packs.agent_plugins.builders import manifest, skill


def test_archived_and_sample_skills_are_skipped(project):
    checked = [".claude/skills/a", "plugins/b/skills/b", "loose", "skills/group/c"]
    skipped = ["skills/_archived/d", "tests/fixtures/skills/e", "template", "loose/shown/skills/f"]
    project.write({f"{folder}/SKILL.md": "" for folder in checked + skipped})
    assert project.places("LW6") == sorted(f"{folder}/SKILL.md:1" for folder in checked)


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
    modules = re.findall(r"lintwell\.packs\.agent_plugins\.(\S+)", loaded)
    assert set(modules) - {"declaration"} == {"discovery"}
    assert not re.findall("tree_sitter|edn_format", loaded)


def test_hooks_that_claude_code_does_not_read_may_have_any_shape(project):
    for root in (".claude/", "cursor/", "both/", "plain/"):
        project.write(skill("a", root=root) | {f"{root}hooks/hooks.json": "{}"})
    project.write({f"{root}/.cursor-plugin/plugin.json": "{}" for root in ("cursor", "both")})
    project.write(manifest(root="both/"))
    expected = ["both/hooks/hooks.json:1", "plain/hooks/hooks.json:1"]
    assert project.places("invalid-plugin") == expected


def test_a_command_that_an_object_names_is_found(project):
    project.write(manifest(commands={"go": {"source": "./docs/go.md"}}))
    project.write({"docs/go.md": "See [this](gone.md)."})
    assert project.places("broken-reference") == ["docs/go.md:1"]
