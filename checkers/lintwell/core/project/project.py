"""A project: its files, their settings and their facts, from one source."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from lintwell.core.catalogue import Catalogue
from lintwell.core.formats.text import decode_text
from lintwell.core.model.errors import ConfigError, unknown
from lintwell.core.model.facts import Manifest
from lintwell.core.project.cache import Cache
from lintwell.core.project.extras import Extras
from lintwell.core.project.files import File, Module
from lintwell.core.project.packs import Files
from lintwell.core.project.paths import folder_of, is_template, is_within, name_of, own_files
from lintwell.core.project.readers import MANIFEST_NAMES
from lintwell.core.project.roles import Roles
from lintwell.core.project.root import package_prefix
from lintwell.core.project.settings import Settings, read_settings, with_layout_of
from lintwell.core.project.source import Source
from lintwell.core.project.store import F, FactStore, Progress
from lintwell.core.project.tree import Tree
from lintwell.packs.python.imports.import_roots import Location
from lintwell.packs.python.imports.layout import COMPILED, Layout

if TYPE_CHECKING:
    from lintwell.packs.consistency.house_rules.rules import HouseRule

_MAY_MATTER = (".py", ".pyi", ".pyw", *COMPILED, *MANIFEST_NAMES)
_HOUSE_FILES = {
    "house-rules.yaml": "house",
    ".claude/house-rules.yaml": "house",
    ".claude/house-rules.md": "house prose",
    "CLAUDE.md": "house prose",
}
_PYTHON_SHEBANG = re.compile(rb"#![^\n]*\b(python[\d.]*|uv run)\b")


class Project:
    def __init__(
        self,
        root: Path,
        source: Source,
        cache: Cache,
        catalogue: Catalogue,
        *,
        jobs: int | None = 1,
        today: "Project | None" = None,
        selected: Collection[str] | None = None,
    ) -> None:
        """An earlier state of a project is given the one of `today`, whose settings it takes."""
        self.today = today or self
        self.former: list[Project] = []
        """The states that a gate compares it with, whose packages and folders are its own too."""
        self.root = root
        self.catalogue = catalogue
        self.source = source
        self.cache = cache
        self._jobs = jobs
        self._stores: dict[str | None, FactStore] = {}
        self._store = self._store_for(None)
        self.settings = self._read_settings("", Settings.defaults(catalogue))
        self._settings = {"": self.settings}

        # Most of a large tree is not Python, and is only looked at for the report.
        own = own_files(source.paths(), _MAY_MATTER)
        self._members = {folder_of(path) for path in own if self._is_manifest(path)}
        self._candidates = [path for path in own if not self._is_excluded(path)]
        self.code = {file.path: file for file in self._readable_files()}
        """The Python files and manifests, which any check of Python may need."""
        self.modules = [file for file in self.code.values() if isinstance(file, Module)]
        self.manifests = {
            path: f for path, f in self.code.items() if name_of(path) in MANIFEST_NAMES
        }
        self.extras = Extras(self, selected)
        self.files = Files(self)
        if not today:
            self._check_source_roots(source.paths())

    def prepare(self, files: Iterable[File], progress: Progress | None = None) -> None:
        """Read at once, on several cores, what would otherwise be read file by file."""
        paths: defaultdict[str | None, list[str]] = defaultdict(list)
        for file in files:
            paths[None if file.kind in ("python", "manifest") else file.kind].append(file.path)
        stores = ((self._store_for(kind), some) for kind, some in paths.items())
        is_new = [store.prepare(some, self._jobs, progress) for store, some in stores]
        if any(is_new) and self.today is self and self.cache.is_crowded(len(self.code)):
            self.cache.prune({file.key for file in self.files.values()})

    def read_as(self, path: str, kind: str) -> File | None:
        """Any file, through the reader of a kind. None if it is not there."""
        store = self._store_for(kind)
        return (
            File(path, kind, self.settings_for(folder_of(path)), store)
            if store.exists(path)
            else None
        )

    def text_of(self, path: str) -> str:
        """For a search that no fact could stand in for. Empty if it cannot be read."""
        try:
            return decode_text(self.source.read(path), "replace")
        except OSError:
            return ""

    def _store_for(self, kind: str | None) -> FactStore:
        if kind not in self._stores:
            self._stores[kind] = FactStore(self.source, self.cache, kind)
        return self._stores[kind]

    @cached_property
    def house_files(self) -> list[File]:
        return list(filter(None, (self.read_as(*place) for place in _HOUSE_FILES.items())))

    @cached_property
    def house_rules(self) -> "list[HouseRule]":
        if not self.house_files:
            return []
        from lintwell.packs.consistency.house_rules.rules import read_house_rules

        return list(read_house_rules(self.house_files))

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.source)

    @cached_property
    def kinds(self) -> set[str]:
        return {file.kind for file in self.files.values()}

    @cached_property
    def paths(self) -> list[str]:
        """Every file of the project, in any language."""
        return self.paths_ending(("",))

    def paths_ending(self, suffixes: tuple[str, ...]) -> list[str]:
        """With those that have no suffix."""
        own = own_files(self.source.paths(), suffixes)
        return [path for path in own if not self._is_excluded(path)]

    @cached_property
    def layout(self) -> Layout:
        declared = {
            folder: [*settings.source_roots, *settings.packaged_roots]
            for folder, settings in self._settings.items()
            if settings.folder == folder and (not folder or folder in self._members)
        }
        for path in self.code:
            if name_of(path) == "manage.py":
                declared.setdefault(folder_of(path), [])
        modules = {m.path: m for m in self.modules if not m.path.endswith(".pyi")}
        prefix = package_prefix(self.root)
        return Layout(
            modules, lambda path: modules[path].imports, self._candidates, declared, prefix
        )

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.code)

    @cached_property
    def sources(self) -> list[Module]:
        """The modules that are not tests, stubs or generated."""
        return [module for module in self.modules if module.role == "source"]

    def sources_below(self, location: Location) -> list[Module]:
        """A package's own and its subpackages', found without looking at the others."""
        folder = "/".join(location[len(self.layout.prefix) :])
        first = bisect_left(self.modules, folder, key=lambda module: module.path)
        near = takewhile(lambda m: m.path.startswith(folder), islice(self.modules, first, None))
        return [m for m in near if m.location[: len(location)] == location and m.role == "source"]

    def texts(self, kind: type[F]) -> Iterator[tuple[File, str]]:
        return ((self.files[path], text) for path, text in self._store.texts(self.code, kind))

    def name_of(self, place: str) -> str:
        return place or self.settings.name or self.root.name

    def files_within(self, place: str) -> list[File]:
        if place in self.files:
            return [self.files[place]]
        return [file for path, file in self.files.items() if is_within(path, place)]

    def module_at(self, location: Location | None) -> Module | None:
        return self._by_location.get(location)

    @cached_property
    def _by_location(self) -> dict[Location | None, Module]:
        modules = {module.path: module for module in self.modules}
        return {location: modules[path] for location, path in self.layout.files.items()}

    def named(self, name: str, near: Module, setting: str) -> Location:
        """The module or package that a setting names, as seen from one that the setting covers."""
        location = self.layout.locate(near.location, name) if name.strip(".") else None
        if location is None:
            known = {module.name: module.location for module in self.modules}
            if name not in known and self.today is not self:
                return ("", name)  # It was yet to be written.
            if name not in known:
                raise ConfigError(f"{setting}: {unknown('module', name, known)}")
            return known[name]
        return location

    def check_names(self, names: Iterable[str], near: Module, setting: str) -> None:
        """Dotted names of any library. Those in the project must lead into one of its modules."""
        for name in names:
            parts = name.split(".")
            packages = [".".join(parts[:end]) for end in range(1, len(parts))]
            for outer, inner in pairwise(packages):
                location = self.layout.locate(near.location, outer)
                # A capital starts the name of a class, whose methods may be meant.
                if location in self.layout.packages and not inner.rpartition(".")[2][:1].isupper():
                    self.named(inner, near, setting)

    def entry_points(self, *groups: str) -> set[Module]:
        """The modules that the manifests name in these groups, or in any."""
        found = (
            self.module_at(self.layout.locate(self.layout.location(path), name))
            for path, file in self.manifests.items()
            for manifest in file.facts(Manifest)
            for group, names in manifest.entry_points.items()
            if group in groups or not groups
            for name in names
        )
        return set(filter(None, found))

    def settings_for(self, folder: str) -> Settings:
        if folder not in self._settings:
            settings = self.settings_for(folder_of(folder))
            is_member = folder in self._members or folder in self.today._members
            if is_member and not settings.is_excluded(f"{folder}/"):
                settings = self._read_settings(folder, settings)
            self._settings[folder] = settings
        return self._settings[folder]

    def own_settings(self) -> Settings:
        """The root's as this state of the project has them, whatever today's are."""
        return read_settings("", Settings.defaults(self.catalogue), self._store, self.catalogue)

    def _read_settings(self, folder: str, outer: Settings) -> Settings:
        if self.today is self:
            return read_settings(folder, outer, self._store, self.catalogue)
        return with_layout_of(folder, self._store, self.today.settings_for(folder))

    def _is_manifest(self, path: str) -> bool:
        if not path.endswith(MANIFEST_NAMES):
            return False
        name = "" if is_template(path) else name_of(path)
        return (
            bool(self._store.facts(path, Manifest))
            if name == "setup.py"
            else name in MANIFEST_NAMES
        )

    def _is_excluded(self, path: str) -> bool:
        settings = self.settings_for(folder_of(path))
        return bool(settings.excludes) and settings.is_excluded(path)

    def _readable_files(self) -> Iterator[File]:
        for path in self._candidates:
            is_python = path.endswith((".py", ".pyi", ".pyw")) or self._is_python_script(path)
            is_wanted = (is_python or name_of(path) in MANIFEST_NAMES) and not is_template(path)
            if not is_wanted or not self._store.exists(path):
                continue
            settings = self.settings_for(folder_of(path))
            if is_python:
                yield Module(path, settings, self._store, self)
            else:
                yield File(path, "manifest", settings, self._store)

    def _is_python_script(self, path: str) -> bool:
        if "." in name_of(path) or not self.source.is_executable(path):
            return False
        try:
            return bool(_PYTHON_SHEBANG.match(self.source.read(path)))
        except OSError:
            return False

    def _check_source_roots(self, paths: Sequence[str]) -> None:
        for root in {
            root for settings in self._settings.values() for root in settings.source_roots
        }:
            if not any(is_within(path, root) for path in paths):
                raise ConfigError(f"source-roots: {unknown('folder', root, self._settings)}")
