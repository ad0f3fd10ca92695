"""From the paths and flags that commands share to an analysis of the project."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from lintwell.cli.progress import progress_bar
from lintwell.engine.analysis import Analysis
from lintwell.engine.workspace import Workspace
from lintwell.model.errors import LintwellError
from lintwell.project.root import find_root, real
from lintwell.project.settings import Selection
from lintwell.project.source import Buffer, Source


@contextmanager
def open_project(
    arguments: Namespace, names: Sequence[str], buffer: bytes | None = None
) -> Iterator[tuple[Analysis, list[str]]]:
    """The analysis, and what the named paths are called in it. `buffer` is the first one's text."""
    for name in names:
        if buffer is None and not os.path.lexists(name):
            raise LintwellError(f"{name}: no such file or folder")
    paths = [real(name) for name in names]
    root = _root(arguments.root, paths)
    for name, path in zip(names, paths, strict=True):
        if not path.is_relative_to(root):
            raise LintwellError(f"{name} is outside the project's root, {root}")
    places = ["/".join(path.relative_to(root).parts) for path in paths]

    with closing(Workspace(root, use_cache=not arguments.no_cache)) as workspace:
        source: Source = workspace.tree
        if buffer is not None:
            source = Buffer(source, places[0], buffer)
        selection = Selection(arguments.select, arguments.ignore or ())
        with progress_bar() as progress:
            analysis = workspace.analyse(source, selection, jobs=arguments.jobs, progress=progress)
        yield analysis, places


def _root(given: str | None, paths: Sequence[Path]) -> Path:
    if given is not None:
        if not os.path.isdir(given):
            raise LintwellError(f"--root {given}: no such folder")
        return real(given)
    folders = [path if path.is_dir() else path.parent for path in paths] or [real(".")]
    named = not paths or any(path.is_dir() for path in paths)
    return find_root(Path(os.path.commonpath(folders)), named=named)
