"""The score over a project's history, and the modules behind its course."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.wording import count
from lintwell.core.project import git, history
from lintwell.core.project.cache_folder import digest
from lintwell.core.project.history import Commit
from lintwell.core.project.store import Progress
from lintwell.report.assessment import Assessment
from lintwell.report.progress import verdict_of
from lintwell.report.saved_report import Stamp
from lintwell.report.stamp import stamp_of

_LEAST_CHANGES = 2


class Sample(NamedTuple):
    commit: str
    date: str
    subject: str
    score: float | None
    categories: Mapping[str, float | None]
    sloc: int
    findings: int
    complete: bool
    lead: str | None
    """The name of the pack's scorecard that gave the score, or None if the Python did."""


class Growth(NamedTuple):
    path: str
    before: int
    after: int
    """In source lines."""


class Hotspot(NamedTuple):
    path: str
    changes: int
    points_lost: float


class Trend(NamedTuple):
    name: str
    samples: Sequence[Sample]
    """The oldest first."""
    growing: Sequence[Growth]
    shrinking: Sequence[Growth]
    new: Sequence[Growth]
    removed: Sequence[Growth]
    hotspots: Sequence[Hotspot]
    notes: Sequence[str]

    @property
    def scored(self) -> list[tuple[Sample, float]]:
        """Those of the same scorecard as the last: a rubric and a debt do not compare."""
        scored = [(sample, sample.score) for sample in self.samples if sample.score is not None]
        return [pair for pair in scored if (pair[0].lead is None) == (scored[-1][0].lead is None)]

    @property
    def verdict(self) -> str:
        if len(self.scored) < 2:
            return "first_run"
        (first, before), (last, after) = self.scored[0], self.scored[-1]
        # A file that can no longer be read takes its debt with it.
        return "regressed" if first.complete and not last.complete else verdict_of(before, after)


class _State(NamedTuple):
    sample: Sample
    files: Mapping[str, Sequence[Any]]
    """The source lines of each, and the points that it costs."""
    unread: Sequence[str]


class Historian:
    """Judges old commits by today's configuration, so that only the code moves the score."""

    def __init__(self, workspace: Workspace, today: Analysis, place: str) -> None:
        self._workspace = workspace
        self._today = today
        self._place = place
        self._stamp: Stamp = stamp_of(today, place)

    def trend(self, commits: Sequence[Commit], progress: Progress | None = None) -> Trend:
        states = []
        for commit in commits:
            states.append(self._state(commit))
            if progress:
                progress(len(states), len(commits))
        # Before its first module, the project has nothing to compare with.
        first, last = next((state for state in states if state.files), states[0]), states[-1]
        span = self._workspace.root, first.sample.commit, last.sample.commit
        samples = [state.sample for state in states]
        return Trend(
            self._today.project.name_of(self._place),
            samples,
            *_growth(first, last, history.renames(*span)),
            _hotspots(last, history.changes(*span)),
            list(self._notes(samples)),
        )

    def _state(self, commit: Commit) -> _State:
        memo = f"sample:{digest(repr([commit.id, self._stamp, self._today.selection]))}"
        sample, *rest = self._today.project.cache.remember(memo, lambda: self._measure(commit))
        return _State(Sample(*sample), *rest)

    def _measure(self, commit: Commit) -> _State:
        project = self._today.project
        source = self._workspace.commit(commit.id, project.source)
        analysis = self._today.of_earlier(project.earlier_state(source))
        result = analysis.check(analysis.project.files_within(self._place))
        assessment = Assessment(analysis, result.findings, self._place)
        lines, losses = assessment.lines, assessment.losses
        sample = Sample(
            commit.id,
            commit.date,
            commit.subject,
            assessment.score,
            {category.name: category.score for category in assessment.categories},
            sum(lines.values()),
            len(result.findings),
            result.complete and assessment.is_complete,
            assessment.lead.name if assessment.lead else None,
        )
        files = {path: (number, losses.get(path, 0)) for path, number in lines.items()}
        return _State(sample, files, [f.path for f in result.findings if f.is_tool_error])

    def _notes(self, samples: Sequence[Sample]) -> Iterator[str]:
        if gaps := sum(not sample.complete for sample in samples):
            yield f"Files could not be read in {count(gaps, 'sample')}, and are left out there."
        if git.is_shallow(self._workspace.root):
            yield f"This clone is shallow; {git.DEEPEN}."


def _growth(
    first: _State, last: _State, renames: Mapping[str, str]
) -> tuple[list[Growth], list[Growth], list[Growth], list[Growth]]:
    before = {path: lines for path, (lines, _) in first.files.items()}
    unread = {*first.unread, *last.unread}
    kept, new = [], []
    for path, (lines, _) in last.files.items():
        earlier = before.pop(renames.get(path, path), None)
        if path in unread:
            continue
        if earlier is not None:
            kept.append(Growth(path, earlier, lines))
        elif lines:
            new.append(Growth(path, 0, lines))
    removed = [Growth(path, lines, 0) for path, lines in before.items() if lines]
    for found in (kept, new, removed):
        found.sort(key=lambda growth: (-abs(growth.after - growth.before), growth.path))
    growing = [growth for growth in kept if growth.after > growth.before]
    return growing, [growth for growth in kept if growth.after < growth.before], new, removed


def _hotspots(state: _State, changes: Mapping[str, int]) -> list[Hotspot]:
    found = (Hotspot(path, changes[path], lost) for path, (_, lost) in state.files.items())
    hot = (spot for spot in found if spot.points_lost and spot.changes >= _LEAST_CHANGES)
    return sorted(hot, key=lambda spot: (-spot.changes * spot.points_lost, spot.path))
