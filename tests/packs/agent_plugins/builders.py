"""Builders for the files of small agent plugins."""

import json

import yaml

GATEWAY = "commands/ops/intent-mapping.yaml"


def skill(name, description="Does a job.", body="", root=""):
    text = f"---\nname: {name}\ndescription: {description}\n---\n{body}"
    return {f"{root}skills/{name}/SKILL.md": text}


def manifest(name="ops", root="", **more):
    return {f"{root}.claude-plugin/plugin.json": json.dumps({"name": name, **more}, indent=2)}


def chain(length=1, *, forks=0, described=None, action="display", **header):
    """Return a workflow of `length` nodes in a row, whose complexity is 1 + `forks`."""
    nodes = {}
    for n in range(length):
        successor = f"n{n + 1}" if n + 1 < length else "done"
        node = {"type": "action", "actions": [{"type": action}], "on_success": successor}
        if n < forks:
            node["on_failure"] = "done"
        if described is None or n < described:
            node["description"] = "A step."
        nodes[f"n{n}"] = node
    body = {"start_node": "n0", "nodes": nodes, "endings": {"done": {"type": "success"}}}
    return yaml.safe_dump(header | body, sort_keys=False)


def workflow(name, text):
    return {f"skills/{name}/workflow.yaml": text}


def gateway(*actions):
    return {GATEWAY: "rules:\n" + "".join(f"  - action: {action}\n" for action in actions)}


DEPLOY_SKILL = "skills/deploy/SKILL.md"

SAMPLE_PLUGIN = {
    **skill("deploy", "Ships a release to production. Do not use for databases."),
    **skill("resume", "Writes a résumé from a list of jobs."),
    **skill("schema", "Plans migrations of a database schema."),
    **skill("tuning", "Reviews slow database queries and their indexes."),
    "commands/changelog.md": "---\ndescription: Drafts notes: for a release\n---\n",
    "agents/scout.md": "---\nname: bug-scout\ndescription: Debugs a crash by its trace.\n---\n",
    ".mcp.json": '{"mcpServers": {"sentry": {"command": "npx"}}}',
}
