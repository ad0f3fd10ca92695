"""Checks the files that a host linter, flake8 or pylint, hands over one at a time."""

import sys
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from lintwell.core.catalogue import Catalogue
from lintwell.core.engine.analysis import Analysis, Result, make_finding
from lintwell.core.engine.context import Inference
from lintwell.core.engine.gate import check_against_baseline
from lintwell.core.engine.workspace import Workspace
from lintwell.core.formats.text import UnreadableError
from lintwell.core.garbage_collection import seldom_collecting
from lintwell.core.import_path import ImportingFrom, library_path
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.finding import Hit
from lintwell.core.project.git import work_tree_of
from lintwell.core.project.root import find_root, resolve_folders
from lintwell.core.project.source import OverlaySource
from lintwell.packs.python.facts import MethodUse
from lintwell.packs.python.readers.encoding import decode_source, encode_source


class Session:
    """One run of the host. It reads each project once, so `reset` it to see changes on disk."""

    def __init__(self) -> None:
        self._root_by_folder: dict[Path, Path] = {}
        self._workspaces: dict[Path, Workspace] = {}
        self._analyses: dict[Path, Analysis] = {}
        self._import_path = library_path()

    def check(self, filename: str, text: str, infer: Inference | None = None) -> Result:
        """Check a file as if it held `text`, which may be unsaved. This never raises."""
        if infer:
            infer = partial(_infer_with_path, sys.path, infer)
        with ImportingFrom(self._import_path), seldom_collecting():
            try:
                return self._check(resolve_folders(filename), text, infer)
            except ConfigError as error:
                return _error_result("invalid-config", f"invalid configuration: {error}", filename)
            except Exception as error:
                message = f"lintwell failed: {type(error).__name__}: {error}"
                return _error_result("internal-error", message, filename)

    def reset(self) -> None:
        for workspace in self._workspaces.values():
            workspace.close()
        for cache in (self._root_by_folder, self._workspaces, self._analyses):
            cache.clear()

    def _check(self, file: Path, text: str, infer: Inference | None) -> Result:
        if file.parent not in self._root_by_folder:
            self._root_by_folder[file.parent] = self._find_root(file)
        root = self._root_by_folder[file.parent]
        if root not in self._workspaces:
            self._workspaces[root] = Workspace(root)
        workspace = self._workspaces[root]
        path = file.relative_to(root).as_posix()
        if _matches_disk(file, text):
            if root not in self._analyses:
                self._analyses[root] = workspace.analyse()
            analysis = self._analyses[root]
        else:
            analysis = workspace.analyse(OverlaySource(workspace.tree, {path: encode_source(text)}))
        files = analysis.project.files
        result = check_against_baseline(analysis, [files[path]] if path in files else [], infer)
        analysis.project.cache.flush()  # A host does not say when it is done.
        return result

    def _find_root(self, file: Path) -> Path:
        """Return the file's project root, without asking git again if it has listed the file."""
        work_tree = work_tree_of(file.parent)
        if work_tree in self._analyses:
            listed = self._analyses[work_tree].project.files
            if file.relative_to(work_tree).as_posix() in listed:
                return work_tree
        return find_root(file.parent, named=False)


def _infer_with_path(path: list[str], infer: Inference, names: Collection[str]) -> list[MethodUse]:
    with ImportingFrom(path):
        return list(infer(names))


def _matches_disk(file: Path, text: str) -> bool:
    with suppress(OSError, UnreadableError):
        if file.is_file():
            saved, content = file.read_bytes(), encode_source(text)
            return content == saved or content == encode_source(decode_source(saved))
    return False


def _error_result(rule: str, message: str, path: str) -> Result:
    return Result([make_finding(Hit(message), Catalogue().rules[rule], path)], [])
