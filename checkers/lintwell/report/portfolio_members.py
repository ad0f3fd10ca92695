"""The repositories and saved reports that a folder holds."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from lintwell.core.pack import manifest_readers

_SAYS_NOTHING = frozenset({"report", "lintwell", "lintwell-report", "health"})


class Member(NamedTuple):
    name: str
    path: Path
    kind: Literal["repository", "report", "nothing"]


def members_of(paths: Iterable[Path]) -> list[Member]:
    found = list({m.path.resolve(): m for path in paths for m in _members(path)}.values())
    uses = Counter(member.name for member in found)
    return [m if uses[m.name] == 1 else m._replace(name=m.path.as_posix()) for m in found]


def _members(path: Path) -> Iterator[Member]:
    if not path.is_dir():
        yield _report(path) if path.exists() else Member(path.stem, path, "nothing")
        return
    if (path / ".git").exists():
        yield Member(path.resolve().name, path, "repository")
        return
    folders = [child for child in _children(path) if child.is_dir()]
    reports = _reports(path)
    if _is_project(path) and not reports and not any((f / ".git").exists() for f in folders):
        yield Member(path.resolve().name, path, "repository")
        return
    yield from map(_report, reports)
    for folder in folders:
        yield from _nested(folder)


def _nested(folder: Path) -> list[Member]:
    reports = [] if _is_project(folder) else _reports(folder)
    if len(reports) == 1:  # As CI unpacks each artifact.
        return [Member(folder.name, reports[0], "report")]
    has_code = _is_project(folder) or next(folder.rglob("*.py"), None)
    whole = Member(folder.name, folder, "repository" if has_code else "nothing")
    return list(map(_report, reports)) or [whole]


def _report(path: Path) -> Member:
    name = path.resolve().parent.name if path.stem.lower() in _SAYS_NOTHING else path.stem
    return Member(name, path, "report")


def _reports(folder: Path) -> list[Path]:
    return [p for p in _children(folder) if p.suffix.lower() == ".json" and _may_be_report(p)]


def _may_be_report(path: Path) -> bool:
    """What a failed job left behind counts; another tool's JSON does not."""
    try:
        document = json.loads(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError, RecursionError):
        return True
    return isinstance(document, dict) and "format" in document and "repositories" not in document


def _is_project(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (".git", *manifest_readers()))


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(child for child in folder.iterdir() if not child.name.startswith("."))
    except OSError:
        return []
