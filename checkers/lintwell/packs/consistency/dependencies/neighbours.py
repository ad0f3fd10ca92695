"""What is installed beside a requirement, and so could be the reason for it."""

from functools import cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.packs.consistency.dependencies.distributions import Distribution, normalized
from lintwell.packs.consistency.dependencies.usage import Dependencies, is_stubs


class Neighbours:
    def __init__(self, name: str, home: Distribution, dependencies: Dependencies) -> None:
        self._name, self._home, self._dependencies = name, home, dependencies
        self._survey = dependencies.survey
        homes = dependencies.distributions.all.values()
        members = {normalized(member.name): member.available for member in homes if member.name}
        members.pop(normalized(home.name or ""), None)  # An extra may name its own distribution.
        named = reachable(home.available - {name}, lambda other: members.get(other, ()))
        self._declared = named - {normalized(home.name or ""), *members}

    @property
    def need_it(self) -> bool:
        """So its line may be a pin."""
        return self._name in self._installed

    @property
    def may_have_brought_it(self) -> bool:
        """Now or once: a list that was frozen keeps what its later owners did not know of."""
        entry = self._survey.entry(self._name)
        return self.need_it or (bool(entry.common) and not entry.is_library)

    @property
    def can_use_it(self) -> bool:
        """As a back end or a plugin, or for something that only it brings along."""
        name, survey = self._name, self._survey
        brought = survey.installed_with([name]) - survey.installed_with(self._declared)
        wanted = {*self._undeclared, *survey.usable_by(self._declared)}
        is_kin = any(name.startswith(f"{n}-") or n.startswith(f"{name}-") for n in self._declared)
        return is_kin or name in survey.usable_by(self._installed) or bool(brought & wanted)

    @property
    def are_known(self) -> bool:
        entries = (self._survey.entry(n) for n in self._declared if not is_stubs(n))
        owners = map(self._survey.owners_of, self._dependencies.strangers(self._home))
        return all(entry.modules or entry.needs for entry in entries) and all(owners)

    @property
    def are_none(self) -> bool:
        return not self._declared and not self._dependencies.strangers(self._home)

    @cached_property
    def _installed(self) -> set[str]:
        entries = map(self._survey.entry, self._declared & self._home.with_extras)
        extras = (other for entry in entries for other in entry.extras)
        return self._survey.installed_with([*self._declared, *extras, *self._undeclared])

    @cached_property
    def _undeclared(self) -> set[str]:
        """What the code imports all the same."""
        tops = self._dependencies.strangers(self._home)
        return {owner for top in tops for owner in self._survey.owners_of(top)}
