"""The tables of a Logseq template library."""

from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING

from lintwell.core.model.wording import count, listing
from lintwell.report.render.chapters import Chapter, Sheet, chapter_of
from lintwell.report.report import Report

if TYPE_CHECKING:
    from lintwell.packs.logseq.scorecard import TemplateHealth


def template_chapter(health: "TemplateHealth", report: Report) -> Chapter:
    mean = f"The modules average {fmean(row.score for row in health.modules):.2f}"
    steps = [f"{points:+} as {reason}" for reason, points in health.adjustments.items()]
    note = f"{'; '.join([mean, *steps])}. That makes {health.score:.2f}: {health.band}."
    sheets = [_modules(health), _dependencies(health)]
    return chapter_of(health, report, "Logseq templates of", note, sheets)


def _modules(health: "TemplateHealth") -> Sheet:
    modules = sorted(health.modules, key=lambda row: row.score)
    unread = {module.name for module in health.library.modules if not module.is_read}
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
        for kind, found in health.notable.items()
        if found
    )
    heads = ("classes", "properties", "ratio", "score", "band", "status")
    return Sheet("Module", heads, rows, f"{classes} and {properties}.{''.join(notable)}")


def _dependencies(health: "TemplateHealth") -> Sheet:
    rows = [[row.name, ", ".join(row.depends_on)] for row in health.modules if row.depends_on]
    return Sheet("Dependent module", ("depends on",), rows, " ".join(_cycles(health)), prose=True)


def _cycles(health: "TemplateHealth") -> Iterator[str]:
    library = health.library
    for cycle in library.cycles:
        yield f"The classes of {listing([module.name for module in cycle])} extend each other."
    for tangle in (tangle for tangle in library.tangles if tangle not in library.cycles):
        names = listing([module.name for module in tangle])
        yield f"The modules {names} refer to each other, which costs nothing."
