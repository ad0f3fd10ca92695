"""Tells whether a top-level name is a root: something that is in use whoever else uses it."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase, translate
from functools import cached_property

from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module
from lintwell.packs.python.usage.distributions import Distributions
from lintwell.packs.python.usage.facts import DOCTEST, MODULE_CODE
from lintwell.packs.python.usage.loading import Loading
from lintwell.packs.python.usage.lookups import Lookups
from lintwell.packs.python.usage.mentions import MentionSearch
from lintwell.packs.python.usage.references import Member, References
from lintwell.packs.python.usage.registration import Registrations


def is_kept(module: Module, name: str = "") -> bool:
    """Whether the `keep` setting names the module, or this function, class or method of it."""
    patterns = module.settings.options["dead-code"]["keep"]
    names = module.name, f"{module.name}.{name}", name
    return any(fnmatchcase(name, pattern) for name in names if name for pattern in patterns)


class Roots:
    def __init__(self, project: Project, *, with_tests: bool) -> None:
        self._project = project
        self._with_tests = with_tests
        called_names = project.catalogue.table("data/conventions")["called-names"]
        self._is_called_by_name = re.compile("|".join(map(translate, called_names))).match
        self._distributions = project.view(Distributions)
        self._loading = project.view(Loading)
        self._mentions = project.view(MentionSearch)
        self._registrations = project.view(Registrations)
        self._references = project.view(References)

    def is_ignored(self, member: Member) -> bool:
        """Whether it belongs to the tests, and those do not count."""
        return not self._with_tests and (member.name == DOCTEST or member.module.role == "test")

    def is_evident(self, member: Member) -> bool:
        """Whether it is a root for a reason that needs no search of the project."""
        module, name = member
        if name in (MODULE_CODE, DOCTEST) or self._loading.is_outside_product(module):
            return True
        if not name.startswith("_") and self._distributions.is_public(module):
            return True
        if member in self._loading.entry_points or is_kept(module, name):
            return True
        declarations = self._registrations.declarations_of(member)
        if not declarations:  # An import that its module does not use is there for another reason.
            return self._is_bound(member) and not self._references.own_users_of(member)
        if self._is_called_by_name(name):
            return True
        if not name.startswith("_") and any(found.is_deprecated for found in declarations):
            return True
        return any(self._registrations.may_be_registered(module, found) for found in declarations)

    def is_hidden(self, member: Member) -> bool:
        """Whether a string, a stub or a computed name may reach it."""
        module, name = member
        if not name.startswith("_") and self._is_open(member):
            return True
        if self._is_in_stub(member) or self.any_count(self._lookups.in_module(module, name)):
            return True
        if self.any_count(self._mentions.naming_member(module.location, name)):
            return True
        is_spelled = self.any_count(self._mentions.spelling(name))
        is_asked_for = is_spelled or self.any_count(self._lookups.in_any_object(name))
        return is_asked_for and self._may_be_held(module)

    def _is_open(self, member: Member) -> bool:
        """Whether code that is not seen gets the module, and may use this public name of it."""
        module = member.module
        if self._loading.is_handed_over(module):
            return True
        # Either it is loaded in a way that is not known, or `orphan-module` reports all of it.
        if not self._loading.is_loaded_in_known_way(module):
            return True
        # Code that searches a package usually looks for the subclasses of one of its own classes.
        is_subclass = any(isinstance(a, Member) for a in self._registrations.ancestors_of(member))
        return is_subclass and self._loading.is_in_searched_package(module)

    def _may_be_held(self, module: Module) -> bool:
        """Whether the module may be an object of which nothing is known."""
        if self._loading.has_computed_imports or self._loading.is_handed_over(module):
            return True
        return self.any_count(self._references.holders_of(module))

    def _is_bound(self, member: Member) -> bool:
        return member.name in self._project.view(Symbols).globals(member.module)

    def _is_in_stub(self, member: Member) -> bool:
        stub = self._project.code.get(f"{member.module.path}i")
        return isinstance(stub, Module) and self._is_bound(Member(stub, member.name))

    def any_count(self, users: Iterable[File]) -> bool:
        """Whether there is such a file, other than a test if those do not count."""
        return any(self._with_tests or file.role != "test" for file in users)

    @cached_property
    def _lookups(self) -> Lookups:
        return self._project.view(Lookups)
