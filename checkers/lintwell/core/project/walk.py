"""Lists a project's files without git, but still obeys `.gitignore` files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from lintwell.core.project.paths import TOOL_FOLDERS

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_Gitignores: TypeAlias = "list[tuple[str, GitIgnoreSpec]]"
"""The rules of each `.gitignore` with its folder, the innermost first."""


def walk(root: Path, unlisted_folders: list[str]) -> Iterator[str]:
    """Yield each file's path, and add the folders that cannot be listed to `unlisted_folders`."""
    stack: list[tuple[str, _Gitignores]] = [("", [])]
    while stack:
        folder, gitignores = stack.pop()
        try:
            paths = _list_folder(f"{root}/{folder}", folder)
        except OSError:
            unlisted_folders.append(folder)
            continue
        if f"{folder}.gitignore" in paths:
            gitignores = [(folder, _read_gitignore(root / folder / ".gitignore")), *gitignores]
        for path in paths:
            if gitignores and _is_ignored(path, gitignores):
                continue
            if path.endswith("/"):
                stack.append((path, gitignores))
            else:
                yield path


def _list_folder(directory: str, prefix: str) -> list[str]:
    return [
        f"{prefix}{entry.name}/" if entry.is_dir(follow_symlinks=False) else prefix + entry.name
        for entry in os.scandir(directory)
        if entry.name not in TOOL_FOLDERS
    ]


def _read_gitignore(path: Path) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines([])
    with suppress(OSError):
        for line in path.read_text("utf-8-sig", "replace").splitlines():
            with suppress(ValueError):  # Git skips a malformed pattern too.
                spec += GitIgnoreSpec.from_lines([line])
    return spec


def _is_ignored(path: str, gitignores: _Gitignores) -> bool:
    for folder, spec in gitignores:
        if (is_ignored := spec.check_file(path.removeprefix(folder)).include) is not None:
            return is_ignored
    return False
