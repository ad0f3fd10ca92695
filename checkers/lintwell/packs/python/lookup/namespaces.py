"""Which names each module holds, counting its star imports and what other modules set on it."""

import json
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from lintwell.core.model.versions import EVERY_VERSION, Versions
from lintwell.core.project.project import Project
from lintwell.packs.python.lookup.facts import AttributeWrite, Namespace
from lintwell.packs.python.modules import MODULES_IN_MEMORY, Module, Modules

_NAMES_IN_MEMORY = 10_000
_UNREADABLE = Namespace(makes_names=True, makes_modules=True)


def _namespace(module: Module) -> Namespace:
    return module.first(Namespace) or _UNREADABLE


class Namespaces:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._code = project.code
        self.of = lru_cache(MODULES_IN_MEMORY)(_namespace)
        self.holders = lru_cache(_NAMES_IN_MEMORY)(self._holders)
        self._sources_behind_stars = cache(self._follow_stars)
        self.starred_by = cache(self._starred_by)
        self.writes_of = cache(self._writes_of)

    def _holders(
        self, module: Module, name: str, versions: Versions = EVERY_VERSION
    ) -> list[Module]:
        """Return the modules whose own code binds the name: this one, or those behind a star."""
        return [
            source
            for source in filter(None, self.sources(module, name))
            if name in self.of(source).names
            and self.of(source).versions.get(name, EVERY_VERSION) & versions
        ]

    def may_make(self, module: Module, name: str) -> bool:
        """Whether it may get the name at run time, or by a star import that cannot be followed."""
        for source in self.sources(module, name):
            if source is None or self.of(source).makes_names or self._is_compiled(source):
                return True
            # A star also passes on the submodules that happen to be loaded.
            if source is not module and self._modules.layout.exists((*source.location, name)):
                return True
        return False

    def shows_type_checkers(self, module: Module, name: str) -> bool:
        """Whether a type checker may find the name, under TYPE_CHECKING or in a stub."""
        for source in filter(None, self.sources(module, name)):
            namespace, stub = self.of(source), self._code.get(f"{source.path}i")
            if namespace.absent.get(name) in ("typing", "annotated") or namespace.typing_stars:
                return True
            if isinstance(stub, Module) and (self.of(stub).stars or self._mentions(stub, name)):
                return True
        return False

    def sources(self, module: Module, name: str) -> Sequence[Module | None]:
        """Return the module, and those whose star may bring it the name. None is not ours."""
        return self._sources_behind_stars(module, name) if self.of(module).stars else [module]

    def _follow_stars(self, module: Module, name: str) -> Sequence[Module | None]:
        sources: list[Module | None] = [module]
        for source in sources:
            for starred in self.starred_by(source) if source else ():
                if starred not in sources and (not starred or self.exports(starred, name)):
                    sources.append(starred)
        return sources

    def _starred_by(self, module: Module) -> Sequence[Module | None]:
        locate, stars = self._modules.layout.locate, reversed(self.of(module).stars)
        return [self._modules.at(locate(module.location, name)) for name in stars]

    def exports(self, module: Module, name: str) -> bool:
        """Whether `from module import *` may pass the name on, if the module has it."""
        namespace = self.of(module)
        if namespace.exported is None:
            # A star can bring a module its `__all__` too, so only the underscore is sure.
            return not name.startswith("_") or namespace.makes_names
        return namespace.exports_more or namespace.makes_names or name in namespace.exported

    def _writes_of(self, attribute: str) -> list[tuple[Module, AttributeWrite]]:
        """Return the places in the project that set an attribute of this name on something."""
        quoted = json.dumps(attribute)
        writers = (module for module, text in self._encoded_writes if quoted in text)
        return [
            (m, w) for m in writers for w in m.facts(AttributeWrite) if w.attribute == attribute
        ]

    @cached_property
    def _encoded_writes(self) -> list[tuple[Module, str]]:
        return list(self._modules.encoded_facts(AttributeWrite))

    def _mentions(self, module: Module, name: str) -> bool:
        namespace = self.of(module)
        return name in namespace.names or name in namespace.absent or namespace.makes_names

    def _is_compiled(self, module: Module) -> bool:
        """Whether an extension module of the same name is imported in its place."""
        return module.location in self._modules.layout.extensions
