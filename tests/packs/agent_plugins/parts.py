"""The parts of small plugins."""

import json

import yaml

GATEWAY = "commands/ops/intent-mapping.yaml"


def skill(name, description="Does a job.", body="", root=""):
    text = f"---\nname: {name}\ndescription: {description}\n---\n{body}"
    return {f"{root}skills/{name}/SKILL.md": text}


def manifest(name="ops", root="", **more):
    return {f"{root}.claude-plugin/plugin.json": json.dumps({"name": name, **more}, indent=2)}


def chain(length=1, *, forks=0, described=None, action="display", **head):
    """A workflow of so many nodes, whose complexity is 1 + forks."""
    nodes = {}
    for n in range(length):
        after = f"n{n + 1}" if n + 1 < length else "done"
        nodes[f"n{n}"] = {"type": "action", "actions": [{"type": action}], "on_success": after}
        nodes[f"n{n}"] |= {"on_failure": "done"} if n < forks else {}
        nodes[f"n{n}"] |= {"description": "A step."} if described is None or n < described else {}
    whole = {**head, "start_node": "n0", "nodes": nodes, "endings": {"done": {"type": "success"}}}
    return yaml.safe_dump(whole, sort_keys=False)


def flow(name, text):
    return {f"skills/{name}/workflow.yaml": text}


def gateway(*actions):
    return {GATEWAY: "rules:\n" + "".join(f"  - action: {action}\n" for action in actions)}


DEPLOY_SKILL = "skills/deploy/SKILL.md"

TOOLS = {
    **skill("deploy", "Ships a release to production. Do not use for databases."),
    **skill("resume", "Writes a résumé from a list of jobs."),
    **skill("schema", "Plans migrations of a database schema."),
    **skill("tuning", "Reviews slow database queries and their indexes."),
    "commands/changelog.md": "---\ndescription: Drafts notes: for a release\n---\n",
    "agents/scout.md": "---\nname: bug-scout\ndescription: Debugs a crash by its trace.\n---\n",
    ".mcp.json": '{"mcpServers": {"sentry": {"command": "npx"}}}',
}
