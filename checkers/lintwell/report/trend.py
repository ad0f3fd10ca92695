"""The score at sampled commits of a project's history, and the modules that moved it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.wording import count
from lintwell.core.project import git, history
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.history import Commit
from lintwell.core.project.store import Progress
from lintwell.report.assessment import Assessment
from lintwell.report.progress import verdict_of
from lintwell.report.stamp import stamp_of

_MIN_HOTSPOT_COMMITS = 2


class Sample(NamedTuple):
    commit: str
    date: str
    subject: str
    score: float | None
    categories: Mapping[str, float | None]
    sloc: int
    findings: int
    """The number of findings. `sloc` is the number of source lines."""
    complete: bool
    lead: str | None
    """The name of the pack's scorecard that gave the score, or None if the Python did."""


class Growth(NamedTuple):
    """The source lines of a file in the first sample and in the last."""

    path: str
    before: int
    after: int


class Hotspot(NamedTuple):
    """A file that costs points and is often edited. `changes` is its number of commits."""

    path: str
    changes: int
    points_lost: float


class Trend(NamedTuple):
    name: str
    samples: Sequence[Sample]  # The oldest is first.
    growing: Sequence[Growth]
    shrinking: Sequence[Growth]
    new: Sequence[Growth]
    removed: Sequence[Growth]
    hotspots: Sequence[Hotspot]
    notes: Sequence[str]

    @property
    def comparable_scores(self) -> list[tuple[Sample, float]]:
        """The samples, with scores, that are scored as the last is: by Python or by a pack."""
        scored = [(sample, sample.score) for sample in self.samples if sample.score is not None]
        return [pair for pair in scored if (pair[0].lead is None) == (scored[-1][0].lead is None)]

    @property
    def verdict(self) -> str:
        if len(self.comparable_scores) < 2:
            return "first_run"
        (first, before), (last, after) = self.comparable_scores[0], self.comparable_scores[-1]
        # A file that can no longer be read has no findings, which may raise the score.
        return "regressed" if first.complete and not last.complete else verdict_of(before, after)


class _Snapshot(NamedTuple):
    sample: Sample
    files: Mapping[str, Sequence[Any]]
    """For each path, its source lines and the points that it costs."""
    unreadable_paths: Sequence[str]


class TrendSampler:
    """Scores old commits with the current configuration, so that only the code moves the score."""

    def __init__(self, workspace: Workspace, current: Analysis, scope: str) -> None:
        self._workspace = workspace
        self._current = current
        self._scope = scope
        self._stamp = stamp_of(current, scope)

    def trend(self, commits: Sequence[Commit], progress: Progress | None = None) -> Trend:
        snapshots = []
        for commit in commits:
            snapshots.append(self._snapshot(commit))
            if progress:
                progress(len(snapshots), len(commits))
        # Before its first module, the project has nothing to compare with.
        first = next((snapshot for snapshot in snapshots if snapshot.files), snapshots[0])
        last = snapshots[-1]
        span = self._workspace.root, first.sample.commit, last.sample.commit
        samples = [snapshot.sample for snapshot in snapshots]
        return Trend(
            self._current.project.name_of(self._scope),
            samples,
            *_growth(first, last, history.old_paths_by_new_path(*span)),
            _hotspots(last, history.edit_counts(*span)),
            list(self._notes(samples)),
        )

    def _snapshot(self, commit: Commit) -> _Snapshot:
        key = f"sample:{short_hash(repr([commit.id, self._stamp, self._current.selection]))}"
        cache = self._current.project.cache
        sample, *rest = cache.get_or_compute(key, lambda: self._measure(commit))
        return _Snapshot(Sample(*sample), *rest)

    def _measure(self, commit: Commit) -> _Snapshot:
        project = self._current.project
        source = self._workspace.commit(commit.id, project.source)
        analysis = self._current.for_earlier_state(project.earlier_state(source))
        result = analysis.check(analysis.project.files_within(self._scope))
        assessment = Assessment(analysis, result.findings, self._scope)
        lines, losses = assessment.lines_by_path, assessment.points_lost_by_path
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
        return _Snapshot(sample, files, [f.path for f in result.findings if f.is_tool_error])

    def _notes(self, samples: Sequence[Sample]) -> Iterator[str]:
        if gaps := sum(not sample.complete for sample in samples):
            yield f"Files could not be read in {count(gaps, 'sample')}, and are left out there."
        if git.is_shallow(self._workspace.root):
            yield f"This clone is shallow; {git.UNSHALLOW_HINT}."


def _growth(
    first: _Snapshot, last: _Snapshot, renames: Mapping[str, str]
) -> tuple[list[Growth], list[Growth], list[Growth], list[Growth]]:
    """Return the files that grew, that shrank, that are new and that were removed."""
    before = {path: lines for path, (lines, _) in first.files.items()}
    unread = {*first.unreadable_paths, *last.unreadable_paths}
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
    for group in (kept, new, removed):
        group.sort(key=lambda growth: (-abs(growth.after - growth.before), growth.path))
    growing = [growth for growth in kept if growth.after > growth.before]
    shrinking = [growth for growth in kept if growth.after < growth.before]
    return growing, shrinking, new, removed


def _hotspots(snapshot: _Snapshot, changes: Mapping[str, int]) -> list[Hotspot]:
    hotspots = []
    for path, (_, points_lost) in snapshot.files.items():
        if points_lost and changes[path] >= _MIN_HOTSPOT_COMMITS:
            hotspots.append(Hotspot(path, changes[path], points_lost))
    return sorted(hotspots, key=lambda spot: (-spot.changes * spot.points_lost, spot.path))
