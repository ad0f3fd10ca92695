"""One Logseq template library's score, table of modules and advice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from lintwell.core.model.advice import Evidence, Recommendation, improvement
from lintwell.core.model.finding import Finding
from lintwell.core.model.project_map import Status
from lintwell.core.model.score import Category
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import count, listing
from lintwell.core.project.paths import folder_of, is_within, name_of
from lintwell.core.project.project import Project
from lintwell.packs.logseq.library import SHARED, Library, TemplateModule, Templates
from lintwell.packs.logseq.rubric import Measures, Rubric

_CATEGORIES = {
    "template-size": "size",
    "template-docs": "documentation",
    "template-catch-all": "organization",
    "template-cycle": "organization",
    "template-ratio": "ratio",
}
"""Where a rule's findings are counted. The others' are under completeness."""
_NEVER_SMALL = (SHARED, "base")


class ModuleRow(NamedTuple):
    name: str
    path: str
    classes: int
    properties: int
    ratio: float | None
    score: int
    band: str
    status: Status
    points: Mapping[str, int]
    depends_on: Sequence[str]


class TemplateScorecard(PackScorecard):
    kind = "logseq"

    def __init__(self, library: Library, findings: Sequence[Finding], project: Project) -> None:
        files = [file for module in library.modules for file in module.files]
        lines = {file.path: file.summary.source_lines for file in files}
        super().__init__(project.name_of(folder_of(library.folder)), lines, findings)
        options = project.configuration.settings_for(library.folder).options["template-catch-all"]
        self.library = library
        self._rubric = Rubric(project.catalogue.table("scores/logseq"))
        self._measures = [Measures.of(m, options["organization"]) for m in library.modules]
        self.is_broken = not library.is_read
        self.score = self._rubric.score(self._measures, has_cycle=bool(library.cycles))
        self.adjustments = self._rubric.adjustments(self._measures, has_cycle=bool(library.cycles))
        self.band = self._rubric.grade(self.score, "bands")

    @cached_property
    def categories(self) -> list[Category]:
        counts = Counter(_CATEGORIES.get(finding.rule, "completeness") for finding in self.findings)
        categories = []
        for name, most in self._rubric.model["weights"].items():
            points = [row.points[name] for row in self.modules]
            factor = f"{points.count(most)} of {count(len(points), 'module')} have full points"
            categories.append(
                Category(name, most, 100 * fmean(points) / most, counts[name], [factor])
            )
        return categories

    @cached_property
    def modules(self) -> list[ModuleRow]:
        return list(map(self._row, self.library.modules, self._measures))

    @cached_property
    def notable(self) -> dict[str, list[TemplateModule]]:
        modules, most = self.library.modules, self._rubric.model["small-module"]
        wired = {module for wire in self.library.wires for module in wire}
        return {
            "unconnected": [m for m in modules if m not in wired and m.is_read and modules[1:]],
            "empty": [m for m in modules if m.is_empty],
            "small": [
                m for m in modules if 0 < len(m.classes) <= most and m.name not in _NEVER_SMALL
            ],
        }

    def _row(self, module: TemplateModule, measures: Measures) -> ModuleRow:
        points = self._rubric.points(measures)
        score = sum(points.values())
        return ModuleRow(
            module.name,
            module.folder,
            measures.classes,
            measures.properties,
            module.ratio,
            score,
            self._rubric.grade(score, "bands"),
            self._rubric.grade(score, "statuses"),
            points,
            sorted(used.name for user, used in self.library.wires if user is module),
        )

    def _gain(self, modules: Sequence[Measures], cycles_broken: int = 0) -> float:
        has_cycle = len(self.library.cycles) > cycles_broken
        return self._rubric.score(modules or self._measures, has_cycle=has_cycle) - self.score

    def _changed(self, names: Sequence[str], **changes: Any) -> list[Measures]:
        return [m._replace(**changes) if m.name in names else m for m in self._measures]

    def gain_without(self, findings: Sequence[Finding]) -> float:
        """With the module mended as it stands. What is split off it is not foreseen."""
        first = findings[0]
        name = name_of(folder_of(first.path))
        now = next(module for module in self._measures if module.name == name)
        (_, most, _), (least, highest, _) = (self._rubric.model[k][0] for k in ("size", "ratio"))
        in_band = min(max(now.properties, least * now.classes), highest * now.classes)
        changes: dict[str, dict[str, Any]] = {
            "template-size": {"classes": min(now.classes, most)},
            "template-ratio": {"properties": in_band},
            "template-docs": {"has_readme": True},
            "template-catch-all": {"name": "", "organization": "clear"},
        }
        mended = self._changed([name], **changes.get(first.rule, {}))
        return max(self._gain(mended, cycles_broken=bool(first.data.get("modules"))), 0)

    def improvements(self) -> Iterator[Recommendation]:
        if self.is_broken:
            return
        words = self._rubric.model["detailed"]["words"]
        if stubs := [m for m in self.library.modules if m.readme and m.words < words]:
            gain = self._gain(self._changed([module.name for module in stubs], words=words))
            title = f"Describe {count(len(stubs), 'module')} in {words} words or more"
            yield improvement(
                title, gain, 10, [Evidence(m.files[-1].path, 1, m.name) for m in stubs]
            )
        for kind, remedy in (("empty", "Remove or fill"), ("small", "Merge or grow")):
            if self.notable[kind]:
                yield self._without(self.notable[kind], remedy, f"{kind} module")

    def _without(self, modules: Sequence[TemplateModule], remedy: str, noun: str) -> Recommendation:
        names = [module.name for module in modules]
        gain = self._gain([measures for measures in self._measures if measures.name not in names])
        places = [Evidence(m.files[0].path if m.files else m.folder, 1, m.name) for m in modules]
        title = f"{remedy} {count(len(names), noun)}: {listing(names)}"
        return improvement(title, max(gain, 0), 30, places)


def scorecards(
    project: Project, findings: Sequence[Finding], scope: str
) -> list[TemplateScorecard]:
    """Score each template library that lies wholly within the scope."""
    return [
        TemplateScorecard(library, findings, project)
        for library in project.view(Templates).libraries
        if is_within(library.folder, scope)
    ]
