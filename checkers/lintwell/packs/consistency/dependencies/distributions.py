"""The project's distributions: which folder each is, what it declares, and which code is its."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.discovery import is_requirements
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import RUNTIME, SOME_EXTRA, Include, Packaging, Requirement

_PACKAGING = ("pyproject.toml", "setup.cfg", "setup.py")
_MAIN_LIST = re.compile(
    r"requirements(?:[/-](?:base|common|default|main|prod|production))?\.(?:txt|in)"
)
_ENTRIES = frozenset({"app.py", "asgi.py", "bot.py", "main.py", "server.py", "wsgi.py"})
"""An application starts in one of these, beside its packages."""


def normalized(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


class Declared(NamedTuple):
    file: File
    requirement: Requirement


class Distribution:
    """A folder with a manifest, or with lists of requirements of its own."""

    def __init__(
        self, folder: str, manifests: list[File], lists: list[File], project: Project
    ) -> None:
        self.folder = folder
        self.manifests = sorted(manifests, key=lambda file: _PACKAGING.index(name_of(file.path)))
        self.lists = lists
        self.name = project.configuration.settings_for(folder).name if manifests else None
        self.packagings = [found for file in self.manifests for found in file.facts(Packaging)]
        self._project = project

    @cached_property
    def declared(self) -> list[Declared]:
        """By its manifests, and in the files that they name."""
        found = [Declared(f, r) for f in self.manifests for r in f.facts(Requirement)]
        for file in self.manifests:
            for include in file.facts(Include):
                for other, requirement in self.closure(self._included(file, include)):
                    found.append(Declared(other, requirement._replace(group=include.group)))
        return found

    @cached_property
    def choices(self) -> set[str]:
        """A setup.py that names several lists may install only one of them."""
        scripts = (file for file in self.manifests if file.path.endswith(".py"))
        named = [self._included(f, include) for f in scripts for include in f.facts(Include)]
        paths = {file.path for file in named if file}
        return paths if len(paths) > 1 else set()

    @cached_property
    def declares(self) -> str:
        ways = {packaging.declares for packaging in self.packagings}
        named = (
            self._included(f, i) for f in self.manifests for i in f.facts(Include) if not i.group
        )
        if "a list" in ways:
            return "a list" if all(map(self._is_whole, named)) else "dynamically"
        if "dynamically" in ways:
            return "dynamically"
        if main := self.main_lists:
            return "in files" if all(map(self._is_whole, main)) else "dynamically"
        return "nothing"

    @property
    def is_measured(self) -> bool:
        return self.declares in ("a list", "in files")

    @cached_property
    def main_lists(self) -> list[File]:
        return [
            f for f in self.lists if _MAIN_LIST.fullmatch(f.path[len(self.folder) :].lstrip("/"))
        ]

    @cached_property
    def listed(self) -> list[Declared]:
        """In any of its files of requirements."""
        return [found for file in self.lists for found in self.closure(file)]

    @cached_property
    def at_run_time(self) -> list[Declared]:
        if self.declares == "in files":
            return [found for file in self.main_lists for found in self.closure(file)]
        return [found for found in self.declared if found.requirement.group == RUNTIME]

    @cached_property
    def list_path(self) -> str:
        """The file in which a new requirement would go."""
        stating = (file for file in self.manifests if file.facts(Packaging)[0].declares == "a list")
        used = sorted((d.file for d in self.at_run_time), key=lambda f: f not in self.main_lists)
        files = [*used, *stating, *self.main_lists]
        return files[0].path if files else self.folder

    @cached_property
    def with_extras(self) -> set[str]:
        """The requirements that are asked to bring more along."""
        return {
            r.name for _, r in (*self.declared, *self.at_run_time) if r.has_extras
        } & self.available

    @cached_property
    def available(self) -> set[str]:
        """What its code may import: extras count, and groups for development do not."""
        own = (d for d in self.declared if not d.requirement.group.startswith("group "))
        has_extras = all(packaging.extras is not None for packaging in self.packagings)
        has_extras = has_extras and all(r.group != SOME_EXTRA for _, r in self.declared)
        spare = self.listed if self.declares == "in files" or not has_extras else ()
        return {found.requirement.name for found in (*own, *spare)}

    @cached_property
    def hosts(self) -> set[str]:
        """What loads it as a plugin, by the names of its entry points' groups."""
        groups = (group for packaging in self.packagings for group in packaging.entry_groups)
        names = {normalized(group.partition(".")[0]).removesuffix("11") for group in groups}
        return names - {"console-scripts", "gui-scripts", normalized(self.name or "")}

    @cached_property
    def conflicts(self) -> list[tuple[Declared, Declared]]:
        from lintwell.packs.consistency.dependencies.pins import conflicts

        return list(conflicts(self))

    def closure(self, start: File | None, *, constraints: bool = False) -> Iterator[Declared]:
        """What a list includes comes before its own."""
        for file in reversed(self._files_from(start, constraints=constraints)):
            yield from (Declared(file, requirement) for requirement in file.facts(Requirement))

    def _files_from(self, start: File | None, *, constraints: bool = False) -> list[File]:
        files = [start] if start else []
        for file in files:
            wanted = (i for i in file.facts(Include) if constraints or not i.is_constraint)
            others = filter(None, (self._included(file, include) for include in wanted))
            files += [other for other in others if all(other.path != f.path for f in files)]
        return files

    def _is_whole(self, start: File | None) -> bool:
        files = self._files_from(start)
        includes = (
            self._included(f, i) for f in files for i in f.facts(Include) if not i.is_constraint
        )
        ways = {found.declares for file in files for found in file.facts(Packaging)}
        return ways == {"a list"} and all(includes)

    def _included(self, file: File, include: Include) -> File | None:
        path = resolve(folder_of(file.path), include.path)
        return self._project.read_as(path, "requirements") if path else None


class Distributions:
    def __init__(self, project: Project) -> None:
        self._project = project = project
        manifests, lists = defaultdict(list), defaultdict(list)
        for path, file in project.manifests.items():
            if name_of(path) in _PACKAGING and file.has(Packaging):
                manifests[folder_of(path)].append(file)
        paths = (
            path
            for path in project.source.paths()
            if "requirements" in path or "constraints" in path
        )
        for path in filter(is_requirements, paths):
            if found := project.read_as(path, "requirements"):
                lists[folder_of(re.sub(r"(^|/)requirements/.*", r"\1list", path))].append(found)
        self.all = {
            folder: Distribution(folder, manifests[folder], lists[folder], project)
            for folder in sorted({"", *manifests, *lists})
        }

    def around(self, path: str) -> Distribution:
        return self.all[next((f for f in folders_above(path) if f in self.all), "")]

    def home_of(self, module: Module) -> Distribution:
        """A folder that only configures tools, or lists what its docs need, is not one."""
        found = self.around(module.path)
        while found.folder and not found.name and found.declares == "nothing":
            found = self.around(found.folder)
        return found

    def ships(self, module: Module) -> bool:
        """Whether it is installed with its distribution, as tools and samples beside it are not."""
        home, top = self.home_of(module), module.name.partition(".")[0]
        is_entry = _is_entry(module, home)
        if module.is_support_code or (self._is_a_chore(home) and not is_entry):
            return False
        if home.declares != "a list":
            return True
        packages, layout = self._packages[home], self._project.view(Modules).layout
        whole = normalized(home.name or "")
        own = {p for p in packages if f"-{normalized(p)}-" in f"-{whole}-"}
        is_in_src = layout.base(module.location)[-1:] == ("src",)
        if is_in_src or top in (own or packages) or (is_entry and not own):
            return True
        is_loose = top == module.name and normalized(top) != whole
        is_tool = module.is_script or not top.isidentifier() or home in self._with_folders
        return not packages and not (is_loose and is_tool)

    def may_be_a_demo(self, module: Module, home: Distribution) -> bool:
        """An `app.py` beside packages may start the product, or only show it."""
        return _is_entry(module, home) and bool(self._packages[home])

    def _is_a_chore(self, home: Distribution) -> bool:
        """A folder with a bare list, inside a package's repository, builds or deploys it."""
        outer = self.around(home.folder)
        return not home.manifests and bool(outer.name) and outer in self._with_folders

    @cached_property
    def _with_folders(self) -> set[Distribution]:
        """Those with a package, be it without `__init__.py`."""
        modules = self._project.view(Modules).all
        return {self.home_of(m) for m in modules if "." in m.name and not m.is_support_code}

    @cached_property
    def _packages(self) -> defaultdict[Distribution, set[str]]:
        found = defaultdict(set)
        for module in self._project.view(Modules).all:
            if module.is_package and "." not in module.name and not module.is_support_code:
                found[self.home_of(module)].add(module.name)
        return found

    @cached_property
    def modules(self) -> defaultdict[Distribution, list[Module]]:
        homes = defaultdict(list)
        for module in self._project.view(Modules).all:
            homes[self.home_of(module)].append(module)
        return homes


def _is_entry(module: Module, home: Distribution) -> bool:
    return module.path[len(home.folder) :].lstrip("/") in _ENTRIES
