"""Tells whether a statement that mentions a name really binds it when the module is imported."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from lintwell.core.model.versions import EVERY_VERSION, NO_VERSION, Versions
from lintwell.packs.python.lookup.facts import Absence
from lintwell.packs.python.readers.conditions import names_type_checking
from lintwell.packs.python.readers.guards import Guards
from lintwell.packs.python.readers.names import Binding
from lintwell.packs.python.readers.walk import Walk, guard_tests


class LiveBindings:
    def __init__(self, walk: Walk, guards: Guards) -> None:
        self._guards = guards
        self.deletions: defaultdict[str, list[int]] = defaultdict(list)
        """The lines on which the top level is certain to delete each name."""
        for statement, _, (parent, _, _) in walk.find(ast.Delete):
            if isinstance(parent, ast.Module):
                for node in ast.walk(statement):
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del):
                        self.deletions[node.id].append(statement.lineno)

    def versions(self, name: str, bindings: Iterable[Binding], line: float) -> Versions:
        """Return the Pythons on which one of the bindings may still hold at this line."""
        versions = NO_VERSION
        for binding in bindings:
            if not self.absence(name, binding, line):
                versions |= self._guards.on_import.versions(binding.site) or EVERY_VERSION
        return versions

    def absence(self, name: str, binding: Binding, line: float) -> Absence | None:
        """Return why a binding does not hold at this line, or None if it may."""
        if isinstance(binding.node, ast.AnnAssign) and not binding.value:
            return "annotated"
        if name in self.deletions and not binding.site.scope.parent:
            bound_at = getattr(binding.node, "lineno", line)
            if any(bound_at < deleted_at < line for deleted_at in self.deletions[name]):
                return "deleted"
        if not binding.site.guard:
            return None
        timing, _ = self._guards.when_it_runs(binding.site)
        if timing == "main":
            return "main"
        # Under a switch like `DEBUG = False`, the users of the name may be switched off too.
        is_typing = any(map(names_type_checking, guard_tests(binding.site.guard)))
        return "typing" if timing == "typing" and is_typing else None
