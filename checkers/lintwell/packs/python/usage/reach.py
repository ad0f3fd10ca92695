"""Tells whether a root reaches a function or class, by searching back through its users.

Most searches end in the same module, or in the first that imports the name. So one file is checked
without resolving the rest of the project.
"""

from collections import deque
from collections.abc import Iterable

from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module
from lintwell.packs.python.usage.facts import Declaration
from lintwell.packs.python.usage.methods import possible_callers
from lintwell.packs.python.usage.references import Member, References
from lintwell.packs.python.usage.roots import Roots


class Reach:
    def __init__(self, project: Project, *, with_tests: bool = True) -> None:
        self._roots = Roots(project, with_tests=with_tests)
        self._references = project.view(References)
        self._project = project
        self._is_reached: dict[Member, bool] = {}

    def includes(self, member: Member) -> bool:
        if member not in self._is_reached:
            used_by_user: dict[Member, Member | None] = {member: None}
            reached = self._find_root(member, used_by_user)
            if not reached:
                self._is_reached.update(dict.fromkeys(used_by_user, False))
            while reached:
                self._is_reached[reached] = True
                reached = used_by_user[reached]
        return self._is_reached[member]

    def includes_declaration(self, module: Module, declaration: Declaration) -> bool:
        if not declaration.owner:
            return self.includes(Member(module, declaration.name))
        return self._roots.any_count(possible_callers(module, declaration, self._project))

    def _find_root(self, start: Member, seen: dict[Member, Member | None]) -> Member | None:
        """Ask three questions about each user, and the dearer ones only when no other is left."""
        unasked, unsearched, unexplained = deque([start]), deque[Member](), deque[Member]()
        while unasked or unsearched or unexplained:
            users: Iterable[Member] = ()
            if unasked:
                member = unasked.popleft()
                if self._is_reached.get(member) or self._roots.is_evident(member):
                    return member
                users = self._references.own_users_of(member)
                unsearched.append(member)
            elif unsearched:
                member = unsearched.popleft()
                users = self._references.users_of(member)
                unexplained.append(member)
            elif self._roots.is_hidden(member := unexplained.popleft()):
                return member
            unasked += self._new_users(users, member, seen)
        return None

    def _new_users(
        self, users: Iterable[Member], used: Member, seen: dict[Member, Member | None]
    ) -> list[Member]:
        new = []
        for user in users:
            may_be_reached = self._is_reached.get(user, True) and not self._roots.is_ignored(user)
            if may_be_reached and user not in seen:
                seen[user] = used
                new.append(user)
        return new


def reach_without_tests(project: Project) -> Reach:
    return Reach(project, with_tests=False)
