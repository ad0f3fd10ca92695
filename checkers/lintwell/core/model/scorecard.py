"""What the scorecards that go by a rubric have in common: those of plugins and of templates."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.report.actions import Evidence
from lintwell.report.advice import SETTING_OUT, Recommendation
from lintwell.report.score import Category, Scorecard, light_of
from lintwell.report.table import Row, Status


class RubricHealth(ABC):
    kind: str
    score: float
    is_broken: bool
    """A file cannot be read, and what it hides is taken at its worst."""
    can_lead = True
    """Its score may be the report's."""

    def __init__(self, name: str, files: Iterable[File], findings: Iterable[Finding]) -> None:
        self.name = name
        self.files = {file.path: file for file in files}
        self.findings = [finding for finding in findings if finding.path in self.files]
        self.lines = sum(file.summary.source_lines for file in self.files.values())

    @property
    @abstractmethod
    def categories(self) -> Sequence[Category]: ...

    @property
    @abstractmethod
    def recommendations(self) -> list[Recommendation]: ...

    @property
    def has_gaps(self) -> bool:
        return any(finding.leaves_a_gap for finding in self.findings)

    @cached_property
    def scorecard(self) -> Scorecard:
        light = light_of(self.score)
        light = "yellow" if light == "green" and self.has_gaps else light
        return Scorecard(self.kind, self.name, self.score, light, self.categories)

    @cached_property
    def losses(self) -> dict[str, float]:
        """A rubric charges no single file, so the loss is shared out by findings."""
        counts = Counter(finding.path for finding in self.findings if self.can_lead)
        return {path: (100 - self.score) * n / counts.total() for path, n in counts.items()}

    def row(self, name: str, home: str, paths: Collection[str]) -> Row:
        """Of some of its files, which have no score and go by their gravest finding."""
        severities = [finding.severity for finding in self.findings if finding.path in paths]
        status: Status = "attention" if "medium" in severities else "healthy"
        return Row(
            name=name,
            path=home,
            sloc=sum(self.files[path].summary.source_lines for path in paths),
            modules=len(paths),
            findings=len(severities),
            score=None,
            status="critical" if "high" in severities else status,
            points_lost=sum(self.losses.get(path, 0) for path in paths),
        )


def improvement(
    title: str, gain: float, minutes_each: int, places: list[Evidence]
) -> Recommendation:
    """What a rubric rewards, and no rule asks for."""
    minutes = SETTING_OUT + minutes_each * len(places)
    return Recommendation(title, "low", gain, minutes, places, (), ())
