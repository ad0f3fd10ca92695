"""Sorts modules into size bands, by the limits of the `module-size` rule."""

from collections.abc import Sequence
from typing import NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module

BAND_NAMES = ("healthy", "medium", "high")
_SIZE_RULE = "module-size"


class Band(NamedTuple):
    name: str
    up_to: float | None
    """The greatest length that a module of this band has, by the root's settings."""
    modules: int
    """The number of modules in the band. `sloc` is the sum of their source lines."""
    sloc: int


def band_of(module: Module, catalogue: Catalogue) -> str:
    lines, limit = module.length, module.settings.options[_SIZE_RULE]["limit"]
    if lines <= limit:
        return "healthy"
    return "high" if lines > catalogue.rules[_SIZE_RULE].high_limit(limit) else "medium"


def size_bands(modules: Sequence[Module], project: Project) -> list[Band]:
    line_counts: dict[str, list[int]] = {name: [] for name in BAND_NAMES}
    for module in modules:
        line_counts[band_of(module, project.catalogue)].append(module.summary.source_lines)
    limit = project.settings.options[_SIZE_RULE]["limit"]
    upper_limits = limit, project.catalogue.rules[_SIZE_RULE].high_limit(limit), None
    return [
        Band(name, max_lines, len(line_counts[name]), sum(line_counts[name]))
        for name, max_lines in zip(BAND_NAMES, upper_limits, strict=True)
    ]
