"""Opens the project that a command's paths and flags point to."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from lintwell.core.command.progress import progress_bar
from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.gate import BaseCommit
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.errors import LintwellError
from lintwell.core.project import git
from lintwell.core.project.root import find_root, resolve_folders
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import OverlaySource


class RunContext(NamedTuple):
    """The project that a command works on."""

    analysis: Analysis
    scopes: Sequence[str]
    """The paths from the command line, relative to the project's root."""
    bases: Sequence[BaseCommit]
    """The commits that `--since` or `--staged` compares with."""
    workspace: Workspace

    @property
    def scope(self) -> str:
        """The only path from the command line, or the empty string for the whole project."""
        return self.scopes[0] if self.scopes else ""


def print_note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr)


@contextmanager
def open_project(
    arguments: Namespace,
    names: Sequence[str] = (),
    buffer: bytes | None = None,
    commits: Sequence[str] = (),
) -> Iterator[RunContext]:
    """Open the project of the paths in `names`. `buffer` replaces the first one's content."""
    root, scopes = locate(arguments, names, must_exist=buffer is None and not arguments.staged)
    commits = commits or _base_commits(arguments, root)
    with closing(Workspace(root, use_cache=not arguments.no_cache)) as workspace:
        source = workspace.index() if arguments.staged else workspace.tree
        base_sources = [workspace.commit(commit, source) for commit in commits]
        if commits and not arguments.staged:
            source = workspace.whole_tree()
        if buffer is not None:
            source = OverlaySource(source, {scopes[0]: buffer})
        with progress_bar() as progress:
            analysis = workspace.analyse(
                source,
                Selection(arguments.select, arguments.ignore or (), arguments.fail_on),
                use_baseline=not arguments.no_baseline,
                jobs=arguments.jobs,
                progress=progress,
                base_sources=base_sources,
            )
        bases = [
            BaseCommit(commit, analysis.for_earlier_state(project))
            for commit, project in zip(commits, analysis.project.base_projects, strict=True)
        ]
        yield RunContext(analysis, scopes, bases, workspace)


def _base_commits(arguments: Namespace, root: Path) -> list[str]:
    if arguments.since is None and not arguments.staged:
        return []
    if not git.work_tree_of(root):
        raise LintwellError(f"--since and --staged need git, and {root} is in no repository")
    return git.next_parents(root) if arguments.staged else [git.merge_base(root, arguments.since)]


def locate(
    arguments: Namespace, names: Sequence[str], *, must_exist: bool = True
) -> tuple[Path, list[str]]:
    """Return the project's root, and the paths in `names` relative to it."""
    for name in names:
        if must_exist and not os.path.lexists(name):
            raise LintwellError(f"{name}: no such file or folder")
    paths = [resolve_folders(name) for name in names]
    root = _choose_root(arguments.root, paths)
    for name, path in zip(names, paths, strict=True):
        if not path.is_relative_to(root):
            raise LintwellError(f"{name} is outside the project's root, {root}")
    return root, ["/".join(path.relative_to(root).parts) for path in paths]


def _choose_root(root_option: str | None, paths: Sequence[Path]) -> Path:
    if root_option is not None:
        if not os.path.isdir(root_option):
            raise LintwellError(f"--root {root_option}: no such folder")
        return resolve_folders(root_option)
    folders = [path if path.is_dir() else path.parent for path in paths] or [resolve_folders(".")]
    is_folder_named = not paths or any(path.is_dir() for path in paths)
    return find_root(Path(os.path.commonpath(folders)), named=is_folder_named)
