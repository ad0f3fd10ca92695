"""The tables of agent plugins."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from lintwell.core.model.wording import count, listing, tally
from lintwell.report.render.chapters import Chapter, Sheet, chapter_of
from lintwell.report.render.phrases import score_text
from lintwell.report.report import Report

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.scorecard.inventory import Inventory
    from lintwell.packs.agent_plugins.scorecard.scorecard import PluginHealth

PLAIN = (
    "A plugin of plain skills is normal. The rubric scores it low because it rewards workflows "
    "and a gateway; that is no finding, and never the report's score."
)
_YES_NO = {True: "yes", False: "no", None: "-"}


def plugin_chapters(report: Report) -> Iterator[Chapter]:
    plugins = report.plugins
    if plugins[1:]:
        yield Chapter("Plugins", [_overview(plugins)])
    for health in plugins:
        note = PLAIN if health.plugin.is_plain and not plugins[1:] else ""
        sheets = _sheets(health.inventory, health.plugin.root)
        chapter = chapter_of(health, report, "Plugin", note, sheets)
        yield chapter._replace(is_minor=health.plugin.is_plain and bool(plugins[1:]))


def _overview(plugins: Sequence["PluginHealth"]) -> Sheet:
    rows = [
        [
            health.plugin.name,
            score_text(health.score),
            "plain" if health.plugin.is_plain else health.scorecard.light or "",
            *(str(len(part)) for part in health.inventory[:3]),
            str(len(health.plugin.flows)),
            f"{len(health.findings):,}",
        ]
        for health in sorted(
            plugins, key=lambda health: (health.plugin.is_plain, -len(health.findings))
        )
    ]
    heads = ("score", "light", "skills", "commands", "agents", "workflows", "findings")
    return Sheet("Plugin", heads, rows, PLAIN * any(health.plugin.is_plain for health in plugins))


def _sheets(inventory: "Inventory", root: str) -> Iterator[Sheet]:
    yield _skills(inventory)
    yield _workflows(inventory, root)
    patterns = [[signature, str(nodes), str(n)] for signature, nodes, n in inventory.patterns]
    yield Sheet("Shared pattern", ("nodes", "workflows"), patterns)
    none = "No skill depends on another." * (
        bool(inventory.workflows) and not inventory.dependencies
    )
    yield Sheet("Dependent skill", ("depends on",), inventory.dependencies, none, prose=True)
    state = [[name, str(len(paths))] for name, paths in inventory.shared_state.items()]
    yield Sheet("Shared state", ("workflows",), state)
    yield Sheet("Versions", note=_versions(inventory))


def _skills(inventory: "Inventory") -> Sheet:
    skills = inventory.skills
    rows = [
        [s.name, s.coverage, str(s.phases), str(s.workflows), _YES_NO[s.routed]] for s in skills
    ]
    coverage = {
        kind: sum(s.coverage == kind for s in skills) for kind in ("full", "partial", "none")
    }
    routed = f"{sum(bool(skill.routed) for skill in skills)} of {len(skills)} routed"
    others = {
        "command": inventory.commands,
        "agent": inventory.agents,
        "MCP server": inventory.servers,
    }
    parts = [count(len(skills), "skill"), *(count(len(v), k) for k, v in others.items() if v)]
    note = (
        f"{listing(parts, 4)}. Coverage by workflows: {tally(coverage)}. "
        f"Routing: {routed if inventory.gateways else 'no gateway'}."
    )
    return Sheet("Skill", ("coverage", "phases", "workflows", "routed"), rows, note)


def _workflows(inventory: "Inventory", root: str) -> Sheet:
    rows = [
        [
            flow.path.removeprefix(f"{root}/")
            .removeprefix("skills/")
            .removesuffix("/workflow.yaml"),
            *map(str, (flow.nodes, flow.endings, flow.actions)),
            "broken" if flow.complexity is None else str(flow.complexity),
            f"{flow.described:.0f}%",
            str(flow.deprecated_types),
        ]
        for flow in sorted(inventory.workflows, key=lambda flow: not flow.scored)
    ]
    note = "Only the skills' own workflows are scored."
    heads = ("nodes", "endings", "actions", "complexity", "described", "old types")
    return Sheet("Workflow", heads, rows, note * any(not f.scored for f in inventory.workflows))


def _versions(inventory: "Inventory") -> str:
    found = {
        "plugin": [inventory.version],
        "workflows": [flow.version for flow in inventory.workflows],
        "library": [flow.library for flow in inventory.workflows],
        "expected": [inventory.expected_library],
    }
    known = {label: sorted(set(filter(None, values))) for label, values in found.items()}
    text = "; ".join(f"{label} {listing(values)}" for label, values in known.items() if values)
    return text and f"Versions: {text}."
