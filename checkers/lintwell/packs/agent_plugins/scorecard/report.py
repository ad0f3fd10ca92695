"""The report's section on agent plugins: its JSON, its tables and its areas on the map."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Recommendation
from lintwell.core.model.score import score_text
from lintwell.core.model.section import Chapter, Section, TextTable
from lintwell.core.model.wording import count, counts_text, join_words
from lintwell.core.project.paths import folder_of, is_within
from lintwell.packs.agent_plugins.scorecard.inventory import Inventory, WorkflowRow
from lintwell.packs.agent_plugins.scorecard.map_area import plugin_area
from lintwell.packs.agent_plugins.scorecard.scorecard import PluginScorecard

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
        title = f"Plugin {plugin.name}"
        if plugin.has_only_prompts:  # The rubric rewards workflows, so its score would mislead.
            yield Chapter(title, [_plain_skill_table(card)], is_minor=has_overview)
        else:
            yield Chapter(title, list(_inventory_tables(card.inventory, plugin.root)), card)


def _overview_table(cards: Sequence[PluginScorecard]) -> TextTable:
    rows, paths, note = [], [], ""
    for card in sorted(cards, key=lambda c: (c.plugin.has_only_prompts, -len(c.findings))):
        plugin = card.plugin
        verdict = [score_text(card.score), card.scorecard.light or ""]
        if plugin.has_only_prompts:
            verdict, note = ["-", "plain"], "Only plugins with a workflow or a gateway are scored."
        contents = plugin.skills, plugin.commands, plugin.agents, plugin.workflows
        counts = [*(str(len(items)) for items in contents), f"{len(card.findings):,}"]
        rows.append([plugin.name, *verdict, *counts])
        paths.append(plugin.root)
    headings = ("score", "light", "skills", "commands", "agents", "workflows", "findings")
    return TextTable("Plugin", headings, rows, note, row_paths=paths)


def _plain_skill_table(card: PluginScorecard) -> TextTable:
    rows, folders = [], []
    for skill in card.plugin.skills:
        paths = [path for path in card.plugin.files if is_within(path, skill.folder)]
        figures = card.row(skill.name, skill.folder, paths)
        rows.append([skill.name, f"{figures.sloc:,}", f"{figures.findings:,}"])
        folders.append(skill.folder)
    note = f"{_contents_text(card.inventory)}."
    return TextTable("Skill", ("lines", "findings"), rows, note, row_paths=folders)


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
    note = (
        f"{_contents_text(inventory)}. "
        f"Coverage by workflows: {counts_text(coverage)}. Routing: {routing}."
    )
    headings = ("coverage", "phases", "workflows", "routed")
    return TextTable("Skill", headings, rows, note, row_paths=[folder_of(s.path) for s in skills])


def _contents_text(inventory: Inventory) -> str:
    others = {
        "command": inventory.commands,
        "agent": inventory.agents,
        "MCP server": inventory.servers,
    }
    counts = [count(len(names), noun) for noun, names in others.items() if names]
    return join_words([count(len(inventory.skills), "skill"), *counts], 4)


def _workflow_table(inventory: Inventory, root: str) -> TextTable:
    ranked = sorted(inventory.workflows, key=_worst_first)
    rows, notes = [], []
    for row in ranked:
        path = row.path.removeprefix(f"{root}/").removeprefix("skills/")
        rows.append([path.removesuffix("/workflow.yaml"), *_workflow_cells(row)])
    if len(ranked) > 1:
        notes.append("The worst come first: those that are broken, then the most complex.")
    if not all(row.scored for row in ranked):
        notes.append("Only the skills' own workflows are scored.")
    headings = ("nodes", "endings", "actions", "complexity", "described", "old types")
    paths = [row.path for row in ranked]
    return TextTable("Workflow", headings, rows, " ".join(notes), row_paths=paths)


def _worst_first(row: WorkflowRow) -> tuple[bool, int, float]:
    return row.valid, -(row.complexity or 0), row.described or 0


def _workflow_cells(row: WorkflowRow) -> list[str]:
    if row.described is None:
        return ["-", "-", "-", "broken", "-", "-"]
    complexity = row.complexity if row.valid else "broken"
    described = f"{row.described:.0f}%"
    cells = row.nodes, row.endings, row.actions, complexity, described, row.deprecated_types
    return [str(cell) for cell in cells]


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
