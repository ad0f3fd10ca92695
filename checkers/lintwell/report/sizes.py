"""Sorts modules into size bands, by the limits of the `module-size` rule."""

from collections.abc import Sequence
from typing import NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module

BANDS = ("healthy", "medium", "high")
_RULE = "module-size"


class Band(NamedTuple):
    name: str
    up_to: float | None
    """The most source lines that a module of this band has, by the root's settings."""
    modules: int
    sloc: int


def band_of(module: Module, catalogue: Catalogue) -> str:
    lines, limit = module.summary.source_lines, module.settings.options[_RULE]["limit"]
    if lines <= limit:
        return "healthy"
    return "high" if lines > catalogue.rules[_RULE].high_limit(limit) else "medium"


def size_bands(modules: Sequence[Module], project: Project) -> list[Band]:
    sizes: dict[str, list[int]] = {name: [] for name in BANDS}
    for module in modules:
        sizes[band_of(module, project.catalogue)].append(module.summary.source_lines)
    limit = project.settings.options[_RULE]["limit"]
    upper_limits = limit, project.catalogue.rules[_RULE].high_limit(limit), None
    return [
        Band(name, up_to, len(sizes[name]), sum(sizes[name]))
        for name, up_to in zip(BANDS, upper_limits, strict=True)
    ]
