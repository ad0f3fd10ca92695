"""Listing a tree without git, where `.gitignore` files still count."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from lintwell.core.project.paths import NEVER_SOURCE

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_Ignores: TypeAlias = "list[tuple[str, GitIgnoreSpec]]"
"""The rules of each `.gitignore` with its folder, the innermost first."""


def walk(root: Path) -> Iterator[str]:
    stack: list[tuple[str, _Ignores]] = [("", [])]
    while stack:
        folder, ignores = stack.pop()
        paths = _entries(f"{root}/{folder}", folder)
        if f"{folder}.gitignore" in paths:
            ignores = [(folder, _read_ignores(root / folder / ".gitignore")), *ignores]
        for path in paths:
            if ignores and _is_ignored(path, ignores):
                continue
            if path.endswith("/"):
                stack.append((path, ignores))
            else:
                yield path


def _entries(directory: str, prefix: str) -> list[str]:
    try:
        return [
            prefix + entry.name + "/" * entry.is_dir(follow_symlinks=False)
            for entry in os.scandir(directory)
            if entry.name not in NEVER_SOURCE
        ]
    except OSError:
        return [f"{prefix}__init__.py"]  # Reading it fails alike, and that is reported.


def _read_ignores(path: Path) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines([])
    with suppress(OSError):
        for line in path.read_text("utf-8-sig", "replace").splitlines():
            with suppress(ValueError):  # Git passes over a malformed pattern too.
                spec += GitIgnoreSpec.from_lines([line])
    return spec


def _is_ignored(path: str, ignores: _Ignores) -> bool:
    verdicts = (spec.check_file(path.removeprefix(folder)).include for folder, spec in ignores)
    return next((verdict for verdict in verdicts if verdict is not None), False)
