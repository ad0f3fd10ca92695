"""Tells which modules nothing imports, runs or loads."""

import re

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Global
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage.distributions import Distributions
from lintwell.packs.python.usage.facts import Declaration, OwnUses
from lintwell.packs.python.usage.loading import Loading
from lintwell.packs.python.usage.mentions import MentionSearch
from lintwell.packs.python.usage.references import References
from lintwell.packs.python.usage.roots import is_kept

# So many modules side by side that nothing imports are more likely plugins than leftovers.
_FEWEST_PLUGINS = 3
_REGISTERS = re.compile(r"(?<!un)register").search
_SERVED_NAMES = ("app", "application")


class Orphans:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._distributions = project.view(Distributions)
        self._loading = project.view(Loading)
        self._mentions = project.view(MentionSearch)
        self._references = project.view(References)

    def includes(self, module: Module) -> bool:
        if module.is_package or self.is_root(module) or self._loading.is_imported(module):
            return False
        if any(self._references.importers_of(module)) or self._is_script(module):
            return False
        if any(map(_is_for_code_elsewhere, module.facts(Declaration))):
            return False
        if self._loading.is_found_by_framework(module) or self._is_named(module):
            return False
        return not self._loading.is_in_searched_package(module) and not self._may_be_plugin(module)

    def is_root(self, module: Module) -> bool:
        if module.is_script or self._loading.is_outside_product(module):
            return True
        return self._distributions.is_public(module) or is_kept(module)

    def _is_script(self, module: Module) -> bool:
        """Whether it can only be meant to be run: it is in no package, does work, or is served."""
        uses = module.first(OwnUses)
        if not uses or not all(part.isidentifier() for part in module.name.split(".")):
            return True
        is_served = any(binding.name in _SERVED_NAMES for binding in module.facts(Global))
        return "." not in module.name or uses.has_commands or is_served

    def _is_named(self, module: Module) -> bool:
        return any(self._mentions.naming_anything_in(module.location))

    def _may_be_plugin(self, module: Module) -> bool:
        """Whether it lies among plugins, or its name is spelled where code computes imports."""
        if "plugins" in module.folder:
            return True
        if not self._loading.has_computed_imports:
            return False
        if any(self._mentions.spelling(module.location[-1])):
            return True
        alike = [other for other in self.peers_of(module) if not self._loading.is_imported(other)]
        return len(alike) >= _FEWEST_PLUGINS

    def peers_of(self, module: Module) -> list[Module]:
        """Return the modules of its folder, and its namesakes in the folders beside that."""
        peers = {m for m in self._modules.sources_below(module.folder) if m.folder == module.folder}
        for other in self._references.modules_by_last_name[module.location[-1]]:
            if other.location[:-2] == module.location[:-2]:
                peers.add(other)
        return [peer for peer in peers if not peer.is_script]


def _is_for_code_elsewhere(declaration: Declaration) -> bool:
    """Whether it is kept for old callers, or registers with a framework that may search for it."""
    return declaration.is_deprecated or any(map(_REGISTERS, declaration.decorators))
