"""The options of tsconfig.json and jsconfig.json that decide what an import means."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from lintwell.core.project.paths import folder_of, folders_above, join, resolve
from lintwell.core.project.project import Project
from lintwell.packs.languages.facts import TsConfig


class TsConfigs:
    def __init__(self, project: Project, in_workspace: Callable[[str], Iterator[str]]) -> None:
        """`in_workspace` yields the paths that a package's name, with any subpath, may mean."""
        self._project = project
        self._in_workspace = in_workspace
        self._options_in = cache(self._find_options)

    def options_for(self, path: str) -> dict[str, Any]:
        """Return the options for a source file. `baseUrl` and `pathsBase` start at the root."""
        return next(filter(None, map(self._options_in, folders_above(path))), {})

    def _find_options(self, folder: str) -> dict[str, Any]:
        for path in (join(folder, "tsconfig.json"), join(folder, "jsconfig.json")):
            if config := self._read(path):
                # A file may only list others in its folder, such as tsconfig.app.json.
                listed = (resolve(folder, name) or "" for name in reversed(config.references))
                beside = [other for other in listed if other and folder_of(other) == folder]
                options = {"configDir": folder}
                for other in (*beside, path):
                    options |= self._inherited(other, ())
                return options
        return {}

    def _inherited(self, path: str, heirs: tuple[str, ...]) -> dict[str, Any]:
        config = self._read(path)
        if not config or path in heirs:
            return {}
        options: dict[str, Any] = {}
        for name in config.extends:
            if base := self._locate(name, folder_of(path)):
                options |= self._inherited(base, (*heirs, path))
            elif name.startswith("."):  # A framework, such as SvelteKit, has yet to write it.
                options["hasMissingBase"] = True
        options |= config.options
        if "paths" in config.options:
            options["pathsBase"] = folder_of(path)
        if "baseUrl" in config.options:
            options["baseUrl"] = resolve(folder_of(path), str(options["baseUrl"]))
        return options

    def _locate(self, name: str, folder: str) -> str | None:
        stems = [resolve(folder, name)] if name.startswith(".") else self._in_workspace(name)
        paths = (f"{stem}{end}" for stem in stems for end in ("", ".json", "/tsconfig.json"))
        return next((p for p in paths if p.endswith(".json") and self._read(p)), None)

    def _read(self, path: str) -> TsConfig | None:
        file = self._project.tree.has_file(path) and self._project.read_as(path, "tsconfig")
        return file.first(TsConfig) if file else None
