"""The report's section on Logseq templates: its JSON, its tables and its areas on the map."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Recommendation
from lintwell.core.model.section import Chapter, Section, TextTable
from lintwell.core.model.wording import count, join_words
from lintwell.packs.logseq.map_area import template_area
from lintwell.packs.logseq.scorecard import TemplateScorecard


def section(
    analysis: Analysis, scope: str, advice: Mapping[TemplateScorecard, Sequence[Recommendation]]
) -> Section:
    cards = list(advice)
    module_count = sum(len(card.library.modules) for card in cards)
    return Section(
        json={"templates": [_as_json(card, advice[card]) for card in cards]},
        counts=[count(module_count, "template module")],
        chapters=[_chapter(card) for card in cards],
        areas=[template_area(card) for card in cards],
    )


def _as_json(card: TemplateScorecard, advice: Sequence[Recommendation]) -> dict[str, Any]:
    library = card.library
    return {
        "name": card.name,
        "root": library.folder,
        "lines": card.line_count,
        "band": card.band,
        "classes": sum(row.classes for row in card.modules),
        "properties": sum(row.properties for row in card.modules),
        "modules": [row._asdict() for row in card.modules],
        "adjustments": [{"reason": r, "points": n} for r, n in card.adjustments.items()],
        **{key: [module.name for module in group] for key, group in card.notable_modules.items()},
        "cycles": [[module.name for module in cycle] for cycle in library.inheritance_cycles],
        "tangles": [[module.name for module in cycle] for cycle in library.reference_cycles],
        "recommendations": [item.as_json() for item in advice],
    }


def _chapter(card: TemplateScorecard) -> Chapter:
    mean = f"The modules average {fmean(row.score for row in card.modules):.2f}"
    adjustments = [f"{points:+} as {reason}" for reason, points in card.adjustments.items()]
    note = f"{'; '.join([mean, *adjustments])}. That makes {card.score:.2f}: {card.band}."
    tables = [_module_table(card), _dependency_table(card)]
    return Chapter(f"Logseq templates of {card.name}", tables, card, note)


def _module_table(card: TemplateScorecard) -> TextTable:
    unread = {module.name for module in card.library.modules if not module.is_read}
    rows = []
    for row in sorted(card.modules, key=lambda row: row.score):
        ratio = "-" if row.ratio is None else f"{row.ratio:.1f}"
        status = "unreadable" if row.name in unread else row.status
        cells = row.name, row.classes, row.properties, ratio, row.score, row.band, status
        rows.append([str(cell) for cell in cells])
    headings = ("classes", "properties", "ratio", "score", "band", "status")
    return TextTable("Module", headings, rows, _module_note(card))


def _module_note(card: TemplateScorecard) -> str:
    classes = count(sum(row.classes for row in card.modules), "class", "classes")
    properties = count(sum(row.properties for row in card.modules), "property", "properties")
    note = f"{classes} and {properties}."
    for kind, modules in card.notable_modules.items():
        if modules:
            note += f" {kind.capitalize()}: {', '.join(module.name for module in modules)}."
    return note


def _dependency_table(card: TemplateScorecard) -> TextTable:
    rows = [[row.name, ", ".join(row.depends_on)] for row in card.modules if row.depends_on]
    library, notes = card.library, []
    for cycle in library.inheritance_cycles:
        names = join_words([module.name for module in cycle])
        notes.append(f"The classes of {names} extend each other.")
    for cycle in library.reference_cycles:
        if cycle not in library.inheritance_cycles:
            names = join_words([module.name for module in cycle])
            notes.append(f"The modules {names} refer to each other, which costs nothing.")
    return TextTable("Dependent module", ("depends on",), rows, " ".join(notes), has_prose=True)
