"""The project's distributions (what pip installs), with each one's requirements and modules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.file_names import OTHER_LIST, is_requirements
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import (
    CONDA_GROUP,
    RUNTIME_GROUP,
    SOME_EXTRA,
    Contents,
    Include,
    Packaging,
    Requirement,
    normalized,
)

_MANIFEST_NAMES = ("pyproject.toml", "setup.cfg", "setup.py")
_MAIN_PATH = re.compile(
    r"requirements(?:[/-](?:base|common|default|main|prod|production))?\.(?:txt|in)"
)
_APP_SCRIPT_NAMES = frozenset({"app.py", "asgi.py", "bot.py", "main.py", "server.py", "wsgi.py"})
"""The usual names of the script that starts an application, beside its packages."""


class Declared(NamedTuple):
    """A requirement, with the file that declares it."""

    file: File
    requirement: Requirement


class Distribution:
    """A folder with a manifest such as pyproject.toml, or with its own requirements files."""

    def __init__(
        self, folder: str, manifests: list[File], requirements_files: list[File], project: Project
    ) -> None:
        self.folder = folder
        self.manifests = sorted(manifests, key=lambda f: _MANIFEST_NAMES.index(name_of(f.path)))
        self.requirements_files = requirements_files
        self.main_files = [f for f in requirements_files if _MAIN_PATH.fullmatch(self.relative(f))]
        """The requirements files for production, such as requirements.txt."""
        self.name = project.configuration.settings_for(folder).name if manifests else None
        self.packagings = [fact for file in self.manifests for fact in file.facts(Packaging)]
        self.tools = {tool for packaging in self.packagings for tool in packaging.tools}
        self._project = project

    def relative(self, file: File) -> str:
        """Return a file's path from the distribution's folder."""
        return file.path[len(self.folder) :].lstrip("/")

    @cached_property
    def declared(self) -> list[Declared]:
        """The requirements in the manifests, and in the files that the manifests include."""
        declared = [Declared(file, r) for file in self.manifests for r in file.facts(Requirement)]
        for include, included in self._includes(self.manifests):
            for file, requirement in self.requirements_in(included):
                declared.append(Declared(file, requirement._replace(group=include.group)))
        return declared

    @cached_property
    def alternative_lists(self) -> set[str]:
        """The paths of setup.py's requirements files, if several, as it may install only one."""
        scripts = [file for file in self.manifests if file.path.endswith(".py")]
        paths = {file.path for _, file in self._includes(scripts) if file}
        return paths if len(paths) > 1 else set()

    @cached_property
    def declares(self) -> str:
        """How it declares its requirements: "a list", "in files", "dynamically" or "nothing"."""
        ways = {packaging.declares for packaging in self.packagings}
        if "a list" in ways:
            files = (file for include, file in self._includes(self.manifests) if not include.group)
            return "a list" if all(map(self._is_fully_known, files)) else "dynamically"
        if "dynamically" in ways:
            return "dynamically"
        if self.main_files:
            return "in files" if all(map(self._is_fully_known, self.main_files)) else "dynamically"
        return "in files" if self._project.tree.has(join(self.folder, "Pipfile")) else "nothing"

    @property
    def is_measured(self) -> bool:
        """Whether its requirements are known, so that the dependency rules can check them."""
        return self.declares in ("a list", "in files")

    @cached_property
    def listed(self) -> list[Declared]:
        """The requirements in all of the requirements files."""
        return [entry for file in self.requirements_files for entry in self.requirements_in(file)]

    @cached_property
    def at_run_time(self) -> list[Declared]:
        """The requirements that are always installed with the distribution."""
        if self.declares == "in files":
            return [entry for file in self.main_files for entry in self.requirements_in(file)]
        return [entry for entry in self.declared if entry.requirement.group == RUNTIME_GROUP]

    @cached_property
    def list_path(self) -> str:
        """The path of the file in which a new requirement would go."""
        files = [file for file, _ in self.at_run_time]
        files.sort(key=lambda file: file not in self.main_files)
        files += [file for file in self.manifests if file.facts(Packaging)[0].declares == "a list"]
        files += self.main_files
        return files[0].path if files else join(self.folder, "Pipfile")

    @cached_property
    def always_installed(self) -> set[str]:
        """The names of the requirements that every install has, by pip, conda or Pipenv."""
        groups = {group for found in self.packagings for group in found.installed_groups}
        names = {r.name for _, r in self.declared if r.group in {CONDA_GROUP, *groups}}
        names.update(r.name for r in self._in_other_lists if r.group == RUNTIME_GROUP)
        return names.union(r.name for _, r in self.at_run_time)

    @cached_property
    def every_name(self) -> set[str]:
        """The names in all of its lists, and in those that a workspace's root has for everyone."""
        own = {r.name for _, r in self.declared + self.listed}
        own.update(r.name for r in self._in_other_lists)
        root = self._project.view(Distributions).all[""]
        return own if root is self else own | root.every_name

    @cached_property
    def extras_asked(self) -> dict[str, list[str]]:
        """The extras that it asks of each requirement."""
        return {r.name: r.extras.split() for _, r in self.declared + self.listed if r.extras}

    @property
    def has_test_list(self) -> bool:
        """Whether some list is for its tests. Otherwise they are set up in an unknown way."""
        return not self.every_name.isdisjoint(("pytest", "coverage", "nose", "pytest-cov"))

    @cached_property
    def contents(self) -> tuple[File, Contents] | None:
        """The manifest that says what goes in the wheel, with what it says, if that is certain."""
        found = [(file, fact) for file in self.manifests for fact in file.facts(Contents)]
        found = [(f, c) for f, c in found if len(self.manifests) == 1 or not c.is_a_default]
        has_list = self._project.tree.has(join(self.folder, "MANIFEST.in"))
        lists_data = has_list or "setuptools_scm" in self.tools
        return None if len(found) != 1 or (found[0][1].takes_data and lists_data) else found[0]

    @cached_property
    def _in_other_lists(self) -> list[Requirement]:
        paths = self._project.view(_other_lists).get(self.folder, ())
        files = filter(None, (self._project.read_as(path, "other list") for path in paths))
        return [requirement for file in files for requirement in file.facts(Requirement)]

    @cached_property
    def available(self) -> set[str]:
        """The names of the requirements that its code may import: extras too, but no dev groups."""
        names = {r.name for _, r in self.declared if not r.group.startswith("group ")}
        has_unknown_extras = any(packaging.extras is None for packaging in self.packagings)
        has_unnamed_extra = any(r.group == SOME_EXTRA for _, r in self.declared)
        if self.declares == "in files" or has_unknown_extras or has_unnamed_extra:
            names.update(requirement.name for _, requirement in self.listed)
        return names

    @cached_property
    def plugin_hosts(self) -> set[str]:
        """The programs that load it as a plugin, going by its entry point groups (`pytest11`)."""
        groups = (group for packaging in self.packagings for group in packaging.entry_groups)
        names = {normalized(group.partition(".")[0]).removesuffix("11") for group in groups}
        return names - {"console-scripts", "gui-scripts", normalized(self.name or "")}

    def requirements_in(self, root: File | None, *, constraints: bool = False) -> list[Declared]:
        """Return the requirements in the files that `root` includes, and then its own."""
        files = self._file_and_includes(root, constraints=constraints)
        return [Declared(file, r) for file in reversed(files) for r in file.facts(Requirement)]

    def _file_and_includes(self, root: File | None, *, constraints: bool = False) -> list[File]:
        files = [root] if root else []
        for file in files:
            seen = {other.path for other in files}
            for include, other in self._includes([file]):
                if other and other.path not in seen and (constraints or not include.is_constraint):
                    files.append(other)
        return files

    def _is_fully_known(self, root: File | None) -> bool:
        """Whether a requirements file and all that it includes exist, and are plain lists."""
        files = self._file_and_includes(root)
        ways = {packaging.declares for file in files for packaging in file.facts(Packaging)}
        included = (file for include, file in self._includes(files) if not include.is_constraint)
        return ways == {"a list"} and all(included)

    def _includes(self, files: list[File]) -> Iterator[tuple[Include, File | None]]:
        """Yield each include in these files, with the file that it names if that exists."""
        for file in files:
            for include in file.facts(Include):
                path = resolve(folder_of(file.path), include.path)
                yield include, self._project.read_as(path, "requirements") if path else None


def _other_lists(project: Project) -> dict[str, list[str]]:
    paths = defaultdict(list)
    for path in filter(OTHER_LIST.search, project.configuration.paths_ending(("ml", ".ini"))):
        paths[folder_of(path)].append(path)
    return paths


class Distributions:
    def __init__(self, project: Project) -> None:
        self._project = project
        manifests, requirements_files = defaultdict(list), defaultdict(list)
        for path, manifest in project.manifests.items():
            if name_of(path) in _MANIFEST_NAMES and manifest.has(Packaging):
                manifests[folder_of(path)].append(manifest)
        paths = (p for p in project.source.paths() if "requirements" in p or "constraints" in p)
        for path in filter(is_requirements, paths):
            if file := project.read_as(path, "requirements"):
                # The files in a `requirements` folder belong to the folder above it.
                folder = folder_of(re.sub(r"(^|/)requirements/.*", r"\1requirements", path))
                requirements_files[folder].append(file)
        self.all = {
            folder: Distribution(folder, manifests[folder], requirements_files[folder], project)
            for folder in sorted({"", *manifests, *requirements_files})
        }

    def nearest(self, path: str) -> Distribution:
        """Return the distribution in the nearest folder above a path."""
        return self.all[next((folder for folder in folders_above(path) if folder in self.all), "")]

    def for_module(self, module: Module) -> Distribution:
        """Return a module's distribution, skipping folders that only configure tools or docs."""
        owner = self.nearest(module.path)
        while owner.folder and not owner.name and owner.declares == "nothing":
            owner = self.nearest(owner.folder)
        return owner

    def ships(self, module: Module) -> bool:
        """Whether a module is installed with its distribution, unlike tools and samples."""
        owner, top = self.for_module(module), module.name.partition(".")[0]
        is_app_script = owner.relative(module) in _APP_SCRIPT_NAMES
        if module.is_support_code or (self._is_tooling_folder(owner) and not is_app_script):
            return False
        if owner.declares != "a list":
            return True
        packages, name = self._top_packages[owner], normalized(owner.name or "")
        namesakes = {package for package in packages if f"-{normalized(package)}-" in f"-{name}-"}
        is_in_src = self._project.view(Modules).layout.base(module.location)[-1:] == ("src",)
        if is_in_src or top in (namesakes or packages) or (is_app_script and not namesakes):
            return True
        is_loose_file = top == module.name and normalized(top) != name
        is_tool = module.is_script or not top.isidentifier() or owner in self._package_owners
        return not packages and not (is_loose_file and is_tool)

    def _is_tooling_folder(self, inner: Distribution) -> bool:
        """Whether it has no manifest and lies in a package's repository, to build or deploy it."""
        outer = self.nearest(inner.folder)
        return not inner.manifests and bool(outer.name) and outer in self._package_owners

    @cached_property
    def _package_owners(self) -> set[Distribution]:
        """The distributions that have a package, with or without `__init__.py`."""
        modules = self._project.view(Modules).all
        return {self.for_module(m) for m in modules if "." in m.name and not m.is_support_code}

    @cached_property
    def _top_packages(self) -> defaultdict[Distribution, set[str]]:
        names = defaultdict(set)
        for module in self._project.view(Modules).all:
            if module.is_package and "." not in module.name and not module.is_support_code:
                names[self.for_module(module)].add(module.name)
        return names

    @cached_property
    def modules(self) -> defaultdict[Distribution, list[Module]]:
        modules = defaultdict(list)
        for module in self._project.view(Modules).all:
            modules[self.for_module(module)].append(module)
        return modules
