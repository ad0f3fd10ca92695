"""The whole-project views of one project, each made when it is first asked for."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from lintwell.core.model.facts import Deprecation, Manifest, Mention, VariableRead
from lintwell.core.project.files import Module
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Settings
from lintwell.packs.python.contracts.names import lineage
from lintwell.packs.python.copies import Copies
from lintwell.packs.python.crash.prefilter import Knots
from lintwell.packs.python.imports.cached_graph import Skeleton
from lintwell.packs.python.imports.edges import Imports
from lintwell.packs.python.imports.module_cycles import Tangles
from lintwell.packs.python.imports.package_cycles import SiblingCycles
from lintwell.packs.python.imports.package_graph import Wiring
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.imports.symbols import Symbols

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.plugin import Plugins
    from lintwell.packs.python.contracts.view import Contracts
    from lintwell.packs.python.crash.crashes import Crashes

T = TypeVar("T")


class Views:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._others: dict[Callable[[Views], Any], Any] = {}

    def made_by(self, make: Callable[["Views"], T]) -> T:
        """A view that lives in a higher layer or in a pack."""
        if make not in self._others:
            self._others[make] = make(self)
        view: T = self._others[make]
        return view

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.project)

    @cached_property
    def imports(self) -> Imports:
        return Imports(self.project, self.symbols)

    @cached_property
    def skeleton(self) -> Skeleton:
        return Skeleton(self.project, self.imports)

    @cached_property
    def knots(self) -> Knots:
        return Knots(self.project, self.skeleton)

    @cached_property
    def tangles(self) -> Tangles:
        return Tangles(self.imports.run_on_import, self.skeleton.imported_by)

    @cached_property
    def deferred_tangles(self) -> Tangles:
        return Tangles(self.imports.run_at_all, self.skeleton.used_by)

    @cached_property
    def sibling_cycles(self) -> SiblingCycles:
        is_illegal = self.contracts.goes_against_layers if self.has_contracts else None
        return SiblingCycles(self.project, self.skeleton, is_illegal)

    @cached_property
    def crashes(self) -> "Crashes":
        from lintwell.packs.python.crash.crashes import Crashes

        fragile = filter(self.knots.is_fragile, self.project.modules)
        return Crashes(self.project, self.skeleton.leading_to(fragile))

    @cached_property
    def packages(self) -> Packages:
        return Packages(self.project)

    @cached_property
    def wiring(self) -> Wiring:
        return Wiring(self.packages.stages, self.skeleton)

    @cached_property
    def has_contracts(self) -> bool:
        """Most projects have none, and are spared the loading of all that judges them."""
        manifests = self.project.today.manifests.values()
        declared = (found for file in manifests for found in file.facts(Manifest))
        rules = ("layer-violation", "forbidden-import")
        defaults = Settings.defaults(self.project.catalogue).options
        is_set = (
            file.settings.options[rule] != defaults[rule] for file in manifests for rule in rules
        )
        return any(is_set) or any(found.import_linter is not None for found in declared)

    @cached_property
    def contracts(self) -> "Contracts":
        from lintwell.packs.python.contracts.view import Contracts

        return Contracts(self.project, self.imports)

    @cached_property
    def plugins(self) -> "Plugins":
        from lintwell.packs.agent_plugins.plugin import Plugins

        return Plugins(self.project)

    @cached_property
    def copies(self) -> Copies:
        return Copies(self.project)

    @cached_property
    def defaults(self) -> dict[str, list[tuple[Module, VariableRead]]]:
        """For each environment variable, the reads that give it a default."""
        found: dict[str, list[tuple[Module, VariableRead]]] = defaultdict(list)
        for module in (
            m for m in self.project.modules if m.has(VariableRead) and m.role == "source"
        ):
            for read in module.facts(VariableRead):
                found[read.name] += [(module, read)] if read.default else []
        return found

    @cached_property
    def deprecations(self) -> dict[Module, dict[str, str]]:
        """The messages of the project's own deprecated definitions."""
        found = ((module, module.facts(Deprecation)) for module in self.project.modules)
        return {module: dict(marked) for module, marked in found if marked}

    @cached_property
    def named_modules(self) -> set[str]:
        """What an entry point or a string in the code could be naming."""
        mentions = (found.name for m in self.project.modules for found in m.facts(Mention))
        entries = (module.name for module in self.project.entry_points())
        return {name for text in (*mentions, *entries) for name in lineage(text)}
