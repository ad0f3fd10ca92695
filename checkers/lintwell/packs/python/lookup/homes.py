"""Finds where a missing name is defined now, and which name a misspelt one may stand for."""

import json
from collections.abc import Sequence

from lintwell.core.model.errors import closest_name
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.lookup.facts import ClassBody, Namespace
from lintwell.packs.python.lookup.finder import Gap
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules


class Homes:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._namespaces = project.view(Namespaces)
        self._definers: dict[str, list[Module]] = {}

    def of_name(self, name: str, importer: Location, wanted: Sequence[str] = ()) -> list[str]:
        """Return the modules that define the name, or else the packages with such a module."""
        if definers := self._importable(self._definers_of(name), importer):
            return [module.name for module in definers] + self._standard_modules_with(name)
        modules = self.of_module(name, wanted, importer)
        return [m.removesuffix(f".{name}") for m in modules if m.endswith(f".{name}")]

    def of_module(self, name: str, wanted: Sequence[str], importer: Location) -> list[str]:
        """Return the modules that may be this one after a move: by their name, or their content."""
        namesakes = [m for m in self._modules.all if m.location[-1:] == (name,)]
        modules = [m for m in namesakes if all(self._namespaces.holders(m, n) for n in wanted)]
        if wanted and not modules:
            modules = self._definers_of(wanted[0])
            modules = [m for m in modules if all(m in self._definers_of(n) for n in wanted)]
        return [module.name for module in self._importable(modules, importer)]

    def closest(self, gap: Gap) -> str | None:
        """Return the most similar name beside the missing one, or one that a change has added."""
        names = {name for name in _names_beside(gap, self._project) if len(name) > 1} - {gap.name}
        for base in self._project.base_projects[:1]:
            added = names.difference(_names_beside(gap, base))
            if renamed := closest_name(gap.name, added, cutoff=0.5):
                return renamed
        longer = sorted(name for name in names if _has_word(name, gap.name))
        return closest_name(gap.name, names) or next(iter(longer), None)

    def may_be_renamed(self, gap: Gap) -> bool:
        """Whether the module has a name so like the missing one that a namesake proves little."""
        names = _names_beside(gap, self._project)
        return any(_has_word(name, gap.name) for name in names if name != gap.name)

    def _standard_modules_with(self, name: str) -> list[str]:
        """Return the standard modules from which the project imports something of this name."""
        quoted, layout = json.dumps(name), self._modules.layout
        importers = (m for m, text in self._modules.encoded_facts(Import) if quoted in text)
        imports = ((m, s) for m in importers for s in m.imports if name in s.names)
        outside = (s.module for m, s in imports if layout.locate(m.location, s.module) is None)
        return sorted(
            {module for module in outside if module.partition(".")[0] in standard.modules()}
        )

    def _definers_of(self, name: str) -> list[Module]:
        if name not in self._definers:
            quoted = json.dumps(name)
            candidates = (m for m, text in self._modules.encoded_facts(Namespace) if quoted in text)
            self._definers[name] = [
                m for m in candidates if self._namespaces.of(m).names.get(name, True) is None
            ]
        return self._definers[name]

    def _importable(self, modules: Sequence[Module], importer: Location) -> list[Module]:
        """Keep what the importer can import by name, and of tests or scripts, its neighbours."""
        layout = self._modules.layout
        reachable = [
            module
            for module in modules
            if module.location != importer
            and self._modules.at(layout.locate(importer, module.name)) is module
            and all(map(str.isidentifier, module.name.split(".")))
        ]
        product = [m for m in reachable if m.role != "test" and not m.is_support_code]
        asker = self._modules.at(importer)
        if product or (asker and asker.role != "test" and not asker.is_support_code):
            return product
        return [module for module in reachable if module.location[:1] == importer[:1]]


def _has_word(name: str, word: str) -> bool:
    """Whether the word is a part of the name, as `get` is of `get_rate`."""
    return f"_{word}_" in f"_{name}_"


def _names_beside(gap: Gap, project: Project) -> list[str]:
    modules, namespaces = project.view(Modules), project.view(Namespaces)
    owner = modules.at(gap.owner)
    if owner and gap.class_name:
        return [n for b in owner.facts(ClassBody) if b.name == gap.class_name for n in b.attributes]
    names = [place[-1] for place in modules.layout.files if place and place[:-1] == gap.owner]
    if owner and gap.attribute_index is not None:
        for source in filter(None, namespaces.sources(owner, gap.name)):
            names += namespaces.of(source).names
    return names
