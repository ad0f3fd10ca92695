"""The Python files of a project, and the names under which they are imported.

A location is a path as a tuple, without `.py`. A manifest is a file such as pyproject.toml.
"""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, pairwise

from lintwell.core.model.errors import ConfigError, unknown_name
from lintwell.core.model.facts import Manifest
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.core.pack import file_kinds, manifest_readers
from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.paths import folder_of, is_template, is_within, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SUPPORT_FOLDERS, Role
from lintwell.core.project.root import package_prefix
from lintwell.core.project.settings import Settings
from lintwell.core.project.store import F, FactStore
from lintwell.packs.python.facts import (
    Class,
    Definition,
    Function,
    Import,
    Length,
    Reference,
    ScriptPython,
)
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.layout import COMPILED_SUFFIXES, Layout
from lintwell.packs.python.notebooks import NOTEBOOK_SUFFIX, Cell, SearchedFolder
from lintwell.packs.python.roles import TOOL_SCRIPTS, Roles

_PYTHON_SUFFIXES = (".py", ".pyi", ".pyw", NOTEBOOK_SUFFIX)
_KIND_BY_SUFFIX = {"pyi": "stub", "ipynb": "notebook"}
_PYTHON_SHEBANG = re.compile(rb"#![^\n]*\b(python[\d.]*|uv run)\b")
_MAX_MAIN_DEFINITIONS = 3

MODULES_IN_MEMORY = 1000
"""For how many modules a view keeps decoded facts. A large project's would not all fit."""


def find_code(project: Project) -> Mapping[str, File]:
    return project.view(Modules).files


class Module(CodeFile):
    def __init__(self, path: str, settings: Settings, store: FactStore, modules: "Modules") -> None:
        super().__init__(path, "python", settings, store)
        self._modules = modules

    @cached_property
    def settings(self) -> Settings:
        settings = self.folder_settings.for_file(self.path)
        if not (own := self.first(ScriptPython)):
            return settings
        return settings._replace(
            target=Version.parse(own.oldest),
            newest=Version.parse(own.newest) if own.newest else None,
            target_source="the script's own `requires-python` allows",
        )

    @cached_property
    def imports(self) -> Sequence[Import]:
        """Its import statements. One that is lazy on every supported Python counts as a call's."""
        if same := self._modules.current_twin_of(self):
            return same.imports
        return [
            statement._replace(timing="call")
            if statement.lazy_on and not self.settings.supported & ~statement.lazy_on
            else statement
            for statement in self.facts_to_keep(Import)
        ]

    @cached_property
    def location(self) -> Location:
        layout = self._modules.layout
        return layout.locations.get(self.path) or layout.location(self.path)

    @cached_property
    def folder(self) -> Location:
        return self.location if self.is_package else self.location[:-1]

    @cached_property
    def name(self) -> str:
        return self._modules.layout.name(self.location)

    @cached_property
    def role(self) -> Role:
        return self._modules.roles.role_of(self.path, self.summary, lambda: self.imports)

    @cached_property
    def length(self) -> int:
        """The number of its source lines, without data such as tables and fields."""
        return sum(length.lines for length in self.facts(Length))

    @property
    def is_package(self) -> bool:
        return name_of(self.path) == "__init__.py"

    @property
    def is_in_test_folder(self) -> bool:
        return self._modules.roles.is_in_test_folder(self.path)

    @property
    def is_script(self) -> bool:
        summary = self.summary
        return summary.has_shebang or summary.has_main_guard or self.location[-1:] == ("__main__",)

    @cached_property
    def is_support_code(self) -> bool:
        """Whether it builds, documents or demonstrates the product rather than being part of it."""
        layout = self._modules.layout
        depth = len(layout.base(self.location))
        outside_packages = self.location[len(layout.prefix) : depth + 1]
        is_tool = len(self.location) == depth + 1 and self.location[-1] in TOOL_SCRIPTS
        return is_tool or not SUPPORT_FOLDERS.isdisjoint(map(str.lower, outside_packages))

    def main_definitions(self) -> list[str]:
        """Return the names of the longest definitions, counting a package's modules as such."""
        lines = {definition.name: definition.source_lines for definition in self.facts(Definition)}
        if self.is_package:
            for module in self._modules.sources_within(folder_of(self.path)):
                if module is not self:
                    lines[module.location[-1]] = module.length
        largest_first = sorted(lines, key=lambda name: -lines[name])
        return sorted(largest_first[:_MAX_MAIN_DEFINITIONS])

    def defines(self, name: str) -> bool:
        functions = [function.name for function in self.facts(Function)]
        return name in functions or any(found.name == name for found in self.facts(Class))

    def references_to(self, names: Collection[str]) -> list[Reference]:
        return [use for use in self.facts(Reference) if use.name in names] if names else []

    def count_imported_names(self, line: int, column: int) -> int:
        for statement in self.imports:
            if statement.position == (line, column):
                return len(statement.names) or 1
        return 1

    def place(self, hit: Hit) -> Hit:
        """Return a hit that has a fact's line and column, with its position in the file."""
        return hit


class Notebook(Module):
    """A Jupyter notebook. It is a script that nothing can import."""

    def __init__(self, path: str, settings: Settings, store: FactStore, modules: "Modules") -> None:
        super().__init__(path, settings, store, modules)
        self.kind = "notebook"

    @cached_property
    def name(self) -> str:
        return self.path

    @cached_property
    def role(self) -> Role:
        return "notebook"

    @property
    def is_script(self) -> bool:
        return True

    @cached_property
    def is_support_code(self) -> bool:
        return True

    @cached_property
    def added_folders(self) -> list[str]:
        """The project's folders that it puts on `sys.path`."""
        folders = [resolve(folder_of(self.path), f.path) for f in self.facts(SearchedFolder)]
        return [folder for folder in folders if folder is not None]

    def place(self, hit: Hit) -> Hit:
        cell = next(cell for cell in reversed(self._cells) if cell.first_line <= hit.line)
        line, column = cell.positions[hit.line - cell.first_line]
        return hit._replace(
            message=f"cell {cell.number}: {hit.message}",
            line=line,
            column=column + hit.column - 1,
            data={**hit.data, "cell": cell.number, "cell_line": hit.line - cell.first_line + 1},
        )

    def source_line_at(self, line: int, column: int) -> int:
        starts = [tuple(start) for cell in self._cells for start in cell.positions]
        return max(bisect_right(starts, (line, column)), 1)

    @cached_property
    def _cells(self) -> Sequence[Cell]:
        return self.facts(Cell)


class Modules:
    """All of a project's modules, with ways to find one by its name or location."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._paths = project.configuration.paths_ending(
            (*_PYTHON_SUFFIXES, *COMPILED_SUFFIXES, *manifest_readers())
        )
        self.files = {file.path: file for file in self._find_files()}
        """The modules and the manifests, by path."""
        self.all = [file for file in self.files.values() if isinstance(file, Module)]
        self.notebooks = [module for module in self.all if isinstance(module, Notebook)]

    @cached_property
    def sources(self) -> list[Module]:
        """The modules that are not tests, stubs, notebooks or generated."""
        return [module for module in self.all if module.role == "source"]

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.files)

    @cached_property
    def layout(self) -> Layout:
        declared = {
            folder: [*settings.source_roots, *settings.packaged_roots]
            for folder, settings in self._project.configuration.members.items()
        }
        for path in self.files:
            if name_of(path) == "manage.py":
                declared.setdefault(folder_of(path), [])
        modules = {m.path: m for m in self.all if not m.path.endswith((".pyi", NOTEBOOK_SUFFIX))}
        return Layout(
            modules,
            lambda path: modules[path].imports,
            self._paths,
            declared,
            package_prefix(self._project.root),
            self._folders_added_by,
        )

    def at(self, location: Location | None) -> Module | None:
        return self._by_location.get(location)

    def current_twin_of(self, module: Module) -> Module | None:
        """For a module of an earlier commit, return the current one if it has not changed."""
        twin = self._project.current.code.get(module.path)
        if isinstance(twin, Module) and twin is not module and twin.key == module.key:
            return twin
        return None

    def sources_within(self, scope: str) -> list[Module]:
        """Return the source module at this path, or those below this folder."""
        return [module for module in self.sources if is_within(module.path, scope)]

    def sources_below(self, package: Location) -> list[Module]:
        """Return a package's source modules, without working out the roles of any others."""
        folder = "/".join(package[len(self.layout.prefix) :])
        start = bisect_left(self.all, folder, key=lambda module: module.path)
        sources = []
        for module in islice(self.all, start, None):
            if not module.path.startswith(folder):
                break
            if module.location[: len(package)] == package and module.role == "source":
                sources.append(module)
        return sources

    def encoded_facts(self, fact_type: type[F]) -> Iterator[tuple[Module, str]]:
        """Yield each module's cached records of one type as JSON, to search without decoding."""
        self._project.limit.require(fact_type.__name__)
        cached = self._project.cache.rows_of_type(fact_type.__name__)
        for module in self.all:
            if text := cached.get(module.key):
                yield module, text
            elif module.has(fact_type):
                yield module, json.dumps(module.facts(fact_type))

    def locate_named(self, name: str, importer: Module, setting: str) -> Location:
        """Find the module or package that a setting names, or raise a ConfigError."""
        location = self.layout.locate(importer.location, name) if name.strip(".") else None
        if location is not None:
            return location
        known = {module.name: module.location for module in self.all}
        if name in known:
            return known[name]
        if self._project.current is not self._project:
            return ("", name)  # In this earlier commit, the module was yet to be written.
        raise ConfigError(f"{setting}: {unknown_name('module', name, known)}")

    def check_names(self, names: Iterable[str], importer: Module, setting: str) -> None:
        """Raise a ConfigError if a name starts in a package of the project and leads nowhere."""
        for name in names:
            parts = name.split(".")
            packages = [".".join(parts[:end]) for end in range(1, len(parts))]
            for outer, inner in pairwise(packages):
                location = self.layout.locate(importer.location, outer)
                # A capital starts the name of a class, whose methods may be meant.
                if location in self.layout.packages and not inner.rpartition(".")[2][:1].isupper():
                    self.locate_named(inner, importer, setting)

    def entry_points(self, *groups: str) -> set[Module]:
        """Return the modules that the manifests name in these groups, or by default in any."""
        modules = set()
        for path, file in self._project.manifests.items():
            importer = self.layout.location(path)
            for name in _entry_point_names(file, groups):
                if module := self.at(self.layout.locate(importer, name)):
                    modules.add(module)
        return modules

    @cached_property
    def _by_location(self) -> dict[Location | None, Module]:
        modules = {module.path: module for module in self.all}
        by_location: dict[Location | None, Module] = {n.location: n for n in self.notebooks}
        by_location.update((place, modules[path]) for place, path in self.layout.files.items())
        return by_location

    def _folders_added_by(self, location: Location) -> Sequence[str]:
        notebook = self.at(location)
        return notebook.added_folders if isinstance(notebook, Notebook) else ()

    def _find_files(self) -> Iterator[File]:
        project, manifests = self._project, manifest_readers()
        for path in self._paths:
            name = name_of(path)
            is_python = path.endswith(_PYTHON_SUFFIXES) or self._is_python_script(path)
            if is_template(path) or not (is_python or name in manifests):
                continue
            kind = _KIND_BY_SUFFIX.get(name.rpartition(".")[2], "python")
            store = project.store_for(manifests.get(name) or file_kinds()[kind].reader)
            # A link to a notebook is left out, since its imports start from where it really is.
            if not store.exists(path) or (kind == "notebook" and project.source.is_opaque(path)):
                continue
            settings = project.configuration.settings_for(folder_of(path))
            if kind == "notebook":
                yield Notebook(path, settings, store, self)
            elif is_python:
                yield Module(path, settings, store, self)
            else:
                yield File(path, "manifest", settings, store)

    def _is_python_script(self, path: str) -> bool:
        source = self._project.source
        if "." in name_of(path) or not source.is_executable(path):
            return False
        try:
            return bool(_PYTHON_SHEBANG.match(source.read(path)))
        except OSError:
            return False


def _entry_point_names(file: File, groups: Sequence[str]) -> Iterator[str]:
    for manifest in file.facts(Manifest):
        for group, names in manifest.entry_points.items():
            if group in groups or not groups:
                yield from (name.partition(":")[0] for name in names)
