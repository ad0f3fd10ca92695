"""The tables of agent plugins."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Recommendation
from lintwell.core.model.score import score_text
from lintwell.core.model.section import Chapter, Section, TextTable
from lintwell.core.model.wording import count, listing, tally
from lintwell.packs.agent_plugins.scorecard.inventory import Inventory
from lintwell.packs.agent_plugins.scorecard.map_area import plugin_area
from lintwell.packs.agent_plugins.scorecard.scorecard import PluginScorecard

PLAIN = (
    "A plugin of plain skills is normal. The rubric scores it low because it rewards workflows "
    "and a gateway; that is no finding, and never the report's score."
)
_YES_NO = {True: "yes", False: "no", None: "-"}


def section(
    analysis: Analysis, scope: str, advice: Mapping[PluginScorecard, Sequence[Recommendation]]
) -> Section:
    cards = list(advice)
    if not cards:
        return Section(json={"plugins": []})
    skills = sum(len(card.plugin.skills) for card in cards)
    return Section(
        json={"plugins": [_as_json(card, advice[card]) for card in cards]},
        counts=[count(len(cards), "plugin"), count(skills, "skill")],
        chapters=list(_chapters(cards)),
        areas=[plugin_area(card) for card in cards],
        incomplete=Counter("broken plugin" for card in cards if card.is_broken),
        why_no_score="it has only plain skills",
    )


def _as_json(card: PluginScorecard, advice: Sequence[Recommendation]) -> dict[str, Any]:
    inventory = card.inventory
    return {
        "name": card.plugin.name,
        "root": card.plugin.root,
        "plain": card.plugin.is_plain,
        "lines": card.lines,
        **inventory._asdict(),
        "skills": [row._asdict() for row in inventory.skills],
        "workflows": [row._asdict() for row in inventory.workflows],
        "patterns": [row._asdict() for row in inventory.patterns],
        "recommendations": [item.as_json() for item in advice],
    }


def _chapters(cards: Sequence[PluginScorecard]) -> Iterator[Chapter]:
    has_overview = len(cards) > 1
    if has_overview:
        yield Chapter("Plugins", [_overview(cards)])
    for card in cards:
        plugin = card.plugin
        tables = list(_sheets(card.inventory, plugin.root))
        note = PLAIN if plugin.is_plain and not has_overview else ""
        is_minor = plugin.is_plain and has_overview
        yield Chapter(f"Plugin {plugin.name}", tables, card, note, is_minor)


def _overview(plugins: Sequence[PluginScorecard]) -> TextTable:
    rows = [
        [
            card.plugin.name,
            score_text(card.score),
            "plain" if card.plugin.is_plain else card.scorecard.light or "",
            *(str(len(part)) for part in card.inventory[:3]),
            str(len(card.plugin.flows)),
            f"{len(card.findings):,}",
        ]
        for card in sorted(plugins, key=lambda card: (card.plugin.is_plain, -len(card.findings)))
    ]
    heads = ("score", "light", "skills", "commands", "agents", "workflows", "findings")
    return TextTable("Plugin", heads, rows, PLAIN * any(card.plugin.is_plain for card in plugins))


def _sheets(inventory: Inventory, root: str) -> Iterator[TextTable]:
    yield _skills(inventory)
    yield _workflows(inventory, root)
    patterns = [[signature, str(nodes), str(n)] for signature, nodes, n in inventory.patterns]
    yield TextTable("Shared pattern", ("nodes", "workflows"), patterns, terminal_rows=3)
    none = "No skill depends on another." * (
        bool(inventory.workflows) and not inventory.dependencies
    )
    yield TextTable("Dependent skill", ("depends on",), inventory.dependencies, none, prose=True)
    state = [[name, str(len(paths))] for name, paths in inventory.shared_state.items()]
    yield TextTable("Shared state", ("workflows",), state, terminal_rows=3)
    yield TextTable("Versions", note=_versions(inventory))


def _skills(inventory: Inventory) -> TextTable:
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
    return TextTable("Skill", ("coverage", "phases", "workflows", "routed"), rows, note)


def _workflows(inventory: Inventory, root: str) -> TextTable:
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
    return TextTable("Workflow", heads, rows, note * any(not f.scored for f in inventory.workflows))


def _versions(inventory: Inventory) -> str:
    found = {
        "plugin": [inventory.version],
        "workflows": [flow.version for flow in inventory.workflows],
        "library": [flow.library for flow in inventory.workflows],
        "expected": [inventory.expected_library],
    }
    known = {label: sorted(set(filter(None, values))) for label, values in found.items()}
    text = "; ".join(f"{label} {listing(values)}" for label, values in known.items() if values)
    return text and f"Versions: {text}."
