"""Tells whether anything may call a private method that its own module never mentions."""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module
from lintwell.packs.python.usage.facts import Declaration
from lintwell.packs.python.usage.lookups import Lookups
from lintwell.packs.python.usage.mentions import MentionSearch
from lintwell.packs.python.usage.references import Member, References
from lintwell.packs.python.usage.registration import Registrations
from lintwell.packs.python.usage.roots import is_kept


def possible_callers(module: Module, method: Declaration, project: Project) -> Iterator[File]:
    """Yield the files that may reach it. Its own module stands for callers outside the project."""
    registrations = project.view(Registrations)
    owner = Member(module, method.owner)
    is_kept_by_name = is_kept(module, method.qualified_name) or is_kept(module, method.name)
    if is_kept_by_name or registrations.may_be_registered(module, method):
        yield module
    if registrations.base_may_call(owner, method.name):
        yield module
    for spelling in (method.name, f"_{method.owner.lstrip('_')}{method.name}"):
        files = project.view(MentionSearch).spelling_method(spelling)
        yield from (file for file in files if file is not module)
    subclasses = subclasses_of(owner, project)
    # A mixin overrides the methods of the other bases of its subclasses.
    if any(registrations.base_may_call(subclass, method.name) for subclass in subclasses):
        yield module
    nearby = family_modules(owner, subclasses, project)
    yield from project.view(Lookups).in_any_object(method.name, nearby)


def family_modules(owner: Member, subclasses: list[Member], project: Project) -> set[Module]:
    """Return the modules of a class, of its ancestors and of its subclasses."""
    family = {owner, *subclasses, *project.view(Registrations).ancestors_of(owner)}
    return {relative.module for relative in family if isinstance(relative, Member)}


def subclasses_of(base: Member, project: Project) -> list[Member]:
    registrations, references = project.view(Registrations), project.view(References)

    def is_subclass(member: Member) -> bool:
        return base in registrations.ancestors_of(member)

    def subclasses_and_imports(member: Member) -> Iterator[Member]:
        for user in (*references.own_users_of(member), *references.users_of(member)):
            is_import = user.name.isidentifier() and not registrations.declarations_of(user)
            if is_import or is_subclass(user):
                yield user

    return list(filter(is_subclass, reachable([base], subclasses_and_imports)))
