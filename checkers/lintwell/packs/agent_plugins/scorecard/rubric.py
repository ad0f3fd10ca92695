"""The plugin scorecard: a few measures become four categories, in exact arithmetic."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.wording import count
from lintwell.core.project.files import File
from lintwell.core.project.paths import join
from lintwell.packs.agent_plugins.discovery import MANIFEST, MARKETPLACE
from lintwell.packs.agent_plugins.facts import TypeUse
from lintwell.packs.agent_plugins.plugin import Plugin
from lintwell.packs.agent_plugins.workflows import Flow, pin_key, version_key

_HIDDEN_OVERLAPS = 3
"""What a description that cannot be read counts for: enough to reach the largest penalty."""


class Measures(NamedTuple):
    """What a broken file hides is taken at its worst, so that breaking one never pays."""

    skills: int
    with_workflow: int
    routed: int | None
    """None without a gateway."""
    described: Sequence[Fraction]
    """For each workflow, the share of its nodes."""
    complexities: Mapping[str, int]
    faults: Mapping[str, int]
    """How many there are for each penalty."""
    broken: Sequence[str] = ()
    """The paths of the files that hide workflows."""


class Rubric:
    def __init__(self, model: Mapping[str, Any]) -> None:
        self._model = model
        self.weights: Mapping[str, int] = model["weights"]

    def categories(self, measures: Measures) -> dict[str, int]:
        exact = {
            "completeness": self._completeness(measures),
            "quality": self._quality(measures),
            "consistency": Fraction(100 - sum(self._penalties(measures).values())),
            "maintainability": Fraction(self._maintainability(measures)),
        }
        return {name: math.floor(value + Fraction(1, 2)) for name, value in exact.items()}

    def score(self, measures: Measures) -> float:
        return sum(self.weights[name] * n for name, n in self.categories(measures).items()) / 100

    def factors(self, measures: Measures) -> dict[str, list[str]]:
        """For each category, what made it so."""
        of_all = f"of {count(measures.skills, 'skill')}"
        routed = "no gateway" if measures.routed is None else f"{measures.routed} {of_all} routed"
        factors = {
            "completeness": [f"{measures.with_workflow} {of_all} with a workflow", routed],
            "quality": [f"{float(self._quality(measures)):.0f}% of nodes described"],
            "consistency": self._inconsistencies(measures) or ["nothing disagrees"],
            "maintainability": [f"mean complexity {float(_mean(measures)):.1f}"],
        }
        if measures.broken or not measures.described:
            cause = (
                f"{measures.broken[0]} is broken" if measures.broken else "no workflows to score"
            )
            factors |= {"quality": [cause], "maintainability": [cause]}
        return factors

    def _completeness(self, measures: Measures) -> Fraction:
        points = self._model["with-workflow"] * measures.with_workflow
        return Fraction(
            points + self._model["routed"] * (measures.routed or 0), measures.skills or 1
        )

    def _quality(self, measures: Measures) -> Fraction:
        if not measures.described:
            return Fraction(self._model["neutral"])
        return 100 * sum(measures.described, Fraction(0)) / len(measures.described)

    def _penalties(self, measures: Measures) -> dict[str, int]:
        hidden = ("pins", "versions", "deprecated") if measures.broken else ()
        return {
            name: most if name in hidden else min(each * measures.faults[name], most)
            for name, (each, most) in self._model["penalties"].items()
        }

    def _inconsistencies(self, measures: Measures) -> list[str]:
        faults, penalties = measures.faults, self._penalties(measures)
        if measures.broken:
            return [f"{measures.broken[0]} is broken, so the worst is assumed"]
        words = {
            "pins": "library pins differ",
            "versions": "versions differ",
            "deprecated": f"{count(faults['deprecated'], 'deprecated type')}, counted once a file",
            "overlaps": "shared triggers, or a description that cannot be read",
        }
        return [f"{words[name]} (-{points})" for name, points in penalties.items() if points]

    def _maintainability(self, measures: Measures) -> int:
        mean, model = _mean(measures), self._model
        marks = (mark for top, mark in model["marks"] if mean <= top and not measures.broken)
        is_neutral = mean <= 0 and not measures.broken
        return int(model["neutral"] if is_neutral else next(marks, model["lowest-mark"]))


def measure(plugin: Plugin, types: Mapping[str, Any], files: Mapping[str, File]) -> Measures:
    whole = [flow for flow in plugin.skill_flows if flow.is_whole]
    broken = [flow.file.path for flow in plugin.skill_flows if not flow.is_whole]
    measures = Measures(
        skills=len(plugin.skills),
        with_workflow=sum(any(f.is_whole for f in plugin.flows_of(s)) for s in plugin.skills),
        routed=len(plugin.routed) if plugin.gateways else None,
        described=[described_share(flow) for flow in plugin.skill_flows],
        complexities={flow.file.path: flow.complexity for flow in whole},
        faults=_faults(plugin, whole, types),
        broken=broken,
    )
    # A manifest can name more skills, with any workflows.
    manifests = (files.get(join(plugin.root, name)) for name in (MANIFEST, MARKETPLACE))
    if lost := [file.path for file in manifests if file and not file.has(Node)]:
        nothing = [Fraction(0)]
        return measures._replace(with_workflow=0, routed=None, described=nothing, broken=lost)
    return measures


def _faults(plugin: Plugin, flows: Sequence[Flow], types: Mapping[str, Any]) -> dict[str, int]:
    heads = [flow.head for flow in flows if flow.head]
    unread = sum(skill.file.has(Malformed) or not skill.description.text for skill in plugin.skills)
    return {
        "pins": len({pin_key(head.pin) for head in heads if head.pin}) > 1,
        "versions": len({version_key(head.version) for head in heads if head.version}) > 1,
        "deprecated": sum(len(deprecated_in(flow, types)) for flow in flows),
        "overlaps": (len(plugin.overlaps) + _HIDDEN_OVERLAPS * unread) * bool(plugin.gateways),
    }


def deprecated_in(flow: Flow, types: Mapping[str, Any]) -> set[str]:
    used = {use.name for use in flow.file.facts(TypeUse)}
    return {name for name in used & types.keys() if types[name].get("scored", True)}


def described_share(flow: Flow) -> Fraction:
    described = sum(node.described for node in flow.nodes)
    return Fraction(described, len(flow.nodes)) if flow.is_whole else Fraction(0)


def _mean(measures: Measures) -> Fraction:
    return Fraction(sum(measures.complexities.values()), len(measures.complexities) or 1)
