"""The tables of a Logseq template library."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Recommendation
from lintwell.core.model.section import Chapter, Section, TextTable
from lintwell.core.model.wording import count, listing
from lintwell.packs.logseq.map_area import template_area
from lintwell.packs.logseq.scorecard import TemplateScorecard


def section(
    analysis: Analysis, scope: str, advice: Mapping[TemplateScorecard, Sequence[Recommendation]]
) -> Section:
    cards = list(advice)
    modules = sum(len(card.library.modules) for card in cards)
    return Section(
        json={"templates": [_as_json(card, advice[card]) for card in cards]},
        counts=[count(modules, "template module")] if modules else [],
        chapters=[_chapter(card) for card in cards],
        areas=[template_area(card) for card in cards],
    )


def _as_json(card: TemplateScorecard, advice: Sequence[Recommendation]) -> dict[str, Any]:
    library = card.library
    return {
        "name": card.name,
        "root": library.folder,
        "lines": card.lines,
        "band": card.band,
        "classes": sum(row.classes for row in card.modules),
        "properties": sum(row.properties for row in card.modules),
        "modules": [row._asdict() for row in card.modules],
        "adjustments": [{"reason": r, "points": n} for r, n in card.adjustments.items()],
        **{key: [module.name for module in found] for key, found in card.notable.items()},
        "cycles": [[module.name for module in cycle] for cycle in library.cycles],
        "tangles": [[module.name for module in cycle] for cycle in library.tangles],
        "recommendations": [item.as_json() for item in advice],
    }


def _chapter(card: TemplateScorecard) -> Chapter:
    mean = f"The modules average {fmean(row.score for row in card.modules):.2f}"
    steps = [f"{points:+} as {reason}" for reason, points in card.adjustments.items()]
    note = f"{'; '.join([mean, *steps])}. That makes {card.score:.2f}: {card.band}."
    sheets = [_modules(card), _dependencies(card)]
    return Chapter(f"Logseq templates of {card.name}", sheets, card, note)


def _modules(card: TemplateScorecard) -> TextTable:
    modules = sorted(card.modules, key=lambda row: row.score)
    unread = {module.name for module in card.library.modules if not module.is_read}
    rows = [
        [
            row.name,
            *map(str, (row.classes, row.properties)),
            "-" if row.ratio is None else f"{row.ratio:.1f}",
            *(str(row.score), row.band, "unreadable" if row.name in unread else row.status),
        ]
        for row in modules
    ]
    classes = count(sum(row.classes for row in modules), "class", "classes")
    properties = count(sum(row.properties for row in modules), "property", "properties")
    notable = (
        f" {kind.capitalize()}: {', '.join(module.name for module in found)}."
        for kind, found in card.notable.items()
        if found
    )
    heads = ("classes", "properties", "ratio", "score", "band", "status")
    return TextTable("Module", heads, rows, f"{classes} and {properties}.{''.join(notable)}")


def _dependencies(card: TemplateScorecard) -> TextTable:
    rows = [[row.name, ", ".join(row.depends_on)] for row in card.modules if row.depends_on]
    return TextTable("Dependent module", ("depends on",), rows, " ".join(_cycles(card)), prose=True)


def _cycles(card: TemplateScorecard) -> Iterator[str]:
    library = card.library
    for cycle in library.cycles:
        yield f"The classes of {listing([module.name for module in cycle])} extend each other."
    for tangle in (tangle for tangle in library.tangles if tangle not in library.cycles):
        names = listing([module.name for module in tangle])
        yield f"The modules {names} refer to each other, which costs nothing."
