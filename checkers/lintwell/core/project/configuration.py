"""Reads each folder's settings from its *manifests*, such as lintwell.toml or pyproject.toml."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.errors import ConfigError, unknown_name
from lintwell.core.model.facts import Manifest, Unreadable
from lintwell.core.model.versions import Version
from lintwell.core.pack import all_packs, manifest_readers
from lintwell.core.project.cache import Cache
from lintwell.core.project.linter_ignores import LinterIgnores
from lintwell.core.project.own_files import OwnFiles
from lintwell.core.project.paths import (
    folder_of,
    folders_above,
    is_template,
    is_within,
    join,
    name_of,
)
from lintwell.core.project.settings import Settings
from lintwell.core.project.source import Source
from lintwell.core.project.store import F, FactStore
from lintwell.core.project.validation import validate

_BY_MANIFEST = " allows"
_BY_SETTING = "lintwell's `target-python` is"
_PythonRange = tuple[Version | None, Version | None, str]
"""The oldest and the newest Python of a folder, and where the oldest comes from."""


class Configuration:
    """The root's settings, overridden in each monorepo member: a folder with a manifest."""

    def __init__(
        self, source: Source, cache: Cache, catalogue: Catalogue, current: "Configuration | None"
    ) -> None:
        """An earlier commit is given the `current` configuration, and takes its settings."""
        self.catalogue = catalogue
        self._source = source
        self._cache = cache
        self._current = current
        self._stores = {
            name: FactStore(source, cache, reader) for name, reader in manifest_readers().items()
        }
        self._settings: dict[str, Settings] = {}
        self._own_settings = {"": self._read_settings("", Settings.defaults(catalogue))}
        self.own_files = OwnFiles(source.paths())
        candidates = self.own_files.paths_named(tuple(self._stores))
        self._member_folders = {folder_of(path) for path in candidates if self._is_manifest(path)}
        self.linter_ignores: LinterIgnores = (
            current.linter_ignores
            if current
            else LinterIgnores(source, cache, catalogue, self.own_files)
        )

    def settings_for(self, folder: str) -> Settings:
        if folder not in self._settings:
            own = self._own_settings_for(folder)
            self._settings[folder] = self.linter_ignores.applied_to(own, folder)
        return self._settings[folder]

    def _own_settings_for(self, folder: str) -> Settings:
        """Return a folder's settings before those of other linters are taken into account."""
        if folder not in self._own_settings:
            settings = self._own_settings_for(folder_of(folder))
            if self._is_member(folder) and not settings.is_excluded(f"{folder}/"):
                settings = self._read_settings(folder, settings)
            self._own_settings[folder] = settings
        return self._own_settings[folder]

    @cached_property
    def members(self) -> Mapping[str, Settings]:
        """The settings of the root and of each member that is not excluded, by folder."""
        folders = sorted({"", *self._member_folders})
        by_folder = {folder: self.settings_for(folder) for folder in folders}
        return {path: settings for path, settings in by_folder.items() if settings.folder == path}

    def paths_ending(self, suffixes: tuple[str, ...]) -> list[str]:
        """Return the included paths that have one of these suffixes, or no suffix."""
        own_paths = self.own_files.paths_ending(suffixes)
        if not any(settings.excludes for settings in (self._current or self).members.values()):
            return own_paths
        return [path for path in own_paths if not self._is_excluded(path)]

    def own_root_settings(self) -> Settings:
        """Return the root's settings as this source has them, even if it is an earlier commit."""
        return self._manifest_settings("", Settings.defaults(self.catalogue))

    def check_source_roots(self) -> None:
        """Raise a ConfigError if `source-roots` names a folder that is not there."""
        paths = self._source.paths()
        roots = [root for settings in self.members.values() for root in settings.source_roots]
        for root in roots:
            if not any(is_within(path, root) for path in paths):
                folders = {folder for path in paths for folder in folders_above(path)}
                raise ConfigError(f"source-roots: {unknown_name('folder', root, folders)}")

    def _is_member(self, folder: str) -> bool:
        if self._current and self._current._is_member(folder):
            return True
        return folder in self._member_folders

    def _is_manifest(self, path: str) -> bool:
        if is_template(path):
            return False
        # A script such as setup.py can also be an ordinary module.
        return not path.endswith(".py") or bool(self._facts(path, Manifest))

    def _is_excluded(self, path: str) -> bool:
        settings = self.settings_for(folder_of(path))
        return bool(settings.excludes) and settings.is_excluded(path)

    def _facts(self, path: str, fact_type: type[F]) -> list[F]:
        return self._stores[name_of(path)].facts(path, fact_type)

    def _manifests(self, folder: str) -> Iterator[Manifest]:
        for name in self._stores:
            yield from self._facts(join(folder, name), Manifest)

    def _read_settings(self, folder: str, outer: Settings) -> Settings:
        if not self._current:
            return self._manifest_settings(folder, outer)
        # An earlier commit keeps only its own layout: the folders that it packaged.
        settings = self._current._own_settings_for(folder)
        return settings._replace(
            folder=folder,
            source_roots=settings.source_roots if settings.folder == folder else (),
            packaged_roots=_packaged_roots(folder, self._manifests(folder)),
        )

    def _manifest_settings(self, folder: str, outer: Settings) -> Settings:
        manifests = list(self._manifests(folder))
        table = self._lintwell_table(folder)
        oldest, newest, source = self._python_range(folder, outer)
        if "target-python" in table:
            oldest, source = table["target-python"], _BY_SETTING
        return _with_overrides(outer, table, folder)._replace(
            name=next((manifest.name for manifest in manifests if manifest.name), None),
            target=oldest,
            target_source=source,
            newest=newest,
            packaged_roots=_packaged_roots(folder, manifests),
        )

    def _python_range(self, folder: str, outer: Settings) -> _PythonRange:
        for path in (join(folder, name) for name in self._stores):
            for manifest in self._facts(path, Manifest):
                if manifest.oldest_python:
                    return _declared_range(manifest.oldest_python, manifest.newest_python, path)
        inherited = outer.target, outer.newest, outer.target_source
        if outer.target_source.endswith((_BY_MANIFEST, _BY_SETTING)):
            return inherited
        return self._hinted_range(folder) or inherited

    def _hinted_range(self, folder: str) -> _PythonRange | None:
        finders = [pack.load(pack.python_hints) for pack in all_packs() if pack.python_hints]
        hints = [hint for find in finders for hint in find(folder, self._source, self._cache)]
        return (min(hints).version, None, min(hints).source) if hints else None

    def _lintwell_table(self, folder: str) -> dict[str, Any]:
        """Return the validated table of the first manifest in the folder that has one."""
        for name in self._stores:
            path = join(folder, name)
            manifests = self._facts(path, Manifest)
            if manifests and manifests[0].config is not None:
                return validate(manifests[0].config, path, self.catalogue)
            # Below the root, a broken pyproject.toml is more often a template or a test's fixture.
            if not manifests and (name == "lintwell.toml" or path == "pyproject.toml"):
                for unreadable in self._facts(path, Unreadable):
                    raise ConfigError(f"{path}: {unreadable.cause}")
        return {}


def _declared_range(oldest: str, newest: str | None, path: str) -> _PythonRange:
    return Version.parse(oldest), Version.parse(newest) if newest else None, path + _BY_MANIFEST


def _with_overrides(outer: Settings, table: Mapping[str, Any], folder: str) -> Settings:
    excludes = list(outer.excludes)
    if "exclude" in table:
        excludes.append((folder, table["exclude"]))
    ignores = [(folder, paths, rules) for paths, rules in table.get("per-file-ignores", ())]
    pack_tables = {}
    for pack in all_packs():
        for key in pack.tables:
            pack_tables[key] = _overridden(outer.pack_tables.get(key, {}), table.get(key, {}))
    return Settings(
        enabled=_enabled(outer.enabled, table),
        enabled_in_other_languages=_enabled(outer.enabled_in_other_languages, table),
        options={
            rule: {**options, **table.get("rules", {}).get(rule, {})}
            for rule, options in outer.options.items()
        },
        folder=folder,
        ignored=outer.ignored.union(table.get("ignore", ())),
        selected=table.get("select", outer.selected).union(table.get("extend-select", ())),
        warn=table.get("warn", outer.warn),
        fail_on=table.get("fail-on", outer.fail_on),
        excludes=excludes,
        per_file_ignores=[*outer.per_file_ignores, *ignores],
        weights={**outer.weights, **table.get("weights", {})},
        fix=table.get("fix", {}),
        pack_tables=pack_tables,
        stages=table.get("stages", outer.stages),
        source_roots=[_project_path(folder, root) for root in table.get("source-roots", ())],
    )


def _enabled(outer: frozenset[str], table: Mapping[str, Any]) -> frozenset[str]:
    selected: frozenset[str] = table.get("select", outer)
    return selected.union(table.get("extend-select", ())).difference(table.get("ignore", ()))


def _overridden(outer: Any, own: Any) -> Any:
    if not isinstance(own, Mapping):
        return own
    return {**outer, **own} if own else outer


def _packaged_roots(folder: str, manifests: Iterable[Manifest]) -> list[str]:
    return [_project_path(folder, root) for manifest in manifests for root in manifest.source_roots]


def _project_path(folder: str, path: str) -> str:
    normal = posixpath.normpath(join(folder, path.replace("\\", "/")))
    return "" if normal == "." else normal
