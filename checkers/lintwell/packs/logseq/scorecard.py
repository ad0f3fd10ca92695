"""Gives each Logseq template library a score, a table of its modules, and advice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from lintwell.core.model.advice import Evidence, Recommendation, rubric_advice
from lintwell.core.model.finding import Finding
from lintwell.core.model.project_map import Status
from lintwell.core.model.score import Category
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import count, join_words
from lintwell.core.project.paths import folder_of, is_within, name_of
from lintwell.core.project.project import Project
from lintwell.packs.logseq.library import SHARED_MODULE, Libraries, Library, TemplateModule
from lintwell.packs.logseq.rubric import ModuleMeasures, TemplateRubric, measure

_CATEGORY_BY_RULE = {
    "template-size": "size",
    "template-docs": "documentation",
    "template-catch-all": "organization",
    "template-cycle": "organization",
    "template-ratio": "ratio",
}
_ALLOWED_TO_BE_SMALL = (SHARED_MODULE, "base")


class ModuleRow(NamedTuple):
    """A module in the report. Field names are JSON keys; `classes` and `properties` are counts."""

    name: str
    path: str
    classes: int
    properties: int
    ratio: float | None  # Properties per class.
    score: int
    band: str  # The word for its score, from `Poor` to `Great`.
    status: Status
    points: Mapping[str, int]  # By category.
    depends_on: Sequence[str]


class TemplateScorecard(PackScorecard):
    kind = "logseq"

    def __init__(self, library: Library, findings: Sequence[Finding], project: Project) -> None:
        files = [file for module in library.modules for file in module.files]
        lines = {file.path: file.summary.source_lines for file in files}
        super().__init__(project.name_of(folder_of(library.folder)), lines, findings)
        options = project.configuration.settings_for(library.folder).options["template-catch-all"]
        self.library = library
        self._rubric = TemplateRubric(project.catalogue.table("scores/logseq"))
        self._measures = [measure(m, options["organization"]) for m in library.modules]
        self.is_broken = not library.is_read
        has_cycle = bool(library.inheritance_cycles)
        self.score = self._rubric.score(self._measures, has_cycle=has_cycle)
        self.adjustments = self._rubric.adjustments(self._measures, has_cycle=has_cycle)
        self.band = self._rubric.grade(self.score, "bands")

    @cached_property
    def categories(self) -> list[Category]:
        counts = Counter(_CATEGORY_BY_RULE.get(f.rule, "completeness") for f in self.findings)
        categories = []
        for name, weight in self._rubric.table["weights"].items():
            points = [row.points[name] for row in self.modules]
            factor = f"{points.count(weight)} of {count(len(points), 'module')} have full points"
            score = 100 * fmean(points) / weight
            categories.append(Category(name, weight, score, counts[name], [factor]))
        return categories

    @cached_property
    def modules(self) -> list[ModuleRow]:
        return list(map(self._module_row, self.library.modules, self._measures))

    @cached_property
    def notable_modules(self) -> dict[str, list[TemplateModule]]:
        modules, limit = self.library.modules, self._rubric.table["small-module"]
        connected = {module for edge in self.library.edges for module in edge}
        unconnected = [m for m in modules if m not in connected and m.is_read]
        small = [m for m in modules if 0 < len(m.classes) <= limit]
        return {
            "unconnected": unconnected if len(modules) > 1 else [],
            "empty": [m for m in modules if m.is_empty],
            "small": [m for m in small if m.name not in _ALLOWED_TO_BE_SMALL],
        }

    def _module_row(self, module: TemplateModule, measures: ModuleMeasures) -> ModuleRow:
        points = self._rubric.points(measures)
        score = sum(points.values())
        return ModuleRow(
            module.name,
            module.folder,
            measures.class_count,
            measures.property_count,
            module.properties_per_class,
            score,
            self._rubric.grade(score, "bands"),
            self._rubric.grade(score, "statuses"),
            points,
            sorted(used.name for user, used in self.library.edges if user is module),
        )

    def _gain_with(self, modules: Sequence[ModuleMeasures], cycles_broken: int = 0) -> float:
        has_cycle = len(self.library.inheritance_cycles) > cycles_broken
        return self._rubric.score(modules or self._measures, has_cycle=has_cycle) - self.score

    def _measures_with(self, names: Sequence[str], **changes: Any) -> list[ModuleMeasures]:
        return [m._replace(**changes) if m.name in names else m for m in self._measures]

    def gain_without(self, findings: Sequence[Finding]) -> float:
        """Return the gain from fixing the module. Modules split off from it are not counted."""
        first = findings[0]
        name = name_of(folder_of(first.path))
        module = next(module for module in self._measures if module.name == name)
        _, max_classes, _ = self._rubric.table["size"][0]
        min_ratio, max_ratio, _ = self._rubric.table["ratio"][0]
        raised_count = max(module.property_count, min_ratio * module.class_count)
        changes_by_rule: dict[str, dict[str, Any]] = {
            "template-size": {"class_count": min(module.class_count, max_classes)},
            "template-ratio": {"property_count": min(raised_count, max_ratio * module.class_count)},
            "template-docs": {"has_readme": True},
            "template-catch-all": {"name": "", "organization": "clear"},
        }
        fixed = self._measures_with([name], **changes_by_rule.get(first.rule, {}))
        return max(self._gain_with(fixed, cycles_broken=1 if first.data.get("modules") else 0), 0)

    def improvements(self) -> Iterator[Recommendation]:
        if self.is_broken:
            return
        words = self._rubric.table["detailed"]["words"]
        if stubs := [m for m in self.library.modules if m.readme and m.readme_word_count < words]:
            fixed = self._measures_with([m.name for m in stubs], readme_word_count=words)
            title = f"Describe {count(len(stubs), 'module')} in {words} words or more"
            readmes = [Evidence(module.files[-1].path, 1, module.name) for module in stubs]
            yield rubric_advice(title, self._gain_with(fixed), minutes_each=10, evidence=readmes)
        for kind, remedy in (("empty", "Remove or fill"), ("small", "Merge or grow")):
            if self.notable_modules[kind]:
                yield self._advise_removing(kind, remedy)

    def _advise_removing(self, kind: str, remedy: str) -> Recommendation:
        modules = self.notable_modules[kind]
        names = [module.name for module in modules]
        gain = self._gain_with([m for m in self._measures if m.name not in names])
        evidence = [Evidence(m.files[0].path if m.files else m.folder, 1, m.name) for m in modules]
        title = f"{remedy} {count(len(names), f'{kind} module')}: {join_words(names)}"
        return rubric_advice(title, max(gain, 0), minutes_each=30, evidence=evidence)


def scorecards(
    project: Project, findings: Sequence[Finding], scope: str
) -> list[TemplateScorecard]:
    """Score each template library that lies wholly within the scope."""
    return [
        TemplateScorecard(library, findings, project)
        for library in project.view(Libraries).all
        if is_within(library.folder, scope)
    ]
