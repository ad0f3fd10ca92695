import json

import pytest

from packs.agent_plugins.builders import manifest
from support import marked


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
    findings = project.write({**manifest(**fields), "extra/notes.txt": ""}).findings()
    assert [words in finding["message"] for finding in findings] == ([True] if words else [])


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
