"""Follows a dotted name through the project's modules, to where it ends or breaks off.

A location is a module's or a folder's path, as a tuple without `.py`.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from lintwell.core.model.versions import EVERY_VERSION, Versions
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.lookup.facts import ClassBody, Origin
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules

_ATTRIBUTES_OF_EVERY_MODULE = standard.MODULE_ATTRIBUTES | {"__dict__", *dir(object)}
_MAX_BASE_CLASSES = 50


class Request(NamedTuple):
    """What some code asks for: a module, and then each of some attributes in turn."""

    importer: Location
    module: str
    attributes: Sequence[str] = ()
    versions: Versions = EVERY_VERSION
    for_type_checkers: bool = False
    from_test: bool = False
    may_fail: bool = False
    """Whether the code around it may be ready for a failure, though it does not say so."""
    into_classes: bool = False
    """Whether to look for attributes in classes too, and not only in modules."""


class Gap(NamedTuple):
    """Where a dotted name breaks off: `owner` has no `name`."""

    owner: Location | None
    """None if the project has no such top-level module, so that it may be a library."""
    name: str
    attribute_index: int | None = None
    """Its place among the request's attributes; None if a module is missing."""
    class_name: str = ""
    """The class in `owner` that lacks it, if it is not the module itself."""


class _Definition(NamedTuple):
    """A top-level name that is not a module."""

    module: Module
    name: str


_Found: TypeAlias = Location | _Definition | Gap | None
"""None is something that may well exist, but cannot be looked into."""


class Finder:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._layout = self._modules.layout
        self._namespaces = project.view(Namespaces)

    def gap(self, request: Request) -> Gap | None:
        found = self._module(request.importer, request.module)
        return self.gap_from(found, request) if not isinstance(found, Gap) else found

    def gap_from(self, found: _Found, request: Request) -> Gap | None:
        """Look up the request's attributes, starting at this module."""
        for index, name in enumerate(request.attributes):
            if isinstance(found, _Definition):
                is_missing = request.into_classes and self._class_lacks(found, name, request)
                return Gap(found.module.location, name, index, found.name) if is_missing else None
            if found is None or isinstance(found, Gap):
                return None
            found = self._attribute(found, name, request, frozenset())
            if isinstance(found, Gap):
                return found._replace(attribute_index=index)
        return None

    def _module(self, importer: Location, name: str) -> Location | Gap | None:
        if (location := self._layout.locate(importer, name)) is not None:
            return location
        parts = name.lstrip(".").split(".")
        dots = name[: len(name) - len(name.lstrip("."))]
        for end in reversed(range(0 if dots else 1, len(parts))):
            owner = self._layout.locate(importer, dots + ".".join(parts[:end]))
            if owner is not None:
                return Gap(owner, parts[end])
        return None if dots else Gap(None, parts[0])

    def _attribute(
        self, owner: Location, name: str, request: Request, seen: frozenset[object]
    ) -> _Found:
        """`seen` holds the imports that led here, which cannot be what binds the name."""
        module, submodule = self._modules.at(owner), self._submodule(owner, name)
        if name in _ATTRIBUTES_OF_EVERY_MODULE or not (module or self._layout.is_folder(owner)):
            return None
        if not module:
            return submodule or Gap(owner, name)
        for holder in self._namespaces.holders(module, name, request.versions):
            if (holder, name) not in seen:
                found = self._bound_in(holder, name, request, seen)
                if not isinstance(found, Gap):
                    return found
        if submodule is not None:
            return None if self._may_be_replaced(module, submodule) else submodule
        return None if self._may_have(module, name, request) else Gap(owner, name)

    def _bound_in(
        self, holder: Module, name: str, request: Request, seen: frozenset[object]
    ) -> _Found:
        fields = self._namespaces.of(holder).names[name]
        if not fields:
            return _Definition(holder, name) if fields is None else None
        origin = Origin._make(fields)
        source = self._layout.locate(holder.location, origin.module)
        if source is None or not origin.member:
            return source
        found = self._attribute(source, origin.member, request, seen | {(holder, name)})
        # An import that fails is reported where it stands, and not at each user of its name.
        is_told_there = not origin.is_optional and request.importer != holder.location
        return None if isinstance(found, Gap) and is_told_there else found

    def _submodule(self, owner: Location, name: str) -> Location | None:
        if not self._layout.is_folder(owner):
            return None
        if self._layout.exists((*owner, name)):
            return (*owner, name)
        # In a monorepo, a package can have parts in several folders.
        return self._layout.locate(owner, f"{self._layout.name(owner)}.{name}") if owner else None

    def _may_be_replaced(self, package: Module, submodule: Location) -> bool:
        """Whether a lazy package may give a submodule's function in place of the submodule."""
        child = self._modules.at(submodule)
        has_namesake = child and submodule[-1] in self._namespaces.of(child).names
        return bool(has_namesake) and self._namespaces.may_make(package, submodule[-1])

    def _may_have(self, module: Module, name: str, request: Request) -> bool:
        if self._namespaces.may_make(module, name):
            return True
        if request.for_type_checkers and self._namespaces.shows_type_checkers(module, name):
            return True
        sources = {source.location for source in self._namespaces.sources(module, name) if source}
        return any(
            self._layout.locate(writer.location, owner) in sources
            for writer, owner in self._writes(name, request)
        )

    def _writes(self, name: str, request: Request) -> list[tuple[Module, str]]:
        """Return each module that may set this attribute, with what it sets it on."""
        writes = [*self._namespaces.writes_of(name), *self._namespaces.writes_of("*")]
        writes = [
            (m, w) for m, w in writes if m.kind != "notebook" or m.location == request.importer
        ]
        return [(m, write.owner) for m, write in writes if request.from_test or m.role != "test"]

    def _class_lacks(self, definition: _Definition, name: str, request: Request) -> bool:
        if name.startswith("__") or hasattr(type, name):
            return False
        classes = [definition]
        for module, class_name in classes:
            body = next((b for b in module.facts(ClassBody) if b.name == class_name), None)
            if not body or name in body.attributes or len(classes) > _MAX_BASE_CLASSES:
                return False
            bases = [self._base_class(module, base, request) for base in body.bases]
            if None in bases or self._may_be_set_on_class(module, class_name, name, request):
                return False
            classes += filter(None, bases)
        return True

    def _base_class(self, module: Module, base: str, request: Request) -> _Definition | None:
        owner_name, _, name = base.rpartition(".")
        if base.startswith(OWN_MODULE):
            owner, name = module.location, base.removeprefix(OWN_MODULE)
        else:
            dots = "" if owner_name.strip(".") else "."
            owner = self._layout.locate(module.location, owner_name + dots) or ()
        found = self._attribute(owner, name, request, frozenset()) if owner else None
        return found if isinstance(found, _Definition) else None

    def _may_be_set_on_class(
        self, module: Module, class_name: str, name: str, request: Request
    ) -> bool:
        return any(
            owner.endswith(class_name) or (owner == f"{OWN_MODULE}?" and writer is module)
            for writer, owner in self._writes(name, request)
        )
