"""A pack's part of the report, as tables that every format can show."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lintwell.health.report import Report
from lintwell.health.score import light_of
from lintwell.model.wording import count, listing, tally
from lintwell.render.phrases import advice_title, points, score_text

if TYPE_CHECKING:
    from lintwell.health.plugins.card import PluginHealth
    from lintwell.health.plugins.inventory import Inventory

PLAIN = (
    "A plugin of plain skills is normal. The rubric scores it low because it rewards workflows "
    "and a gateway; that is no finding, and never the report's score."
)
_YES_NO = {True: "yes", False: "no", None: "-"}


class Sheet(NamedTuple):
    title: str
    """Also the head of the first column."""
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    note: str = ""
    prose: bool = False
    """The last column holds sentences."""


class Chapter(NamedTuple):
    title: str
    sheets: Sequence[Sheet]
    is_minor: bool = False
    """One of many, whose line in the overview says nearly all."""


def chapters_of(report: Report) -> Iterator[Chapter]:
    plugins = report.plugins
    if plugins[1:]:
        yield Chapter("Plugins", [_overview(plugins)])
    for health in plugins:
        card = health.scorecard
        title = f"Plugin {card.name}: {score_text(card.score)}/100, {card.light}"
        note = PLAIN if health.plugin.is_plain and not plugins[1:] else ""
        sheets = [_categories(health, note), *_sheets(health.inventory, health.plugin.root)]
        if report.lead is None or report.lead[:2] != card[:2]:
            sheets.append(_advice(health))
        shown = [sheet for sheet in sheets if sheet.rows or sheet.note]
        yield Chapter(title, shown, is_minor=health.plugin.is_plain and bool(plugins[1:]))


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


def _categories(health: "PluginHealth", note: str) -> Sheet:
    rows = [
        [c.name, f"{c.weight:g}", score_text(c.score), light_of(c.score or 0), "; ".join(c.factors)]
        for c in health.scorecard.categories
    ]
    return Sheet("Category", ("weight", "score", "light", "because of"), rows, note, prose=True)


def _advice(health: "PluginHealth") -> Sheet:
    rows = [
        ["{}:{}".format(*item.evidence[0]), points(item.gain), advice_title(item)]
        for item in health.recommendations
    ]
    return Sheet("Fix first", ("points", "action"), rows, prose=True)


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
