"""Tells a project's own files from those of virtual environments and build output."""

from collections.abc import Sequence

from lintwell.core.pack import manifest_readers
from lintwell.core.project.paths import TOOL_FOLDERS, folder_of, name_of

_OUTPUT_FOLDERS = frozenset({"build", "_build", "dist", "venv"})
_ENVIRONMENT_MARKERS = ("/pyvenv.cfg", "/conda-meta/history")


class OwnFiles:
    def __init__(self, paths: Sequence[str]) -> None:
        self._paths = paths
        self._path_set = set(paths)
        self._skipped = {"": False}  # Whether each folder is skipped, filled in on demand.
        for path in paths:
            if path.endswith(_ENVIRONMENT_MARKERS):
                for marker in _ENVIRONMENT_MARKERS:
                    self._skipped[path.removesuffix(marker)] = True

    def paths_ending(self, suffixes: tuple[str, ...]) -> list[str]:
        """Return the paths with one of these suffixes, or with none."""
        paths = [p for p in self._paths if p.endswith(suffixes) or "." not in p.rpartition("/")[2]]
        return [path for path in paths if not self._is_skipped(folder_of(path))]

    def paths_named(self, names: tuple[str, ...]) -> list[str]:
        paths = [path for path in self._paths if path.endswith(names) and name_of(path) in names]
        return [path for path in paths if not self._is_skipped(folder_of(path))]

    def _is_skipped(self, folder: str) -> bool:
        if folder not in self._skipped:
            self._skipped[folder] = self._is_skipped(folder_of(folder)) or self._is_output(folder)
        return self._skipped[folder]

    def _is_output(self, folder: str) -> bool:
        """Whether a tool made this folder, going by its name and its neighbours."""
        parent, name = folder_of(folder), name_of(folder)
        if name in TOOL_FOLDERS or name.endswith(".egg-info"):
            return True
        if name not in _OUTPUT_FOLDERS or f"{folder}/__init__.py" in self._path_set:
            return False
        if not parent:
            return True
        build_files = (*manifest_readers(), "conf.py", "package.json")
        is_built_here = any(f"{parent}/{file}" in self._path_set for file in build_files)
        return is_built_here and f"{parent}/__init__.py" not in self._path_set
