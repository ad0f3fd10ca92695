"""One plugin's score, inventory and advice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from lintwell.core.model.advice import Evidence, Recommendation, improvement
from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Category
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import count
from lintwell.core.project.paths import is_within
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.scorecard.inventory import Inventory, inventory_of
from lintwell.packs.agent_plugins.scorecard.rubric import Measures, Rubric, measure

_CATEGORIES = {
    "unrouted-skill": "completeness",
    "dead-route": "completeness",
    "deprecated-workflow-type": "consistency",
    "workflow-version": "consistency",
    "trigger-overlap": "consistency",
    "workflow-complexity": "maintainability",
    "duplicate-nodes": "maintainability",
    "skill-cycle": "maintainability",
}
"""Where a rule's findings are counted. The others' are under quality."""
_MOST_SHARED_STATE = 5


class PluginScorecard(PackScorecard):
    kind = "plugin"

    def __init__(self, plugin: Plugin, findings: Sequence[Finding], project: Project) -> None:
        lines = {path: file.summary.source_lines for path, file in plugin.files.items()}
        super().__init__(plugin.name, lines, findings)
        catalogue = project.catalogue
        self.plugin = plugin
        self._types = catalogue.table("data/workflow-types")
        self._rubric = Rubric(catalogue.table("scores/plugin"))
        self._measures = measure(plugin, self._types, project.files)
        self.is_broken = bool(self._measures.broken)
        self.can_lead = not plugin.is_plain
        self.score = self._rubric.score(self._measures)

    @cached_property
    def categories(self) -> list[Category]:
        counts = Counter(_CATEGORIES.get(finding.rule, "quality") for finding in self.findings)
        factors = self._rubric.factors(self._measures)
        return [
            Category(name, self._rubric.weights[name], score, counts[name], factors[name])
            for name, score in self._rubric.categories(self._measures).items()
        ]

    @property
    def is_incomplete(self) -> bool:
        return super().is_incomplete or any(f.rule == "invalid-workflow" for f in self.findings)

    @cached_property
    def inventory(self) -> Inventory:
        return inventory_of(self.plugin, self._types)

    def _gain(self, measures: Measures) -> float:
        return round(self._rubric.score(measures) - self.score, 2)

    def gain_without(self, findings: Sequence[Finding]) -> float:
        first, now = findings[0], self._measures
        if first.rule == "unrouted-skill":
            return self._gain(now._replace(routed=(now.routed or 0) + len(findings)))
        if first.rule == "workflow-complexity":
            limits = {f.path: int(f.limit or 0) for f in findings if f.path in now.complexities}
            return self._gain(now._replace(complexities={**now.complexities, **limits}))
        left = {
            "deprecated-workflow-type": {"deprecated": 0},
            "workflow-version": {"pins" if first.symbol == "pin" else "versions": 0},
            "trigger-overlap": {"overlaps": max(now.faults["overlaps"] - 1, 0)},
        }
        return self._gain(now._replace(faults={**now.faults, **left.get(first.rule, {})}))

    def improvements(self) -> Iterator[Recommendation]:
        if self.plugin.is_plain:
            return
        plugin, now = self.plugin, self._measures
        bare = [
            Evidence(flow.file.path, node.line, f"`{node.name}` has no description")
            for flow in plugin.skill_flows
            for node in flow.nodes
            if not node.described
        ]
        if bare and not now.broken:
            gain = self._gain(now._replace(described=[Fraction(1)]))
            yield improvement(
                f"Describe {count(len(bare), 'node')} of {plugin.name}", gain, 1, bare
            )
        skills = [Evidence(skill.file.path, 1, skill.name) for skill in plugin.skills]
        if prose := [
            e for e, s in zip(skills, plugin.skills, strict=True) if not plugin.flows_of(s)
        ]:
            gain = self._gain(now._replace(with_workflow=now.with_workflow + len(prose)))
            title = f"Give {count(len(prose), 'more skill')} of {plugin.name} a workflow"
            yield improvement(title, gain, 120, prose)
        if skills and not plugin.gateways and not now.broken:
            faults = {**now.faults, "overlaps": len(plugin.overlaps)}
            gain = self._gain(now._replace(routed=now.skills, faults=faults))
            yield improvement(
                f"Add a gateway that routes to the skills of {plugin.name}", gain, 15, skills
            )
        yield from self._document_shared_state()

    def _document_shared_state(self) -> Iterator[Recommendation]:
        state = self.inventory.shared_state
        if len(state) > _MOST_SHARED_STATE:
            names = [Evidence(paths[0], 1, f"`{name}`") for name, paths in state.items()]
            yield improvement(
                f"Document the {len(state)} names of state that workflows share", 0, 3, names
            )


def scorecards(project: Project, findings: Sequence[Finding], scope: str) -> list[PluginScorecard]:
    """Score each plugin that lies wholly within the scope."""
    plugins = project.view(Plugins)
    project.prepare(file for plugin in plugins.all for file in plugin.files.values())
    cards = []
    for plugin in plugins.all:
        if is_within(plugin.root, scope):
            own = [f for f in findings if plugins.of(project.files[f.path]) is plugin]
            cards.append(PluginScorecard(plugin, own, project))
    return cards
