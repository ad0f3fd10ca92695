"""Every scorecard of a project, and which of them gives it its score."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.finding import Finding, Message
from lintwell.core.model.scorecard import RubricHealth
from lintwell.core.project.paths import is_within
from lintwell.report.score import Category
from lintwell.report.scored_findings import Ledger

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.scorecard.scorecard import PluginHealth
    from lintwell.packs.logseq.scorecard import TemplateHealth


class Assessment:
    def __init__(
        self,
        analysis: Analysis,
        findings: Sequence[Finding],
        place: str = "",
        foreign: Iterable[Message] = (),
    ) -> None:
        project = analysis.project
        self.plugins = _plugins(analysis, findings, place) if project.files.plugins else []
        self.templates = _templates(analysis, findings, place) if "edn" in project.kinds else []
        self.rubrics: list[RubricHealth] = [*self.plugins, *self.templates]
        theirs = {path for health in self.rubrics for path in health.files}
        self.ledger = Ledger(
            analysis, (f for f in findings if f.path not in theirs), place, foreign
        )
        lines = sum(module.summary.source_lines for module in self.ledger.sources)
        lines *= self.ledger.whole.score is not None
        rivals = (health for health in self.rubrics if health.can_lead and health.lines > lines)
        self.lead = max(rivals, key=lambda health: health.lines, default=None)
        """The rubric that covers the most lines, unless Python does."""

    @property
    def is_whole(self) -> bool:
        """What is broken has lost lines, so another scorecard may have taken the lead from it."""
        return not any(health.is_broken for health in self.rubrics)

    @property
    def score(self) -> float | None:
        return self.lead.score if self.lead else self.ledger.whole.score

    @property
    def categories(self) -> Sequence[Category]:
        return self.lead.scorecard.categories if self.lead else self.ledger.whole.categories

    @property
    def losses(self) -> dict[str, float]:
        return self.lead.losses if self.lead else self.ledger.whole.losses

    @property
    def lines(self) -> dict[str, int]:
        """Of every file that a scorecard covers."""
        files = (file for health in self.rubrics for file in health.files.values())
        return {file.path: file.summary.source_lines for file in (*self.ledger.sources, *files)}


def _plugins(analysis: Analysis, findings: Sequence[Finding], place: str) -> list["PluginHealth"]:
    """A rubric is for a whole plugin, so a part of one has none."""
    from lintwell.packs.agent_plugins.scorecard.scorecard import PluginHealth

    plugins, files = analysis.views.plugins, analysis.project.files
    analysis.project.prepare(file for plugin in plugins.all for file in plugin.files.values())
    return [
        PluginHealth(plugin, [f for f in findings if plugins.of(files[f.path]) is plugin], analysis)
        for plugin in plugins.all
        if is_within(plugin.root, place)
    ]


def _templates(
    analysis: Analysis, findings: Sequence[Finding], place: str
) -> list["TemplateHealth"]:
    from lintwell.packs.logseq.library import Templates
    from lintwell.packs.logseq.scorecard import TemplateHealth

    libraries = analysis.views.made_by(Templates).libraries
    inside = (library for library in libraries if is_within(library.folder, place))
    return [TemplateHealth(library, findings, analysis) for library in inside]
