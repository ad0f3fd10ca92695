"""Scores a Logseq template library: the mean of its modules' points, plus adjustments."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from lintwell.core.model.wording import count
from lintwell.packs.logseq.library import TemplateModule


class ModuleMeasures(NamedTuple):
    name: str
    class_count: int
    property_count: int
    has_readme: bool
    readme_word_count: int
    organization: str  # How cohesive it is: `clear`, `mostly cohesive` or `mixed`.
    is_read: bool


def measure(module: TemplateModule, configured_organization: Mapping[str, str]) -> ModuleMeasures:
    return ModuleMeasures(
        module.name,
        len(module.classes),
        len(module.properties),
        module.readme is not None,
        module.readme_word_count,
        module.organization(configured_organization),
        module.is_read,
    )


class TemplateRubric:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.table = table

    def points(self, module: ModuleMeasures) -> dict[str, int]:
        """Return the points by category. An unreadable module gets 0, so breaking never pays."""
        table = self.table
        ratio = module.property_count / module.class_count if module.class_count else 0
        documentation = table["readme"] if module.has_readme else 0
        if module.has_readme and module.readme_word_count >= table["detailed"]["words"]:
            documentation += table["detailed"]["points"]
        kinds_present = sum(n > 0 for n in (module.class_count, module.property_count))
        points = {
            "size": _points_in_range(module.class_count, table["size"]),
            "documentation": documentation,
            "organization": table["organization"][module.organization],
            "ratio": _points_in_range(ratio, table["ratio"]),
            "completeness": table["kind"] * kinds_present,
        }
        return points if module.is_read else dict.fromkeys(points, 0)

    def adjustments(self, modules: Sequence[ModuleMeasures], *, has_cycle: bool) -> dict[str, int]:
        """Return the points to add to the mean, by their reason."""
        points, share = self.table["adjustments"], self.table["misc-share"]
        applied = {}
        misc_class_count = sum(module.class_count for module in modules if module.name == "misc")
        if misc_class_count > share * sum(module.class_count for module in modules):
            applied[f"misc holds over {share:.0%} of the classes"] = points["crowded-misc"]
        if empty := [m for m in modules if m.is_read and not (m.class_count or m.property_count)]:
            reason = f"{count(len(empty), 'module is', 'modules are')} empty"
            applied[reason] = len(empty) * points["empty-module"]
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
        """Return the word for a score, on the scale "bands" (such as Good) or "statuses"."""
        return next(name for name, low in self.table[scale].items() if score >= low)


def _points_in_range(number: float, ranges: Sequence[Sequence[int]]) -> int:
    return next((points for low, high, points in ranges if low <= number <= high), 0)
