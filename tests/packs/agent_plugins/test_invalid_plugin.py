import json

import pytest

from packs.agent_plugins.builders import manifest
from support import marked

RUN = {"type": "command", "command": "echo"}
GO = {"command": "gopls", "extensionToLanguage": {".go": "go"}}
OPTION = {"type": "string", "title": "Token", "description": "For the API."}
MONITOR = {"name": "log", "command": "tail -F log", "description": "Errors"}
PARTS = {
    "extra/notes.md": "",
    "extra/hooks.json": '{"hooks": {}}',
    "hooks/hooks.json": '{"hooks": {}}',
}


def on(event, **handler):
    return {event: [{"hooks": [handler]}]}


def assert_reports(project, words, kind="defect"):
    """Assert that there is one finding with these words, or none if they are None."""
    findings = project.findings()
    found = [
        (f["kind"], words if words and words in f["message"] else f)
        for f in findings
        if f["rule"] in ("invalid-plugin", "internal-error")
    ]
    assert found == ([(kind, words)] if words else [])


def marketplace(*entries, **more):
    fields = {"name": "shop", "owner": {"name": "Ops"}, "plugins": entries, **more}
    return {".claude-plugin/marketplace.json": json.dumps(fields)}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"skills": ["./extra", "."], "hooks": {"Stop": []}, "anything": 1}, None),
        ({"authors": [], "devDependencies": {}, "metadata": 1, "experimental": 1}, None),
        ({"name": None}, "`name` is missing"),
        ({"name": "my tools"}, "lower-case words"),
        ({"name": "@acme/tools"}, "lower-case words"),
        ({"author": "Ops"}, "`author` must be an object"),
        ({"author": {"email": "a@b.invalid"}}, "with a `name`"),
        ({"author": {"name": "Ops", "url": 1}}, "`url` must be text"),
        ({"version": None}, "`version` must be text"),
        ({"keywords": [1]}, "a list of texts"),
        ({"homepage": "example.invalid"}, "a whole address"),
        ({"homepage": "https://example.invalid", "repository": "acme/tools"}, None),
        ({"defaultEnabled": "false"}, "`true` or `false`"),
        ({"mcp_servers": {}}, "did you mean `mcpServers`"),
        ({"agent": "./extra/notes.md"}, "did you mean `agents`"),
        ({"comamnds": "./extra"}, "did you mean `commands`"),
        ({"skill": "mine", "skills": "./extra"}, None),
        ({"commands": ["./a\0b/c.md"]}, "is not there"),
        ({"commands": ["extra"]}, "must start with `./`"),
        ({"commands": "."}, "must start with `./`"),
        ({"commands": "${CLAUDE_PLUGIN_ROOT}/extra"}, "must start with `./`"),
        ({"commands": [{"name": "go"}]}, "must be a path"),
        ({"commands": {"a": {"source": "./extra/notes.md"}, "b": {"content": "Go."}}}, None),
        ({"commands": {"a": "./extra/notes.md"}}, "either `source` or `content`"),
        ({"commands": {"a": {"source": "./extra", "content": ""}}}, "either `source`"),
        ({"commands": {"a": {"source": "./gone.md"}}}, "is not there"),
        ({"commands": {"a": {"content": "Go.", "allowedTools": "Bash"}}}, "a list of texts"),
        ({"agents": ["./extra/notes.md"], "outputStyles": "./extra/"}, None),
        ({"agents": "./../elsewhere"}, "must stay inside"),
        ({"agents": ["./extra"]}, "must be a .md file"),
        ({"agents": {"a": "./extra/notes.md"}}, "must be a path"),
        ({"skills": "./gone"}, "is not there"),
        ({"skills": "./extra/notes.md"}, "is a file"),
        ({"experimental": {"themes": "./gone"}}, "is not there"),
        ({"hooks": ["./extra/hooks.json", on("Stop", **RUN)]}, None),
        ({"hooks": "./hooks/"}, "must be a .json file"),
        ({"hooks": ["././hooks//hooks.json"]}, "loads by itself"),
        ({"hooks": ["./extra/hooks.json"] * 2}, "already listed"),
        ({"hooks": {"hooks": on("Stop", **RUN)}}, "directly under `hooks`"),
        ({"hooks": [{"event": "Stop", "command": "echo"}]}, "listed by event"),
        ({"hooks": {"on-open": "./open.sh"}}, "must be an event"),
        ({"mcpServers": ["https://a.invalid/a.mcpb", "https://a.invalid/a.dxt"]}, None),
        ({"mcpServers": "./dist/a.mcpb"}, None),
        ({"mcpServers": "./gone.mcpb"}, "is not there"),
        ({"mcpServers": "https://a.invalid/mcp"}, "names an address"),
        ({"skills": "https://a.invalid/a.mcpb"}, "names an address"),
        ({"mcpServers": {"db": {"args": []}}}, "needs `command`"),
        ({"lspServers": {"go": GO | {"newer": 1}}}, None),
        ({"lspServers": {"go": {"command": "gopls"}}}, "needs `extensionToLanguage`"),
        ({"experimental": {"monitors": [MONITOR]}}, None),
        ({"monitors": [{"name": "log"}]}, "needs `command` and `description`"),
        ({"dependencies": ["a", "b@shop", {"name": "c", "version": "~2.1"}]}, None),
        ({"dependencies": {"a": "^1"}}, "must be a list"),
        ({"dependencies": ["a>=1"]}, "a dependency must be"),
        ({"dependencies": [{"name": "a", "version": 1}]}, "`version` must be text"),
        ({"userConfig": {"token": OPTION | {"type": "color", "newer": 1}}}, None),
        ({"userConfig": {"api-token": OPTION}}, "letters, digits and `_`"),
        ({"userConfig": {"token": {"description": ""}}}, "needs `type` and `title`"),
        ({"userConfig": {"token": OPTION | {"type": "integer"}}}, "did you mean `number`"),
        ({"userConfig": {"token": OPTION | {"enum": ["a"]}}}, "did you mean `options`"),
        ({"userConfig": {"token": OPTION | {"default": None}}}, "`default` must be"),
        ({"channels": [{"server": "chat", "userConfig": {"token": OPTION}}]}, None),
        ({"channels": [{"displayName": "Chat"}]}, "needs `server`"),
    ],
)
def test_plugin_manifests(project, fields, words):
    assert_reports(project.write(manifest(**fields) | PARTS), words)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "Release_Tools"}, "for claude.ai"),
        ({"hooks": on("on-open", **RUN)}, "not named like an event"),
        ({"commands": "./extra"}, "replaces the folder commands/"),
        ({"commands": ["./extra", "./commands/go.md"]}, None),
    ],
)
def test_what_may_still_work_is_advice(project, fields, words):
    project.write(manifest(**fields) | PARTS | {"commands/go.md": ""})
    assert_reports(project, words, "advice")


@pytest.mark.parametrize(
    ("hooks", "words"),
    [
        (on("PreToolUse", **RUN, timeout=0.5, newer=1, **{"if": "Bash(git *)"}), None),
        (on("PreModelCall", type="prompt", prompt="Safe?", **{"if": "Bash"}), None),
        (on("Stop", type="wasm", args={}), None),
        ([], "must be an object"),
        (on("preToolUse", **RUN), "did you mean `PreToolUse`"),
        (on("session_start", **RUN), "did you mean `SessionStart`"),
        (on("PostToolUsed", **RUN), "did you mean `PostToolUse`"),
        ({"Stop": {"hooks": [RUN]}}, "a list of matchers"),
        ({"Stop": [RUN]}, "needs `hooks`"),
        ({"Stop": [{"hook": [RUN]}]}, "did you mean `hooks`"),
        ({"Stop": [{"matcher": ["Bash"], "hooks": []}]}, "`matcher` must be text"),
        ({"Stop": [{"hooks": ["./stop.sh"]}]}, "must be an object with `type`"),
        (on("Stop", command="echo"), "needs `type`"),
        (on("Stop", type="script", command="echo"), "did you mean `command`"),
        (on("Stop", type="command", args=["echo"]), "needs `command`"),
        (on("Stop", type="command", command=["echo"]), "`command` must be text"),
        (on("Stop", type="mcp_tool", server="db"), "needs `tool`"),
        (on("Stop", **RUN, timeout="5"), "a number above 0"),
        (on("Stop", **RUN, **{"if": "Bash"}), "never runs"),
        (on("SessionStart", type="prompt", prompt="Hello"), "does not run"),
        (on("SessionEnd", type="http", url="https://a.invalid"), None),
        (on("Stop", type="command", command="echo ${user_config.a}"), "a shell runs"),
        (on("Stop", type="command", command="${user_config.a}", args=[]), None),
    ],
)
def test_hooks(project, hooks, words):
    project.write(manifest() | {"hooks/hooks.json": json.dumps({"hooks": hooks})})
    assert_reports(project, words)


@pytest.mark.parametrize(
    ("path", "content", "words"),
    [
        ("hooks/hooks.json", on("Stop", **RUN), "events inside"),
        ("hooks/hooks.json", [], "events inside"),
        ("hooks/hooks.json", {"modules": ["./mod.ts"]}, None),
        (".mcp.json", {"$schema": "", "db": {"command": "db"}, "server": {"command": "a"}}, None),
        (".mcp.json", {"a": {"type": "streamable-http", "url": ""}, "b": {"type": "sdk"}}, None),
        (".mcp.json", {"mcpServers": {"db": {"url": "https://a.invalid"}}}, "needs a `type`"),
        (".mcp.json", {"mcpServers": {"command": "db", "args": []}}, "each server's name"),
        (".mcp.json", {"mcpServers": []}, "each server's name"),
        (".mcp.json", {"servers": {"db": {"command": "db"}}}, "did you mean `mcpServers`"),
        (".mcp.json", {"db": {"type": "http"}}, "needs `url`"),
        (".mcp.json", {"db": {"type": "streamableHttp", "url": ""}}, "`streamable-http`"),
        (".mcp.json", {"db": {"command": "db", "env": {"PORT": 1}}}, "values are text"),
        (".lsp.json", {"go": GO}, None),
        (".lsp.json", GO, "each server's name"),
        (".lsp.json", {"go": GO | {"command": "gopls serve"}}, "a program alone"),
        (".lsp.json", {"go": GO | {"extensionToLanguage": {"go": "go"}}}, '".go"'),
        ("monitors/monitors.json", [MONITOR], None),
        ("monitors/monitors.json", MONITOR, "must be a list"),
        ("monitors/monitors.json", [MONITOR | {"command": "${user_config.a}"}], "a shell runs"),
        (".claude-plugin/commands/go.md", "", "move it beside"),
        (".claude-plugin/commands/README.md", "", None),
    ],
)
def test_files_that_load_by_themselves(project, path, content, words):
    assert_reports(project.write(manifest() | {path: json.dumps(content)}), words)


def test_a_named_file_is_checked_as_what_its_key_says(project):
    project.write(manifest(hooks="./a.json", commands="./.claude-plugin/commands"))
    project.write({"a.json": '{"hooks": {\n"Stop": "HIT"}}', ".claude-plugin/commands/go.md": ""})
    assert project.places("invalid-plugin") == marked(project)


def test_a_link_to_a_folder_is_not_taken_for_a_file(project):
    project.write(manifest(skills="./link") | marketplace({"name": "a", "source": "./link"}))
    (project.write(PARTS).root / "link").symlink_to("extra")
    assert_reports(project.commit(), None)


def test_no_message_repeats_an_address(project):
    project.write(manifest(mcpServers="https://a:sesame@db.invalid", homepage="a sesame"))
    assert ["sesame" in str(finding) for finding in project.findings()] == [False, False]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"source": ".", "tags": ["a"], "hooks": on("Stop", **RUN)}, None),
        ({"source": "bare", "strict": False, "commands": "./go.md", "lspServers": {"g": GO}}, None),
        ({"source": "./bare"}, "only to a bare name"),
        ({"source": "plugins/bare"}, "must start with `./`"),
        ({"source": "./plugins/bare/go.md"}, "not a file"),
        ({"source": "https://a.invalid/a.git"}, "is an address"),
        ({"source": {"source": "pip", "package": "a"}}, None),
        ({"source": {"source": "git", "url": "a"}}, "did you mean `url`"),
        ({"source": {"source": "command"}}, "needs `command`"),
        ({"source": {"source": "github", "repo": "a/b", "sha": "abc123"}}, "whole hash"),
        ({"source": {"source": "github", "repo": "a/b"}, "agents": "./a.md"}, None),
        ({"source": {"source": "github", "repo": "a/b"}, "agents": "./a"}, "a .md file"),
        ({"strict": "false"}, "`true` or `false`"),
        ({"hooks": "./hooks/hooks.json"}, "must be inline"),
        ({"strict": False}, None),
        ({"commands": "./go.md"}, None),
        ({"strict": False, "commands": "./go.md"}, "conflicts with its plugin.json"),
        ({"lspServers": {"go": GO}}, "is ignored here"),
        ({"userConfig": {"token": OPTION}}, None),
    ],
)
def test_entries(project, fields, words):
    entry = {"name": "full", "source": "./plugins/full", **fields}
    project.write(marketplace(entry, metadata={"pluginRoot": "./plugins"}))
    project.write(manifest("full", "plugins/full/", userConfig={"token": OPTION}))
    project.write({"plugins/full/go.md": "", "plugins/bare/go.md": ""})
    assert_reports(project, words)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "acme/shop"}, "lower-case words"),
        ({"owner": "Ops"}, "`owner` must be an object"),
        ({"plugins": {}}, "must be a list"),
        ({"plugins": ["./a"]}, "a plugin must be an object"),
        ({"renames": []}, "must be an object"),
        ({"metadata": {"pluginRoot": "../plugins"}}, "inside the marketplace"),
    ],
)
def test_a_marketplaces_own_keys(project, fields, words):
    assert_reports(project.write(marketplace(**fields)), words)


def test_marketplaces(project):
    entries = [
        {"name": "here", "source": "here"},
        {"name": "remote", "source": {"source": "github", "repo": "acme/remote"}},
        {"name": "here", "source": "./plugins/here", "category": "HIT"},
        {"name": "gone", "source": "./HIT"},
        {"name": "partial", "source": {"source": "git-subdir", "url": "HIT"}},
        {"name": "none", "category": "HIT"},
    ]
    head = '{"name": "shop", "owner": {"name": "Ops"}, "metadata": {"pluginRoot": "./plugins"},'
    text = head + '\t"plugins": [\n' + ",\n".join(map(json.dumps, entries)) + "]}"
    project.write({".claude-plugin/marketplace.json": text, "plugins/here/commands/go.md": ""})
    project.write({"plugins/here/.mcp.json": '{\n"HIT": 1,}'})
    assert project.places("invalid-plugin") == marked(project)
