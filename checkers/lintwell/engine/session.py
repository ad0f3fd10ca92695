"""One run of a host that hands over a file at a time, as flake8 and pylint do."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lintwell.catalogue import Catalogue
from lintwell.engine.analysis import Analysis, Result, complete
from lintwell.engine.workspace import Workspace
from lintwell.model.errors import ConfigError
from lintwell.model.finding import Hit
from lintwell.project.root import find_root, real
from lintwell.project.source import Buffer
from lintwell.readers.python.encoding import decode_source, encode_source
from lintwell.readers.text import UnreadableError


class Session:
    """Surveys each project once. `reset` it to see what has changed on disk since."""

    def __init__(self) -> None:
        self._roots: dict[Path, Path] = {}
        self._workspaces: dict[Path, Workspace] = {}
        self._analyses: dict[Path, Analysis] = {}
        self._import_path = [entry for entry in sys.path if entry not in ("", os.getcwd())]

    def check(self, filename: str, text: str) -> Result:
        """The findings in a file that holds `text`, saved or not. This never raises."""
        with self._own_imports():
            try:
                return self._check(real(filename), text)
            except ConfigError as error:
                return _only("invalid-config", f"invalid configuration: {error}", filename)
            except Exception as error:
                message = f"lintwell failed: {type(error).__name__}: {error}"
                return _only("internal-error", message, filename)

    def reset(self) -> None:
        for workspace in self._workspaces.values():
            workspace.close()
        for known in (self._roots, self._workspaces, self._analyses):
            known.clear()

    def _check(self, file: Path, text: str) -> Result:
        if file.parent not in self._roots:
            self._roots[file.parent] = find_root(file.parent, named=False)
        root = self._roots[file.parent]
        if root not in self._workspaces:
            self._workspaces[root] = Workspace(root)
        workspace = self._workspaces[root]
        path = file.relative_to(root).as_posix()
        if _is_saved(file, text):
            if root not in self._analyses:
                self._analyses[root] = workspace.analyse()
            analysis = self._analyses[root]
        else:
            analysis = workspace.analyse(Buffer(workspace.tree, path, encode_source(text)))
        files = analysis.project.files
        return analysis.check([files[path]] if path in files else [])

    @contextmanager
    def _own_imports(self) -> Iterator[None]:
        """pylint and `python -m` put the checked project first on `sys.path`, where one of its
        modules would be run in place of a library that lintwell imports late."""
        theirs, sys.path = sys.path, list(self._import_path)
        try:
            yield
        finally:
            sys.path = theirs


def _is_saved(file: Path, text: str) -> bool:
    with suppress(OSError, UnreadableError):
        return file.is_file() and encode_source(decode_source(file.read_bytes())) == encode_source(
            text
        )
    return False


def _only(rule: str, message: str, path: str) -> Result:
    return Result([complete(Hit(message), Catalogue().rules[rule], path)], [])
