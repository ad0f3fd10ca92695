"""Tells whether a decorator or a base class may hand a definition to code that never names it."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage.facts import UNKNOWN, Declaration, SubclassSearch
from lintwell.packs.python.usage.references import Member

Target = Member | str
"""A function or class of the project, or the dotted name of one outside it, or `UNKNOWN`."""


class Registrations:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._symbols = project.view(Symbols)
        self._conventions = project.catalogue.table("data/conventions")
        self.declarations_in = cache(_declarations_by_name)

    def declarations_of(self, member: Member) -> Sequence[Declaration]:
        """Return the statements that define a member. Overloads and branches make several."""
        return self.declarations_in(member.module).get(member.name, ())

    def may_be_registered(self, module: Module, declaration: Declaration) -> bool:
        for decorator in declaration.decorators:
            if not self._is_plain_decorator(self._resolve(module, decorator)):
                return True
        if declaration.kind != "class":
            return False
        member = Member(module, declaration.name)
        if declaration.has_metaclass:
            return True
        return any(map(self._may_collect_subclasses, self.ancestors_of(member)))

    def base_may_call(self, owner: Member, method: str) -> bool:
        """Whether a class has an ancestor from another library that may have this method."""
        return any(self._may_have_method(base, method) for base in self.outside_ancestors_of(owner))

    def outside_ancestors_of(self, member: Member) -> list[str]:
        """Return the dotted names of those ancestors that are no classes of the project."""
        return [target for target in self.ancestors_of(member) if isinstance(target, str)]

    def _may_have_method(self, base: str, method: str) -> bool:
        for base_pattern, methods in self._conventions["private-methods-of-bases"].items():
            if fnmatchcase(base, base_pattern):
                return any(fnmatchcase(method, pattern) for pattern in methods)
        return True

    def ancestors_of(self, member: Member) -> set[Target]:
        return reachable(self._bases_of(member), self._bases_of)

    def _bases_of(self, target: Target) -> Iterator[Target]:
        if isinstance(target, Member):
            for declaration in self.declarations_of(target):
                if declaration.kind != "class":
                    yield UNKNOWN  # A function that makes the base.
                yield from (self._resolve(target.module, base) for base in declaration.bases)

    def _is_plain_decorator(self, target: Target) -> bool:
        if isinstance(target, str):
            return target in self._conventions["plain-decorators"]
        return all(declaration.only_wraps for declaration in self.declarations_of(target))

    def _may_collect_subclasses(self, base: Target) -> bool:
        if isinstance(base, str):
            is_standard = base.partition(".")[0] in standard.modules()
            is_plain = is_standard or base in self._conventions["plain-bases"]
            return not is_plain or base.startswith("unittest.")
        for found in self.declarations_of(base):
            is_decorated = not all(
                self._is_plain_decorator(self._resolve(base.module, name))
                for name in found.decorators
            )
            if found.sees_subclasses or found.has_metaclass or is_decorated:
                return True
        return not self._searched_bases.isdisjoint((base, UNKNOWN))

    def _resolve(self, module: Module, name: str) -> Target:
        if name == UNKNOWN:
            return name
        if name.startswith(OWN_MODULE) and name[1:] in self.declarations_in(module):
            return Member(module, name[1:])
        end = self._symbols.trail(module, name)[-1]
        if not end.module:
            return standard.as_typing_name(end.name)
        member = Member(end.module, ".".join(end.attributes))
        return member if self.declarations_of(member) else UNKNOWN

    @cached_property
    def _searched_bases(self) -> set[Target]:
        bases: set[Target] = set()
        for module, _ in self._modules.encoded_facts(SubclassSearch):
            if module.role != "test":
                bases.update(self._resolve(module, s.base) for s in module.facts(SubclassSearch))
        return bases


def _declarations_by_name(module: Module) -> Mapping[str, list[Declaration]]:
    by_name: dict[str, list[Declaration]] = {}
    for declaration in module.facts(Declaration):
        if not declaration.owner:
            by_name.setdefault(declaration.name, []).append(declaration)
    return by_name
