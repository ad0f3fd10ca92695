"""Which folder is the project's root, and what a path is called inside it."""

import os
import re
from pathlib import Path

from lintwell.core.project import git

_LINTWELL_TABLE = re.compile(rb"^(\xef\xbb\xbf)?\s*\[*\s*tool\s*\.\s*lintwell\b", re.MULTILINE)


def real(path: str | Path) -> Path:
    """An absolute path with its folders' links resolved; a linked file stays where it is named."""
    absolute = Path(os.path.abspath(path))
    return absolute.resolve() if absolute.is_dir() else absolute.parent.resolve() / absolute.name


def find_root(folder: Path, *, named: bool) -> Path:
    """The root for `folder` itself, if the user `named` it, or else for a file in it."""
    candidates = [folder, *folder.parents]
    if work_tree := git.work_tree_of(folder):
        inside = candidates[: candidates.index(work_tree)]
        names = [candidate.relative_to(work_tree).as_posix() for candidate in inside]
        ignored = git.ignored(work_tree, names) if names else []
        if not ignored:
            return work_tree
        candidates = [work_tree / name for name in ignored]
    return _marked(candidates) or (folder if named else _unmarked(folder))


def _marked(candidates: list[Path]) -> Path | None:
    configured = (folder for folder in candidates if _has_configuration(folder))
    packaged = (folder for folder in reversed(candidates) if (folder / "pyproject.toml").is_file())
    return next(configured, None) or next(packaged, None)


def _has_configuration(folder: Path) -> bool:
    if (folder / "lintwell.toml").is_file():
        return True
    try:
        return bool(_LINTWELL_TABLE.search((folder / "pyproject.toml").read_bytes()))
    except OSError:
        return False


def _unmarked(folder: Path) -> Path:
    """The working directory; for a file outside it, the folder that its package is in."""
    here = Path.cwd().resolve()
    if folder.is_relative_to(here) and here != here.parent:
        return here
    while (folder / "__init__.py").is_file() and (folder.parent / "__init__.py").is_file():
        folder = folder.parent
    return folder


def package_prefix(root: Path) -> tuple[str, ...]:
    """The dotted name of the root, where the root is itself a package."""
    names: list[str] = []
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        names.insert(0, root.name)
        root = root.parent
    return tuple(names)
