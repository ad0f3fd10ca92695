"""The computed lookups of a project, such as `getattr(self, f"_on_{event}")`, by their owner."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase

from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage.facts import UNKNOWN, ComputedLookup
from lintwell.packs.python.usage.references import References


class Lookups:
    def __init__(self, project: Project) -> None:
        references = project.view(References)
        # Each pattern with the module that has it, by the module that it is tried on, or by None.
        self._patterns: defaultdict[Module | None, set[tuple[str, Module]]] = defaultdict(set)
        for module, _ in project.view(Modules).encoded_facts(ComputedLookup):
            for owner, pattern in module.facts(ComputedLookup):
                target = None if owner == UNKNOWN else references.module_named(module, owner)
                self._patterns[target].add((pattern, module))

    def in_module(self, module: Module, name: str) -> Iterator[Module]:
        """Yield the modules that may look this name up in that very module."""
        return (asker for _, asker in self._fitting(name, module))

    def in_any_object(self, name: str, nearby: Collection[Module] = ()) -> Iterator[Module]:
        """Yield the modules that may look it up in an object of which nothing is known.

        A pattern without a letter, such as `_*`, fits too much. It counts only if it is `nearby`.
        """
        for pattern, asker in self._fitting(name, None):
            if pattern.strip("*_") or (asker in nearby and pattern != "*"):
                yield asker

    def with_any_pattern(self, name: str) -> Iterator[Module]:
        """Yield the modules that may look it up in any object, by however wide a pattern."""
        return (asker for _, asker in self._fitting(name, None))

    def _fitting(self, name: str, owner: Module | None) -> Iterator[tuple[str, Module]]:
        for pattern, asker in self._patterns.get(owner, ()):
            if fnmatchcase(name, pattern):
                yield pattern, asker
