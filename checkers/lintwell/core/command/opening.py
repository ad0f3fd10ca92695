"""From the paths and flags that commands share to an analysis of the project."""

import os
import sys
from argparse import Namespace
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from lintwell.core.command.progress import progress_bar
from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.gate import Change, Past, judge, judge_change, judge_quickly
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import listing
from lintwell.core.project import git
from lintwell.core.project.files import File
from lintwell.core.project.root import find_root, real
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import Buffer


class Opened(NamedTuple):
    analysis: Analysis
    places: Sequence[str]
    """What the named paths are called in the project."""
    pasts: Sequence[Past]
    workspace: Workspace

    @property
    def place(self) -> str:
        """For a command that takes one path or none."""
        return "".join(self.places)

    def judge(
        self, files: Collection[File], *, new_only: bool = False
    ) -> tuple[Result, Change | None]:
        analysis = self.analysis
        if skipped := analysis.unadopted:
            note(
                f"skipping {listing(skipped, len(skipped))}, which the baseline does not cover; "
                f"adopt with `lintwell baseline --add {','.join(skipped)}`"
            )
        if new_only and len(self.pasts) == 1:
            result, change = judge_quickly(analysis, files, self.pasts[0]), None
        elif self.pasts:
            result, change = judge_change(analysis, files, self.pasts)
        else:
            result, change = judge(analysis, files), None
        return result._replace(unread=analysis.unread_behind(files)), change


def note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr)


@contextmanager
def open_project(
    arguments: Namespace,
    names: Sequence[str] = (),
    buffer: bytes | None = None,
    commits: Sequence[str] = (),
) -> Iterator[Opened]:
    """`buffer` is the text of the first of the named paths."""
    root, places = locate(arguments, names, must_exist=buffer is None and not arguments.staged)
    commits = commits or _commits(arguments, root)
    with closing(Workspace(root, use_cache=not arguments.no_cache)) as workspace:
        source = workspace.index() if arguments.staged else workspace.tree
        with progress_bar() as progress:
            analysis = workspace.analyse(
                source if buffer is None else Buffer(source, {places[0]: buffer}),
                Selection(arguments.select, arguments.ignore or ()),
                use_baseline=not arguments.no_baseline,
                jobs=arguments.jobs,
                progress=progress,
            )
        pasts = [workspace.past(commit, analysis, jobs=arguments.jobs) for commit in commits]
        analysis.project.former = [past.analysis.project for past in pasts]
        yield Opened(analysis, places, pasts, workspace)


def _commits(arguments: Namespace, root: Path) -> list[str]:
    if arguments.since is None and not arguments.staged:
        return []
    if not git.work_tree_of(root):
        raise LintwellError(f"--since and --staged need git, and {root} is in no repository")
    return git.next_parents(root) if arguments.staged else [git.merge_base(root, arguments.since)]


def locate(
    arguments: Namespace, names: Sequence[str], *, must_exist: bool = True
) -> tuple[Path, list[str]]:
    for name in names:
        if must_exist and not os.path.lexists(name):
            raise LintwellError(f"{name}: no such file or folder")
    paths = [real(name) for name in names]
    root = _root(arguments.root, paths)
    for name, path in zip(names, paths, strict=True):
        if not path.is_relative_to(root):
            raise LintwellError(f"{name} is outside the project's root, {root}")
    return root, ["/".join(path.relative_to(root).parts) for path in paths]


def _root(given: str | None, paths: Sequence[Path]) -> Path:
    if given is not None:
        if not os.path.isdir(given):
            raise LintwellError(f"--root {given}: no such folder")
        return real(given)
    folders = [path if path.is_dir() else path.parent for path in paths] or [real(".")]
    named = not paths or any(path.is_dir() for path in paths)
    return find_root(Path(os.path.commonpath(folders)), named=named)
