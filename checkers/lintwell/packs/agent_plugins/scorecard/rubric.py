"""Measures a plugin and scores it in four categories, using exact arithmetic."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.wording import count
from lintwell.core.project.files import File
from lintwell.core.project.paths import join
from lintwell.packs.agent_plugins.discovery import MANIFEST, MARKETPLACE
from lintwell.packs.agent_plugins.facts import TypeUse
from lintwell.packs.agent_plugins.plugin import Plugin
from lintwell.packs.agent_plugins.workflows import Workflow, pin_key, version_key

# An unreadable description counts as this many phrases shared by skills: the largest penalty.
_OVERLAPS_IF_UNREADABLE = 3


class PluginMeasures(NamedTuple):
    """The inputs of the score. A broken file counts as the worst case, so breaking never pays."""

    skill_count: int
    with_workflow_count: int
    routed_count: int | None
    """How many skills a gateway (a command that routes requests) leads to; None without one."""
    described_shares: Sequence[Fraction]
    """For each workflow, the share of its nodes that have a description."""
    complexities: Mapping[str, int]  # Each valid workflow's cyclomatic complexity, by its path.
    penalty_counts: Mapping[str, int]
    broken_paths: Sequence[str] = ()

    @property
    def mean_complexity(self) -> Fraction:
        return Fraction(sum(self.complexities.values()), len(self.complexities) or 1)


class PluginRubric:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self._table = table
        self.weights: Mapping[str, int] = table["weights"]

    def category_scores(self, measures: PluginMeasures) -> dict[str, int]:
        exact = {
            "completeness": self._completeness(measures),
            "quality": self._quality(measures),
            "consistency": Fraction(100 - sum(self._penalties(measures).values())),
            "maintainability": Fraction(self._maintainability(measures)),
        }
        return {name: math.floor(value + Fraction(1, 2)) for name, value in exact.items()}

    def score(self, measures: PluginMeasures) -> float:
        scores = self.category_scores(measures)
        return sum(self.weights[name] * scores[name] for name in scores) / 100

    def explanations(self, measures: PluginMeasures) -> dict[str, list[str]]:
        of_all = f"of {count(measures.skill_count, 'skill')}"
        routed_count = measures.routed_count
        routed = "no gateway" if routed_count is None else f"{routed_count} {of_all} routed"
        quality = f"{float(self._quality(measures)):.0f}% of nodes described"
        maintainability = f"mean complexity {float(measures.mean_complexity):.1f}"
        if measures.broken_paths:
            quality = maintainability = f"{measures.broken_paths[0]} is broken"
        elif not measures.described_shares:
            quality = maintainability = "no workflows to score"
        return {
            "completeness": [f"{measures.with_workflow_count} {of_all} with a workflow", routed],
            "quality": [quality],
            "consistency": self._inconsistencies(measures) or ["nothing disagrees"],
            "maintainability": [maintainability],
        }

    def _completeness(self, measures: PluginMeasures) -> Fraction:
        points = self._table["with-workflow"] * measures.with_workflow_count
        points += self._table["routed"] * (measures.routed_count or 0)
        return Fraction(points, measures.skill_count or 1)

    def _quality(self, measures: PluginMeasures) -> Fraction:
        if not measures.described_shares:
            return Fraction(self._table["neutral"])
        return 100 * sum(measures.described_shares, Fraction(0)) / len(measures.described_shares)

    def _penalties(self, measures: PluginMeasures) -> dict[str, int]:
        unknowable = ("pins", "versions", "deprecated") if measures.broken_paths else ()
        return {
            name: cap if name in unknowable else min(points * measures.penalty_counts[name], cap)
            for name, (points, cap) in self._table["penalties"].items()
        }

    def _inconsistencies(self, measures: PluginMeasures) -> list[str]:
        if measures.broken_paths:
            return [f"{measures.broken_paths[0]} is broken, so the worst is assumed"]
        counts, penalties = measures.penalty_counts, self._penalties(measures)
        phrases = {
            "pins": "library pins differ",
            "versions": "versions differ",
            "deprecated": f"{count(counts['deprecated'], 'deprecated type')}, counted once a file",
            "overlaps": "shared triggers, or a description that cannot be read",
        }
        return [f"{phrases[name]} (-{points})" for name, points in penalties.items() if points]

    def _maintainability(self, measures: PluginMeasures) -> int:
        if measures.broken_paths:
            return int(self._table["lowest-mark"])
        if measures.mean_complexity <= 0:
            return int(self._table["neutral"])
        marks = (mark for limit, mark in self._table["marks"] if measures.mean_complexity <= limit)
        return int(next(marks, self._table["lowest-mark"]))


def measure(
    plugin: Plugin,
    replacements: Mapping[str, Any],
    files: Mapping[str, File],
    repaired: Container[str] = (),
) -> PluginMeasures:
    """Measure a plugin, as if the files at the `repaired` paths were not broken.

    A repaired workflow counts with the nodes that it has now. One without any moves no mean.
    """
    workflows = plugin.skill_workflows
    working = [w for w in workflows if w.is_valid or w.file.path in repaired]
    broken_paths = [workflow.file.path for workflow in workflows if workflow not in working]
    readable = [workflow for workflow in working if workflow.nodes]
    shares = [described_share(workflow) for workflow in readable]
    shares.extend([Fraction(0)] * len(broken_paths))
    skills_with_workflow = [s for s in plugin.skills if set(plugin.workflows_in(s)) & set(working)]
    measures = PluginMeasures(
        skill_count=len(plugin.skills),
        with_workflow_count=len(skills_with_workflow),
        routed_count=len(plugin.routed_skills) if plugin.gateways else None,
        described_shares=shares,
        complexities={workflow.file.path: workflow.complexity for workflow in readable},
        penalty_counts=_penalty_counts(plugin, readable, replacements, repaired),
        broken_paths=broken_paths,
    )
    # A manifest that cannot be read may name more skills, with any workflows.
    if broken := [path for path in _unreadable_manifests(plugin, files) if path not in repaired]:
        worst = measures._replace(with_workflow_count=0, routed_count=None)
        return worst._replace(described_shares=[Fraction(0)], broken_paths=broken)
    return measures


def _unreadable_manifests(plugin: Plugin, files: Mapping[str, File]) -> Iterator[str]:
    for name in (MANIFEST, MARKETPLACE):
        file = files.get(join(plugin.root, name))
        if file and not file.has(Node):
            yield file.path


def _penalty_counts(
    plugin: Plugin,
    workflows: Sequence[Workflow],
    replacements: Mapping[str, Any],
    repaired: Container[str],
) -> dict[str, int]:
    headers = [workflow.header for workflow in workflows if workflow.header]
    overlaps = len(plugin.shared_triggers)
    for skill in plugin.skills:
        is_unreadable = skill.file.has(ParseFailure) or not skill.description.text
        if is_unreadable and skill.file.path not in repaired:
            overlaps += _OVERLAPS_IF_UNREADABLE
    return {
        "pins": int(len({pin_key(h.pin) for h in headers if h.pin}) > 1),
        "versions": int(len({version_key(h.version) for h in headers if h.version}) > 1),
        "deprecated": sum(len(deprecated_types(workflow, replacements)) for workflow in workflows),
        "overlaps": overlaps if plugin.gateways else 0,
    }


def deprecated_types(workflow: Workflow, replacements: Mapping[str, Any]) -> set[str]:
    used = {use.type_name for use in workflow.file.facts(TypeUse)}
    return {name for name in used & replacements.keys() if replacements[name].get("scored", True)}


def described_share(workflow: Workflow) -> Fraction:
    described = sum(node.has_description for node in workflow.nodes)
    return Fraction(described, len(workflow.nodes))
