"""Gives each agent plugin a score, a list of its contents, and advice on raising the score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from lintwell.core.model.advice import Evidence, Recommendation, rubric_advice
from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Category
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import count
from lintwell.core.project.paths import is_within
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.scorecard.inventory import Inventory, build_inventory
from lintwell.packs.agent_plugins.scorecard.rubric import PluginRubric, measure

_CATEGORY_BY_RULE = {
    "unrouted-skill": "completeness",
    "dead-route": "completeness",
    "deprecated-workflow-type": "consistency",
    "workflow-version": "consistency",
    "trigger-overlap": "consistency",
    "workflow-complexity": "maintainability",
    "duplicate-nodes": "maintainability",
    "skill-cycle": "maintainability",
}
_BROKEN_FILE_RULES = ("invalid-workflow", "invalid-plugin", "invalid-skill")
_MAX_SHARED_VARIABLES = 5


class PluginScorecard(PackScorecard):
    kind = "plugin"

    def __init__(self, plugin: Plugin, findings: Sequence[Finding], project: Project) -> None:
        lines = {path: file.summary.source_lines for path, file in plugin.files.items()}
        super().__init__(plugin.name, lines, findings)
        self.plugin = plugin
        self._files = project.files
        self._replacements = project.catalogue.table("data/workflow-types")
        self._rubric = PluginRubric(project.catalogue.table("scores/plugin"))
        self._measures = measure(plugin, self._replacements, project.files)
        self.is_broken = bool(self._measures.broken_paths)
        self.can_lead = not plugin.has_only_prompts
        self.score = self._rubric.score(self._measures)

    @cached_property
    def categories(self) -> list[Category]:
        counts = Counter(_CATEGORY_BY_RULE.get(f.rule, "quality") for f in self.findings)
        reasons = self._rubric.explanations(self._measures)
        return [
            Category(name, self._rubric.weights[name], score, counts[name], reasons[name])
            for name, score in self._rubric.category_scores(self._measures).items()
        ]

    @property
    def is_incomplete(self) -> bool:
        return super().is_incomplete or any(f.rule == "invalid-workflow" for f in self.findings)

    @cached_property
    def inventory(self) -> Inventory:
        return build_inventory(self.plugin, self._replacements)

    def _gain_with(self, **changes: Any) -> float:
        """Return how far the score would rise if these measures changed."""
        return round(self._rubric.score(self._measures._replace(**changes)) - self.score, 2)

    def gain_without(self, findings: Sequence[Finding]) -> float:
        if self.plugin.has_only_prompts:
            return 0
        if findings[0].rule in _BROKEN_FILE_RULES or findings[0].is_tool_error:
            paths = {finding.path for finding in findings}
            repaired = measure(self.plugin, self._replacements, self._files, paths)
            return max(self._gain_with(**repaired._asdict()), 0)
        return self._gain_by_rule(findings)

    def _gain_by_rule(self, findings: Sequence[Finding]) -> float:
        rule, current = findings[0].rule, self._measures
        if rule == "unrouted-skill":
            return self._gain_with(routed_count=(current.routed_count or 0) + len(findings))
        if rule == "workflow-complexity":
            limits = {f.path: int(f.limit or 0) for f in findings if f.path in current.complexities}
            return self._gain_with(complexities={**current.complexities, **limits})
        counts = dict(current.penalty_counts)
        if rule == "deprecated-workflow-type":
            counts["deprecated"] = 0
        elif rule == "workflow-version":
            counts["pins" if findings[0].symbol == "pin" else "versions"] = 0
        elif rule == "trigger-overlap":
            counts["overlaps"] = max(counts["overlaps"] - 1, 0)
        return self._gain_with(penalty_counts=counts)

    def improvements(self) -> Iterator[Recommendation]:
        plugin, measures = self.plugin, self._measures
        if plugin.has_only_prompts:
            return
        if not self.is_broken and (nodes := list(self._undescribed_nodes())):
            title = f"Describe {count(len(nodes), 'node')} of {plugin.name}"
            gain = self._gain_with(described_shares=[Fraction(1)])
            yield rubric_advice(title, gain, minutes_each=1, evidence=nodes)
        evidence = {skill: Evidence(skill.file.path, 1, skill.name) for skill in plugin.skills}
        if skills := [evidence[skill] for skill in evidence if not plugin.workflows_in(skill)]:
            gain = self._gain_with(with_workflow_count=measures.with_workflow_count + len(skills))
            title = f"Give {count(len(skills), 'more skill')} of {plugin.name} a workflow"
            yield rubric_advice(title, gain, minutes_each=120, evidence=skills)
        if plugin.skills and not plugin.gateways and not self.is_broken:
            counts = {**measures.penalty_counts, "overlaps": len(plugin.shared_triggers)}
            gain = self._gain_with(routed_count=measures.skill_count, penalty_counts=counts)
            title = f"Add a gateway that routes to the skills of {plugin.name}"
            yield rubric_advice(title, gain, minutes_each=15, evidence=list(evidence.values()))
        if len(state := self.inventory.shared_state) > _MAX_SHARED_VARIABLES:
            names = [Evidence(paths[0], 1, f"`{name}`") for name, paths in state.items()]
            title = f"Document the {len(state)} names of state that workflows share"
            yield rubric_advice(title, gain=0, minutes_each=3, evidence=names)

    def _undescribed_nodes(self) -> Iterator[Evidence]:
        for workflow in self.plugin.skill_workflows:
            path = workflow.file.path
            for node in workflow.nodes:
                if not node.has_description:
                    yield Evidence(path, node.line, f"`{node.name}` has no description")


def scorecards(project: Project, findings: Sequence[Finding], scope: str) -> list[PluginScorecard]:
    """Score each plugin that lies wholly within the scope."""
    plugins = project.view(Plugins)
    project.prepare(file for plugin in plugins.all for file in plugin.files.values())
    cards = []
    for plugin in plugins.all:
        if is_within(plugin.root, scope):
            inside = [f for f in findings if plugins.containing(project.files[f.path]) is plugin]
            cards.append(PluginScorecard(plugin, inside, project))
    return cards
