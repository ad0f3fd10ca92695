"""The Logseq rubric: points for each module, and adjustments for the whole."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from lintwell.core.model.wording import count
from lintwell.packs.logseq.library import TemplateModule


class Measures(NamedTuple):
    """Of one module."""

    name: str
    classes: int
    properties: int
    has_readme: bool
    words: int
    organization: str
    is_read: bool

    @classmethod
    def of(cls, module: TemplateModule, verdicts: Mapping[str, str]) -> "Measures":
        sizes = len(module.classes), len(module.properties)
        readme = bool(module.readme), module.words
        return cls(module.name, *sizes, *readme, module.organization(verdicts), module.is_read)


class Rubric:
    def __init__(self, model: Mapping[str, Any]) -> None:
        self.model = model

    def points(self, module: Measures) -> dict[str, int]:
        """One that cannot be read gets none, so that breaking it never pays."""
        model, detailed = self.model, self.model["detailed"]
        ratio = module.properties / module.classes if module.classes else 0
        is_detailed = module.words >= detailed["words"]
        points = {
            "size": _banded(module.classes, model["size"]),
            "documentation": module.has_readme
            * (model["readme"] + is_detailed * detailed["points"]),
            "organization": model["organization"][module.organization],
            "ratio": _banded(ratio, model["ratio"]),
            "completeness": model["kind"] * (bool(module.classes) + bool(module.properties)),
        }
        return points if module.is_read else dict.fromkeys(points, 0)

    def adjustments(self, modules: Sequence[Measures], *, has_cycle: bool) -> dict[str, int]:
        """Those that apply, by their reasons."""
        each, share = self.model["adjustments"], self.model["misc-share"]
        misc = sum(module.classes for module in modules if module.name == "misc")
        is_crowded = misc > share * sum(module.classes for module in modules)
        empty = sum(m.is_read and not m.classes and not m.properties for m in modules)
        found = {
            f"misc holds over {share:.0%} of the classes": is_crowded * each["crowded-misc"],
            f"{count(empty, 'module is', 'modules are')} empty": empty * each["empty-module"],
            "modules extend each other": has_cycle * each["cycle"],
            "every module has a README": all(m.has_readme for m in modules)
            * each["all-documented"],
        }
        return {reason: points for reason, points in found.items() if points}

    def score(self, modules: Sequence[Measures], *, has_cycle: bool) -> float:
        mean = fmean(sum(self.points(module).values()) for module in modules)
        adjusted = mean + sum(self.adjustments(modules, has_cycle=has_cycle).values())
        return min(max(adjusted, 0.0), 100.0)

    def grade(self, score: float, scale: str) -> Any:
        """On the scale of `bands` or of `statuses`."""
        return next(name for name, least in self.model[scale].items() if score >= least)


def _banded(number: float, bands: Sequence[Sequence[int]]) -> int:
    return next((points for least, most, points in bands if least <= number <= most), 0)
