"""How the source divides into size bands and stages."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lintwell.engine.analysis import Analysis
from lintwell.graph.packages import Part
from lintwell.model.finding import Finding
from lintwell.project.files import Module

_RULE = "module-size"


class Band(NamedTuple):
    name: str
    up_to: float | None
    """In source lines, by the root's settings."""
    modules: int
    sloc: int


class Stage(NamedTuple):
    name: str
    sloc: int
    complexity_index: float
    modules: int
    findings: int


def size_bands(modules: Sequence[Module], analysis: Analysis) -> list[Band]:
    high = analysis.project.catalogue.rules[_RULE].high_limit
    sizes: list[list[int]] = [[], [], []]
    for module in modules:
        lines, own_limit = module.summary.source_lines, module.settings.options[_RULE]["limit"]
        sizes[(lines > own_limit) + (lines > high(own_limit))].append(lines)
    limit = analysis.project.settings.options[_RULE]["limit"]
    tops = {"healthy": limit, "medium": high(limit), "high": None}
    return [
        Band(name, top, len(band), sum(band))
        for (name, top), band in zip(tops.items(), sizes, strict=True)
    ]


def rank_stages(
    modules: Sequence[Module], findings: Sequence[Finding], analysis: Analysis
) -> list[Stage]:
    """The highest complexity index first."""
    covered = set(modules)
    per_file = Counter(finding.path for finding in findings)
    parts = [
        Part(stage.name, inside)
        for stage in analysis.views.packages.stages
        if (inside := [module for module in stage.modules if module in covered])
    ]
    return [
        Stage(
            part.name,
            part.source_lines,
            part.complexity_index,
            len(part.modules),
            sum(per_file[module.path] for module in part.modules),
        )
        for part in sorted(parts, key=lambda part: (-part.source_lines, part.name))
    ]
