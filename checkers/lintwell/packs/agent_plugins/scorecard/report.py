"""The report's section on agent plugins: its JSON, its tables and its areas on the map."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Recommendation
from lintwell.core.model.score import score_text
from lintwell.core.model.section import Chapter, Section, TextTable
from lintwell.core.model.wording import count, counts_text, join_words
from lintwell.packs.agent_plugins.scorecard.inventory import Inventory
from lintwell.packs.agent_plugins.scorecard.map_area import plugin_area
from lintwell.packs.agent_plugins.scorecard.scorecard import PluginScorecard

_ONLY_PROMPTS_NOTE = (
    "A plugin of plain skills is normal. The rubric scores it low because it rewards workflows "
    "and a gateway; that is no finding, and never the report's score."
)
_ROUTED_LABELS = {True: "yes", False: "no", None: "-"}


def section(
    analysis: Analysis, scope: str, advice: Mapping[PluginScorecard, Sequence[Recommendation]]
) -> Section:
    cards = list(advice)
    skill_count = sum(len(card.plugin.skills) for card in cards)
    return Section(
        json={"plugins": [_as_json(card, advice[card]) for card in cards]},
        counts=[count(len(cards), "plugin"), count(skill_count, "skill")],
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
        "plain": card.plugin.has_only_prompts,
        "lines": card.line_count,
        **inventory._asdict(),
        "skills": [row._asdict() for row in inventory.skills],
        "workflows": [row._asdict() for row in inventory.workflows],
        "patterns": [row._asdict() for row in inventory.patterns],
        "recommendations": [item.as_json() for item in advice],
    }


def _chapters(cards: Sequence[PluginScorecard]) -> Iterator[Chapter]:
    has_overview = len(cards) > 1
    if has_overview:
        yield Chapter("Plugins", [_overview_table(cards)])
    for card in cards:
        plugin = card.plugin
        tables = list(_inventory_tables(card.inventory, plugin.root))
        note = _ONLY_PROMPTS_NOTE if plugin.has_only_prompts and not has_overview else ""
        is_minor = plugin.has_only_prompts and has_overview
        yield Chapter(f"Plugin {plugin.name}", tables, card, note, is_minor)


def _overview_table(cards: Sequence[PluginScorecard]) -> TextTable:
    rows = []
    for card in sorted(cards, key=lambda c: (c.plugin.has_only_prompts, -len(c.findings))):
        plugin = card.plugin
        light = "plain" if plugin.has_only_prompts else card.scorecard.light or ""
        contents = plugin.skills, plugin.commands, plugin.agents, plugin.workflows
        counts = [*(str(len(items)) for items in contents), f"{len(card.findings):,}"]
        rows.append([plugin.name, score_text(card.score), light, *counts])
    headings = ("score", "light", "skills", "commands", "agents", "workflows", "findings")
    note = _ONLY_PROMPTS_NOTE if any(card.plugin.has_only_prompts for card in cards) else ""
    return TextTable("Plugin", headings, rows, note)


def _inventory_tables(inventory: Inventory, root: str) -> Iterator[TextTable]:
    yield _skill_table(inventory)
    yield _workflow_table(inventory, root)
    patterns = [[p.signature, str(p.nodes), str(p.workflows)] for p in inventory.patterns]
    yield TextTable("Shared pattern", ("nodes", "workflows"), patterns, terminal_rows=3)
    dependencies = inventory.dependencies
    note = "No skill depends on another." if inventory.workflows and not dependencies else ""
    yield TextTable("Dependent skill", ("depends on",), dependencies, note, has_prose=True)
    state = [[name, str(len(paths))] for name, paths in inventory.shared_state.items()]
    yield TextTable("Shared state", ("workflows",), state, terminal_rows=3)
    yield TextTable("Versions", note=_versions_note(inventory))


def _skill_table(inventory: Inventory) -> TextTable:
    skills = inventory.skills
    rows = []
    coverage = {"full": 0, "partial": 0, "none": 0}
    for row in skills:
        routed = _ROUTED_LABELS[row.routed]
        rows.append([row.name, row.coverage, str(row.phases), str(row.workflows), routed])
        coverage[row.coverage] += 1
    routed_count = sum(bool(skill.routed) for skill in skills)
    routing = f"{routed_count} of {len(skills)} routed" if inventory.gateways else "no gateway"
    others = {
        "command": inventory.commands,
        "agent": inventory.agents,
        "MCP server": inventory.servers,
    }
    counts = [count(len(names), noun) for noun, names in others.items() if names]
    note = (
        f"{join_words([count(len(skills), 'skill'), *counts], 4)}. "
        f"Coverage by workflows: {counts_text(coverage)}. Routing: {routing}."
    )
    return TextTable("Skill", ("coverage", "phases", "workflows", "routed"), rows, note)


def _workflow_table(inventory: Inventory, root: str) -> TextTable:
    rows, note = [], ""
    for row in sorted(inventory.workflows, key=lambda row: not row.scored):
        path = row.path.removeprefix(f"{root}/").removeprefix("skills/")
        complexity = "broken" if row.complexity is None else row.complexity
        described = f"{row.described:.0f}%"
        cells = row.nodes, row.endings, row.actions, complexity, described, row.deprecated_types
        rows.append([path.removesuffix("/workflow.yaml"), *map(str, cells)])
        if not row.scored:
            note = "Only the skills' own workflows are scored."
    headings = ("nodes", "endings", "actions", "complexity", "described", "old types")
    return TextTable("Workflow", headings, rows, note)


def _versions_note(inventory: Inventory) -> str:
    versions_by_label = {
        "plugin": [inventory.version],
        "workflows": [row.version for row in inventory.workflows],
        "library": [row.library for row in inventory.workflows],
        "expected": [inventory.expected_library],
    }
    phrases = []
    for label, versions in versions_by_label.items():
        if known := sorted(set(filter(None, versions))):
            phrases.append(f"{label} {join_words(known)}")
    return f"Versions: {'; '.join(phrases)}." if phrases else ""
