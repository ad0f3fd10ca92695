"""What git knows of a project's past."""

from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from lintwell.core.project import git

_LEAST_COMMITS = 50
_DAY = 86_400
_NAMES = ("--name-status", "-z", "--find-renames", "--relative", "--no-color")
_BARE = ("--format=", "--no-show-signature")


class Commit(NamedTuple):
    id: str
    time: int
    subject: str

    @property
    def date(self) -> str:
        return datetime.fromtimestamp(self.time, UTC).date().isoformat()


def main_line(root: Path, start: str | None, days: int | None) -> list[Commit]:
    """HEAD's first parents, oldest first: back to `start`, or over so many days before HEAD."""
    if not git.work_tree_of(root):
        raise git.GitError(f"a trend needs git, and {root} is in no repository")
    if not git.commit(root, "HEAD"):
        raise git.GitError("a trend needs a commit, and this repository has none")
    if start is not None:
        later = _log(root, f"{git.merge_base(root, start)}..HEAD")
        return _log(root, f"-{len(later) + 1}", "HEAD")[::-1]
    commits = _log(root, "HEAD")
    since = commits[0].time - (365 if days is None else days) * _DAY
    # With the last one before them, which is how the project stood when they began.
    number = 1 + next((n for n, commit in enumerate(commits) if commit.time < since), len(commits))
    return commits[: number if days is not None else max(number, _LEAST_COMMITS)][::-1]


def spread(commits: list[Commit], most: int) -> list[Commit]:
    """Evenly spaced, with the first and the last."""
    steps = max(min(most, len(commits)) - 1, 1)
    places = {round(step * (len(commits) - 1) / steps) for step in range(steps + 1)}
    return [commits[place] for place in sorted(places)]


def renames(root: Path, old: str, new: str) -> dict[str, str]:
    """From the new path to the old."""
    fields = git.run(root, "diff", *_NAMES, "--diff-filter=R", old, new, "--").split("\0")
    return dict(zip(fields[2::3], fields[1::3], strict=False))


def changes(root: Path, old: str, new: str) -> Counter[str]:
    """How many commits have edited each file, under the name that it has in the end."""
    listed = git.run(
        root, "log", *_NAMES, "--no-merges", "--topo-order", *_BARE, f"{old}..{new}", "--"
    )
    fields = iter(listed.split("\0"))
    names: dict[str, str] = {}
    edited = []
    for status in filter(None, (field.strip() for field in fields)):
        path = next(fields)
        if status.startswith("R"):
            renamed = next(fields)
            names[path] = names.get(renamed, renamed)
        edited += [path] * (status not in ("A", "D", "R100"))
    # Only now, since another branch can edit a file under its old name after it was renamed.
    return Counter(names.get(path, path) for path in edited)


def signatures(root: Path, most: int) -> tuple[int, int]:
    """How many of the last commits are signed, and how many not. GitHub signs its own merges."""
    listed = (
        git.attempt(root, "rev-list", "--header", "--no-merges", f"-{most}", "HEAD", "--") or ""
    )
    headers = [commit.partition("\n\n")[0] for commit in listed.split("\0") if commit.strip()]
    own = [header for header in headers if "\ncommitter GitHub <" not in header]
    signed = sum("\ngpgsig" in header for header in own)
    return signed, len(own) - signed


def _log(root: Path, *which: str) -> list[Commit]:
    shape = ("--first-parent", "--no-show-signature", "-z", "--format=%H %ct %s")
    rows = (
        row.split(" ", 2) for row in git.run(root, "log", *shape, *which, "--").split("\0")[:-1]
    )
    return [Commit(name, int(time or 0), subject) for name, time, subject in rows]
