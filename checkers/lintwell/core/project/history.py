"""Reads a project's commit history from git."""

from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from lintwell.core.project import git
from lintwell.core.project.project import Project

_MIN_COMMITS_BY_DEFAULT = 50
_SECONDS_PER_DAY = 86_400
_DAYS_PER_YEAR = 365
_DIFF_FLAGS = ("--name-status", "-z", "--relative", "--no-color")
_NO_HEADER_FLAGS = ("--format=", "--no-show-signature")


class Commit(NamedTuple):
    id: str
    time: int  # In seconds since the epoch.
    subject: str

    @property
    def date(self) -> str:
        return datetime.fromtimestamp(self.time, UTC).date().isoformat()


def first_parent_history(root: Path, start: str | None, days: int | None) -> list[Commit]:
    """Return HEAD's first-parent history, oldest first, back to `start` or over `days` days."""
    if not git.work_tree_of(root):
        raise git.GitError(f"a trend needs git, and {root} is in no repository")
    if not git.resolve_commit(root, "HEAD"):
        raise git.GitError("a trend needs a commit, and this repository has none")
    if start is not None:
        later_commits = _read_log(root, f"{git.merge_base(root, start)}..HEAD")
        return _read_log(root, f"-{len(later_commits) + 1}", "HEAD")[::-1]
    commits = _read_log(root, "HEAD")
    since = commits[0].time - (_DAYS_PER_YEAR if days is None else days) * _SECONDS_PER_DAY
    # Include the last commit before the period, which shows how the project stood at its start.
    count = 1 + next((n for n, commit in enumerate(commits) if commit.time < since), len(commits))
    if days is None:
        count = max(count, _MIN_COMMITS_BY_DEFAULT)
    return commits[:count][::-1]


def evenly_spaced(commits: list[Commit], limit: int) -> list[Commit]:
    """Return up to `limit` evenly spaced commits, including the first and last."""
    steps = max(min(limit, len(commits)) - 1, 1)
    indexes = {round(step * (len(commits) - 1) / steps) for step in range(steps + 1)}
    return [commits[index] for index in sorted(indexes)]


def old_paths_by_new_path(root: Path, old: str, new: str) -> dict[str, str]:
    """Return the old path of each renamed file, by its new path."""
    options = (*_DIFF_FLAGS, "--find-renames", "--diff-filter=R")
    fields = git.run(root, "diff", *options, old, new, "--").split("\0")
    return dict(zip(fields[2::3], fields[1::3], strict=False))


def edit_counts(root: Path, old: str, new: str) -> Counter[str]:
    """Return how many commits have edited each file, by the path that it has in the end."""
    return _edit_counts(root, "--find-renames", f"{old}..{new}")


def recent_edit_counts(project: Project) -> Counter[str]:
    """Return how many commits edited each file in the year up to HEAD. Without git, none did."""
    root = project.root
    try:
        (head,) = _read_log(root, "-1", "HEAD")
        since = f"--max-age={max(head.time - _DAYS_PER_YEAR * _SECONDS_PER_DAY, 0)}"
        # Following only exact renames needs no contents, which a partial clone would download.
        options = "--find-renames=100%", since, head.id
        key = f"edits:{head.id}:{git.is_shallow(root)}"
        return Counter(project.cache.get_or_compute(key, lambda: _edit_counts(root, *options)))
    except git.GitError:
        return Counter()


def _edit_counts(root: Path, *arguments: str) -> Counter[str]:
    options = (*_DIFF_FLAGS, "--no-merges", "--topo-order", *_NO_HEADER_FLAGS)
    fields = iter(git.run(root, "log", *options, *arguments, "--").split("\0"))
    final_paths: dict[str, str] = {}
    counts: Counter[str] = Counter()
    # These wait for their final path, since a branch can edit a file under its old name later.
    pending: Counter[str] = Counter()
    for status in filter(None, map(str.strip, fields)):
        path = next(fields)
        if status.startswith("R"):
            renamed = next(fields)
            final_paths[path] = final_paths.get(renamed, renamed)
        if status == "A":  # Before this commit, the name was another file's.
            counts[final_paths.get(path, path)] += pending.pop(path, 0)
        elif status not in ("D", "R100"):
            pending[path] += 1
    for path, number in pending.items():
        counts[final_paths.get(path, path)] += number
    return counts


def count_signed(root: Path, limit: int) -> tuple[int, int]:
    """Return how many of the last commits are signed and unsigned. GitHub's own do not count."""
    output = git.try_run(root, "rev-list", "--header", "--no-merges", f"-{limit}", "HEAD", "--")
    headers = [text.partition("\n\n")[0] for text in (output or "").split("\0") if text.strip()]
    headers = [header for header in headers if "\ncommitter GitHub <" not in header]
    signed = sum("\ngpgsig" in header for header in headers)
    return signed, len(headers) - signed


def _read_log(root: Path, *revisions: str) -> list[Commit]:
    options = ("--first-parent", "--no-show-signature", "-z", "--format=%H %ct %s")
    output = git.run(root, "log", *options, *revisions, "--")
    rows = [row.split(" ", 2) for row in output.split("\0")[:-1]]
    return [Commit(sha, int(time or 0), subject) for sha, time, subject in rows]
