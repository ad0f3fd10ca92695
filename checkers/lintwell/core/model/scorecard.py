"""The base class of a pack's *scorecard*: a score for its files, apart from the Python code's."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from lintwell.core.model.advice import Recommendation
from lintwell.core.model.finding import Finding
from lintwell.core.model.project_map import Row, Status
from lintwell.core.model.score import Category, Scorecard, light_of


class PackScorecard(ABC):
    kind: str
    """The `kind` of this scorecard in the JSON report."""
    score: float
    is_broken = False
    """Whether a file cannot be read. That makes the report incomplete."""
    can_lead = True
    """Whether its score becomes the report's when it covers more lines than any other."""

    def __init__(self, name: str, lines: Mapping[str, int], findings: Iterable[Finding]) -> None:
        """`lines` has the source lines of each file that it covers. Other findings are dropped."""
        self.name = name
        self.lines_by_path = lines
        self.line_count = sum(lines.values())
        self.findings = [finding for finding in findings if finding.path in lines]

    @property
    @abstractmethod
    def categories(self) -> Sequence[Category]: ...

    @abstractmethod
    def gain_without(self, findings: Sequence[Finding]) -> float:
        """Return how far the score would rise if these findings were fixed."""

    def burden_of(self, findings: Sequence[Finding]) -> float:
        """Return how much these findings weigh, in points, when advice is put in order."""
        return self.gain_without(findings)

    def improvements(self) -> Iterable[Recommendation]:
        """Recommend what would raise the score although no rule asks for it."""
        return ()

    @property
    def is_incomplete(self) -> bool:
        return any(finding.is_tool_error for finding in self.findings)

    @cached_property
    def scorecard(self) -> Scorecard:
        light = light_of(self.score)
        if light == "green" and self.is_incomplete:
            light = "yellow"
        return Scorecard(self.kind, self.name, self.score, light, self.categories)

    @cached_property
    def losses(self) -> dict[str, float]:
        """The points that each file costs the report, in proportion to its number of findings."""
        if not self.can_lead:
            return {}
        counts = Counter(finding.path for finding in self.findings)
        return {path: (100 - self.score) * n / counts.total() for path, n in counts.items()}

    def row(self, name: str, path: str, files: Collection[str]) -> Row:
        """Return a row without a score for some of its files, with their worst finding's status."""
        severities = [finding.severity for finding in self.findings if finding.path in files]
        status: Status = "healthy"
        if "high" in severities:
            status = "critical"
        elif "medium" in severities:
            status = "attention"
        return Row(
            name=name,
            path=path,
            sloc=sum(self.lines_by_path[file] for file in files),
            modules=len(files),
            findings=len(severities),
            score=None,
            status=status,
            points_lost=sum(self.losses.get(file, 0) for file in files),
        )
