"""Scores a Logseq template library: the mean of its modules' points, plus adjustments."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from lintwell.core.model.wording import count
from lintwell.packs.logseq.library import TemplateModule


class ModuleMeasures(NamedTuple):
    name: str
    classes: int
    properties: int
    has_readme: bool
    readme_words: int
    organization: str
    is_read: bool


def measure(module: TemplateModule, configured_organization: Mapping[str, str]) -> ModuleMeasures:
    return ModuleMeasures(
        module.name,
        len(module.classes),
        len(module.properties),
        module.readme is not None,
        module.readme_words,
        module.organization(configured_organization),
        module.is_read,
    )


class TemplateRubric:
    def __init__(self, model: Mapping[str, Any]) -> None:
        self.model = model

    def points(self, module: ModuleMeasures) -> dict[str, int]:
        """Return the points by category. An unreadable module gets 0, so breaking never pays."""
        model = self.model
        ratio = module.properties / module.classes if module.classes else 0
        documentation = model["readme"] if module.has_readme else 0
        if module.has_readme and module.readme_words >= model["detailed"]["words"]:
            documentation += model["detailed"]["points"]
        points = {
            "size": _band_points(module.classes, model["size"]),
            "documentation": documentation,
            "organization": model["organization"][module.organization],
            "ratio": _band_points(ratio, model["ratio"]),
            "completeness": sum(model["kind"] for n in (module.classes, module.properties) if n),
        }
        return points if module.is_read else dict.fromkeys(points, 0)

    def adjustments(self, modules: Sequence[ModuleMeasures], *, has_cycle: bool) -> dict[str, int]:
        """Return the points to add to the mean, by their reason."""
        points, share = self.model["adjustments"], self.model["misc-share"]
        applied = {}
        misc = sum(module.classes for module in modules if module.name == "misc")
        if misc > share * sum(module.classes for module in modules):
            applied[f"misc holds over {share:.0%} of the classes"] = points["crowded-misc"]
        if empty := sum(m.is_read and not m.classes and not m.properties for m in modules):
            reason = f"{count(empty, 'module is', 'modules are')} empty"
            applied[reason] = empty * points["empty-module"]
        if has_cycle:
            applied["modules extend each other"] = points["cycle"]
        if all(module.has_readme for module in modules):
            applied["every module has a README"] = points["all-documented"]
        return applied

    def score(self, modules: Sequence[ModuleMeasures], *, has_cycle: bool) -> float:
        mean = fmean(sum(self.points(module).values()) for module in modules)
        adjusted = mean + sum(self.adjustments(modules, has_cycle=has_cycle).values())
        return min(max(adjusted, 0.0), 100.0)

    def grade(self, score: float, scale: str) -> Any:
        """Return the word for a score, on the scale "bands" or "statuses"."""
        return next(name for name, low in self.model[scale].items() if score >= low)


def _band_points(number: float, bands: Sequence[Sequence[int]]) -> int:
    return next((points for low, high, points in bands if low <= number <= high), 0)
