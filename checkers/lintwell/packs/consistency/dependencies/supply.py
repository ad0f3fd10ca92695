"""Where a distribution's imports come from: which of its lists, if any, installs each."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.consistency.dependencies.file_names import is_example, is_sample
from lintwell.packs.consistency.dependencies.index import DistributionIndex
from lintwell.packs.python import standard
from lintwell.packs.python.facts import DottedString, Import, qualify
from lintwell.packs.python.lookup import samples
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import normalized

if TYPE_CHECKING:
    from lintwell.packs.python.crash.replay import Failure

Source: TypeAlias = Literal["required", "along", "extra", "group", "nowhere"]
"""How a module gets installed. `along` is with a requirement that needs it."""

_MIN_SHARED_LETTERS = 4


class Supplies:
    def __init__(self, project: Project) -> None:
        self._distributions = project.view(Distributions)
        self.by_home = {home: Supply(home, project) for home in self._distributions.all.values()}

    def for_module(self, module: Module) -> "Supply":
        return self.by_home[self._distributions.for_module(module)]

    def for_path(self, path: str) -> "Supply":
        return self.by_home[self._distributions.nearest(path)]


class Supply:
    def __init__(self, home: Distribution, project: Project) -> None:
        self.home = home
        self.source_of = cache(self._source_of)
        self.libraries_in = cache(lambda module: list(self._libraries_in(module)))
        self._project = project
        self._distributions = project.view(Distributions)
        self._modules = project.view(Modules)

    @cached_property
    def index(self) -> DistributionIndex:
        return self._project.view(DistributionIndex)

    def failure_without(self, statement: Import, module: Module) -> "Failure | None":
        # The replay takes long to import, and most runs do not need it.
        from lintwell.packs.consistency.dependencies.loading import PlainInstall

        return self._project.view(PlainInstall).failure_without(statement, module)

    def holds(self, module: Module) -> bool:
        """Whether the module runs with just what the lists install."""
        if not self.home.is_measured or module.summary.has_inline_requirements:
            return False
        if module.role == "test":
            is_ours = not is_example(module.path) and not samples.is_sample(module, self._project)
            return is_ours and self.home.has_test_list
        is_ours = not is_sample(module.path) and not is_vendored(module.path)
        return is_ours and self._distributions.ships(module)

    def _libraries_in(self, module: Module) -> Iterator[tuple[Import, str]]:
        """Yield each import from outside, with its dotted name, or `name:` for a fellow member."""
        for statement in module.imports:
            top = statement.module.partition(".")[0]
            if not top or top in self.index.never_installed or top in standard.permanent_modules():
                continue
            name = qualify(statement.module, statement.names[0]) if statement.names else None
            target = self._target(module, name or statement.module, statement.module, top)
            if target is None:
                yield statement, name or statement.module
                continue
            other = self._distributions.for_module(target)
            if other is not self.home and other.name and self.home.name:
                yield statement, f"{other.name}:"

    def tried_in(self, module: Module) -> set[str]:
        """Return the libraries that the module tries, or that a test is skipped without."""
        tried = [s.module for s in module.imports if s.readiness != "none" or _is_a_probe(s)]
        tried += [string.text for string in module.facts(DottedString) if string.use == "exempt"]
        return {name.partition(".")[0] for name in tried}

    def may_be_own(self, name: str, module: Module) -> bool:
        """Whether a file of that name may be on the path, or may be one that git ignores."""
        top, tree = name.partition(".")[0], self._project.tree
        if self.index.distribution_for(name):
            return False
        is_loose = module.is_script or module.role == "test" or module.summary.edits_path
        is_reached = is_loose or self._modules.layout.top_levels(top)
        is_ignored = not tree.lacks(f"{top}.py") and not tree.has(f"{top}.py")
        return is_ignored or (bool(is_reached) and top in self._project.view(_own_names))

    def installs(self, names: frozenset[str], module: str) -> bool:
        if self.index.installs(names, module):
            return True
        return any(_is_alike(name, module) for name in self.unaccounted & names)

    def is_imported(self, name: str, modules: Iterable[str] | None = None) -> bool:
        among, names = self.imported if modules is None else modules, frozenset([name])
        return any(self.installs(names, module) for module in among)

    @cached_property
    def imported(self) -> set[str]:
        modules = self._distributions.modules[self.home]
        return {name for module in modules for _, name in self.libraries_in(module)}

    @cached_property
    def undeclared_imports(self) -> dict[str, list[tuple[Module, Import]]]:
        """The plain imports at the top of its own code that nothing installs, by library."""
        found: dict[str, list[tuple[Module, Import]]] = {}
        for module in self._distributions.modules[self.home]:
            if module.role != "source" or not self.holds(module):
                continue
            for statement, name in self.libraries_in(module):
                is_plain = statement.timing == "import" and not statement.guarded
                if is_plain and self.source_of(name) == "nowhere":
                    found.setdefault(name.partition(".")[0], []).append((module, statement))
        return found

    @cached_property
    def unaccounted(self) -> set[str]:
        """The requirements whose modules are unknown, and whose name no import has."""
        names = {r.name for _, r in self.home.declared + self.home.listed} - standard.modules()
        unknown = (n for n in names if not self.index.knows(n) and not self.index.is_tool(n))
        return {n for n in unknown if not any(self.index.installs([n], i) for i in self.imported)}

    @cached_property
    def required(self) -> set[str]:
        """What every install has. A folder's bare list adds to that of the one around it."""
        outer = self._distributions.nearest(self.home.folder)
        inherited = outer.always_installed if outer.manifests and not self.home.manifests else ()
        # A plugin has the program that loads it, or that it is named after.
        host = re.findall(r"^(django|flask|pytest|sphinx)", normalized(self.home.name or ""))
        return self.home.always_installed.union(inherited, self.home.plugin_hosts, host)

    @cached_property
    def _names_by_source(self) -> dict[Source, frozenset[str]]:
        # An extra of a requirement, as in `celery[redis]`, is often named for what it installs.
        extras = [extra for _, r in self.home.at_run_time for extra in r.extras.split()]
        return {
            "required": frozenset([*self.required, *extras]),
            "along": self.index.along_with(self.required, self.home),
            "extra": self.index.along_with(self.home.available, self.home),
            "group": self.index.along_with(self.home.every_name, self.home),
        }

    def _source_of(self, module: str) -> Source:
        if self.index.installs(self.required, module):  # This spares most runs the lock files.
            return "required"
        found = (
            key for key, names in self._names_by_source.items() if self.installs(names, module)
        )
        source: Source = next(found, "nowhere")
        if source == "along" or (source != "required" and self._is_base(module)):
            return "required" if self.installs(frozenset(self.home.available), module) else "along"
        return source

    def _is_base(self, module: str) -> bool:
        """Whether a requirement is named after it, as `rich-click` is, and shares no namespace."""
        top = module.partition(".")[0]
        namesakes = [n for n in self.required if f"-{normalized(top)}-" in f"-{n}-"]
        if not namesakes:
            return False
        in_namespace = [other for other in self.imported if other.startswith(f"{top}.")]
        is_shared = any(self.is_imported(name, in_namespace) for name in namesakes)
        return not is_shared and any("types" not in name for name in namesakes)

    def _target(self, module: Module, *names: str) -> Module | None:
        places = (self._modules.layout.locate(module.location, name) for name in names)
        return next(filter(None, map(self._modules.at, places)), None)


def _is_a_probe(statement: Import) -> bool:
    """Whether a function finds out if a library is there, so that others can rely on it."""
    return statement.timing == "call" and statement.guarded


def _is_alike(name: str, module: str) -> bool:
    """Whether one name holds the other, as `pyannote-audio` and `pyannote` do."""
    joined, top = name.replace("-", ""), normalized(module.partition(".")[0]).replace("-", "")
    return min(len(joined), len(top)) >= _MIN_SHARED_LETTERS and (top in joined or joined in top)


def _own_names(project: Project) -> set[str]:
    paths = (p for p in project.source.paths() if re.search(r"\.(?:py[ix]?|c|cpp|rs)$", p))
    return {part.partition(".")[0] for path in paths for part in path.split("/")}
