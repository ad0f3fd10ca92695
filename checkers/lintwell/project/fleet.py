"""The repositories and saved reports that a folder holds."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from lintwell.readers import MANIFEST_NAMES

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
    folders = [child for child in _children(path) if child.is_dir()]
    if _is_repository(path):  # Its own folders are no members, unless they are clones.
        clones = [folder for folder in folders if (folder / ".git").exists()]
        yield from (Member(f.resolve().name, f, "repository") for f in clones or [path])
        return
    yield from map(_report, _reports(path))
    for folder in folders:
        yield from _nested(folder)


def _nested(folder: Path) -> list[Member]:
    if _is_repository(folder) or any(child.suffix == ".py" for child in _children(folder)):
        return [Member(folder.name, folder, "repository")]
    if len(reports := _reports(folder)) == 1:  # As CI unpacks each artifact.
        return [Member(folder.name, reports[0], "report")]
    return list(map(_report, reports)) or [Member(folder.name, folder, "nothing")]


def _report(path: Path) -> Member:
    name = path.resolve().parent.name if path.stem.lower() in _SAYS_NOTHING else path.stem
    return Member(name, path, "report")


def _reports(folder: Path) -> list[Path]:
    return [path for path in _children(folder) if path.suffix.lower() == ".json" and path.is_file()]


def _is_repository(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (".git", *MANIFEST_NAMES))


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(child for child in folder.iterdir() if not child.name.startswith("."))
    except OSError:
        return []
