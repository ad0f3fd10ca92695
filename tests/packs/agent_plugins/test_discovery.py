import json
import re

from packs.agent_plugins.builders import manifest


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
    modules = re.findall(r"lintwell\.packs\.agent_plugins\S*", loaded)
    assert modules == ["lintwell.packs.agent_plugins", "lintwell.packs.agent_plugins.discovery"]
    assert not re.findall("tree_sitter|edn_format", loaded)
