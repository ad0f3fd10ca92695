"""Finds the members of a portfolio: the repositories and saved reports to list in one table."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from lintwell.core.pack import manifest_readers

_GENERIC_FILE_STEMS = frozenset({"report", "lintwell", "lintwell-report", "health"})


class Member(NamedTuple):
    name: str
    path: Path
    kind: Literal["repository", "report", "nothing"]


def members_of(paths: Iterable[Path]) -> list[Member]:
    members = {m.path.resolve(): m for path in paths for m in _members_at(path)}.values()
    counts = Counter(member.name for member in members)
    return [m if counts[m.name] == 1 else m._replace(name=m.path.as_posix()) for m in members]


def _members_at(path: Path) -> Iterator[Member]:
    if not path.is_dir():
        yield _report_member(path) if path.exists() else Member(path.stem, path, "nothing")
        return
    if (path / ".git").exists():
        yield Member(path.resolve().name, path, "repository")
        return
    folders = [child for child in _children(path) if child.is_dir()]
    reports = _report_paths(path)
    if _is_project(path) and not reports and not any((f / ".git").exists() for f in folders):
        yield Member(path.resolve().name, path, "repository")
        return
    yield from map(_report_member, reports)
    for folder in folders:
        yield from _subfolder_members(folder)


def _subfolder_members(folder: Path) -> list[Member]:
    reports = [] if _is_project(folder) else _report_paths(folder)
    if len(reports) == 1:  # As CI unpacks each artifact.
        return [Member(folder.name, reports[0], "report")]
    if reports:
        return [_report_member(path) for path in reports]
    has_code = _is_project(folder) or any(folder.rglob("*.py"))
    return [Member(folder.name, folder, "repository" if has_code else "nothing")]


def _report_member(path: Path) -> Member:
    name = path.resolve().parent.name if path.stem.lower() in _GENERIC_FILE_STEMS else path.stem
    return Member(name, path, "report")


def _report_paths(folder: Path) -> list[Path]:
    return [p for p in _children(folder) if p.suffix.lower() == ".json" and _may_be_report(p)]


def _may_be_report(path: Path) -> bool:
    """Whether it is a report or the broken output of a failed job, and not another tool's JSON."""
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
