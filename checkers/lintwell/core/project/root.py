"""Finds a project's root folder."""

import os
import re
from pathlib import Path

from lintwell.core.project import git

_LINTWELL_TABLE = re.compile(rb"^(\xef\xbb\xbf)?\s*\[*\s*tool\s*\.\s*lintwell\b", re.MULTILINE)


def resolve_folders(path: str | Path) -> Path:
    """Return the absolute path, resolving symlinks to folders but not a symlink to a file."""
    absolute = Path(os.path.abspath(path))
    return absolute.resolve() if absolute.is_dir() else absolute.parent.resolve() / absolute.name


def find_root(folder: Path, *, named: bool) -> Path:
    """Return the root of the project around a folder. `named` is set if the user named it."""
    candidates = [folder, *folder.parents]
    if work_tree := git.work_tree_of(folder):
        subfolders = candidates[: candidates.index(work_tree)]
        names = [candidate.relative_to(work_tree).as_posix() for candidate in subfolders]
        ignored = git.ignored(work_tree, names) if names else []
        if not ignored:
            return work_tree
        candidates = [work_tree / name for name in ignored]
    if root := _root_by_settings_file(candidates):
        return root
    return folder if named else _fallback_root(folder)


def _root_by_settings_file(candidates: list[Path]) -> Path | None:
    """Return the innermost folder with lintwell settings, or the outermost with pyproject.toml."""
    for folder in candidates:
        if _has_configuration(folder):
            return folder
    return next((path for path in candidates[::-1] if (path / "pyproject.toml").is_file()), None)


def _has_configuration(folder: Path) -> bool:
    if (folder / "lintwell.toml").is_file():
        return True
    try:
        return bool(_LINTWELL_TABLE.search((folder / "pyproject.toml").read_bytes()))
    except OSError:
        return False


def _fallback_root(folder: Path) -> Path:
    """Return the working directory or, for a folder outside it, the top of the folder's package."""
    cwd = Path.cwd().resolve()
    if folder.is_relative_to(cwd) and cwd != cwd.parent:
        return cwd
    while (folder / "__init__.py").is_file() and (folder.parent / "__init__.py").is_file():
        folder = folder.parent
    return folder


def package_prefix(root: Path) -> tuple[str, ...]:
    """Return the parts of the root's dotted name, if the root is itself a package."""
    names: list[str] = []
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        names.insert(0, root.name)
        root = root.parent
    return tuple(names)
