"""Which of a distribution's modules every user loads, and which are there for only some."""

import re
from functools import cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.consistency.dependencies.distributions import Distribution
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules

_SAMPLES = re.compile(
    r"(?:^|/)(?:benchmarks?|demos?|examples?|playground|samples?|sandbox|templates?|test(?:s|app|suite|ing)?)/"
    r"|[_-]test/|(?<!con)(?<!pro)tests/|(?:^|/)tests?[_-]\w+/|(?:ci|test)_?settings\.py"
)
_ADAPTERS = re.compile(
    r"(?:^|/)_?(?:contrib|custom_components|ext|integrations)/"
    r"|(?:^|/)(?:_?build\w*|docs?|resources)/|^/?(?:dev)?tools/|(?:fab|locust|nox)file\.py"
)
_FOR_TESTS = re.compile(
    r"[._](?:factories|fixtures|mocks?|(?:py)?test(?:case|ing|utils)?s?)(?:$|[._])"
)
_PUBLIC = re.compile(r"[^\W\d_]\w*(?:\.[^\W\d_]\w*)*")


def is_sample(path: str) -> bool:
    return bool(_SAMPLES.search(path))


class Core:
    def __init__(self, home: Distribution, modules: list[Module], project: Project) -> None:
        self._home, self._modules = home, modules
        self._project, self._skeleton = project, project.view(CachedImportGraph)

    def enters(self, module: Module) -> bool:
        """It is loaded for every user."""
        return module in self._entered

    def has(self, module: Module) -> bool:
        """All of its imports are for every user, even those in functions."""
        return module in self._entered or (module in self._offered and not self._has_front(module))

    def offers(self, module: Module) -> bool:
        """A user can be expected to import it."""
        return module in self._entered or module in self._offered

    @cached_property
    def _entered(self) -> set[Module]:
        """On the import of a top-level package, or by a command."""
        names = {name for found in self._home.packagings for name in found.commands.values()}
        commands = [
            m for m in self._plain if m.name in names or m.name.partition(".")[2] == "__main__"
        ]
        skeleton = self._skeleton
        called = (
            {*skeleton.run_time_targets(m)}.difference(skeleton.guarded_targets(m))
            for m in commands
        )
        tops = {
            module for module in self._plain if "." not in module.name and module.name[:1] != "_"
        }
        return reachable(tops.union(commands, *called), self._loads)

    @cached_property
    def _offered(self) -> set[Module]:
        """Deep below a front lie back ends and adapters. Without one, any module may be loaded."""
        tried = (
            other for module in self._modules for other in self._skeleton.guarded_targets(module)
        )
        guarded = reachable(tried, self._skeleton.import_time_targets) - self._entered
        near = (m for m in self._plain if m.name.count(".") == 1 or not self._has_front(m))
        public = (m for m in near if _PUBLIC.fullmatch(m.name) or not self._home.name)
        return reachable((m for m in public if m not in guarded), self._loads)

    @cached_property
    def _plain(self) -> list[Module]:
        inside = ((module, module.path[len(self._home.folder) :]) for module in self._modules)
        own = (m for m, path in inside if not is_sample(m.path) and not _ADAPTERS.search(path))
        return [
            module
            for module in own
            if not (_FOR_TESTS.search(module.name) or is_vendored(module.path))
        ]

    def _has_front(self, module: Module) -> bool:
        """Whether its top-level package imports several modules, as a library's does."""
        depth = len(module.location) - module.name.count(".")
        top = self._project.view(Modules).at(module.location[:depth])
        return bool(top and self._home.name and self._skeleton.import_time_targets(top)[1:])

    def _loads(self, module: Module) -> set[Module]:
        package = (
            self._project.view(Modules).at(module.location[:-1]) if "." in module.name else None
        )
        imported = {*self._skeleton.import_time_targets(module), package or module}
        return imported.difference(self._skeleton.guarded_targets(module))
