"""Writing another dotted name in place of an imported one, with the imports that this takes."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.fixes.imports import Statement, bound_name, rewritten
from lintwell.packs.python.readers.walk import Place, dotted


class Renaming:
    """A new import stands beside the one that it replaces, so it runs when that one did."""

    def __init__(self, code: Code, leaving: Collection[ast.Name]) -> None:
        """`leaving` are the reads that are meant to go."""
        self._code = code
        self._leaving = set(leaving)
        self._gone: set[ast.Name] = set()
        self._added: defaultdict[Statement, dict[str, set[str]]] = defaultdict(dict)
        """The names by module; an empty one imports the module itself."""
        self._meanings: dict[str, str] = {}
        self._switched: set[str] = set()

    def drop(self, head: ast.Name) -> None:
        self._gone.add(head)

    def spell(self, target: str, old: ast.expr, head: ast.Name, place: Place) -> str:
        module, _, name = target.rpartition(".")
        if not module:
            if self._code.names.bindings(name, place, head.lineno):
                raise CannotFixError
            self.drop(head)
            return name
        if isinstance(old, ast.Attribute) and self._code.names.origin(old.value, place) == module:
            return f"{dotted(old.value)}.{name}"
        if known := self._known(target, head, place):
            self.drop(head)
            return known
        return self._imported(module, name, old, head, place)

    def edits(self) -> Iterator[Edit]:
        code = self._code
        unused = {name for name in {head.id for head in self._gone} if self._is_unused(name)}
        dropped = unused | self._switched
        for statement, _, _ in code.walk.find(ast.Import, ast.ImportFrom):
            assert isinstance(statement, Statement)
            added = list(_lines(self._added.get(statement, {})))
            if added:
                yield from rewritten(code, statement, dropped, added)
            elif any(bound_name(alias) in dropped for alias in statement.names):
                with suppress(CannotFixError):  # An unused import does no harm.
                    yield from list(rewritten(code, statement, dropped, []))

    def _imported(self, module: str, name: str, old: ast.expr, head: ast.Name, place: Place) -> str:
        anchor, target, top = (
            self._anchor(head, place),
            f"{module}.{name}",
            module.partition(".")[0],
        )
        is_qualified = isinstance(old, ast.Attribute) and head.id == top
        if not is_qualified and (self._can_switch(name, head) or self._is_free(name, target)):
            self._switched |= {name} & {head.id}
            self._meanings[name] = target
            self._added[anchor].setdefault(module, set()).add(name)
            self.drop(head)
            return name
        origins = {b.origin for b in self._code.names.bindings(top, place, head.lineno)}
        if origins - {top} or not (origins or self._is_free(top, top)):
            raise CannotFixError
        self._meanings[top] = top
        if not self._is_imported(module, head.lineno):
            self._added[anchor].setdefault(module, set()).add("")
        self._gone |= set() if is_qualified else {head}
        return target

    def _is_imported(self, module: str, before: int) -> bool:
        body = self._code.parsed.tree.body
        plain = (s for s in body if isinstance(s, ast.Import) and s.lineno < before)
        return any(alias.name == module and not alias.asname for s in plain for alias in s.names)

    def _known(self, target: str, head: ast.Name, place: Place) -> str | None:
        """A name that has that meaning here already, whatever runs."""
        for name in sorted(self._code.names.imported):
            match self._code.names.bindings(name, place, head.lineno):
                case [only] if only.origin == target and not only.place.guard:
                    if only.line < head.lineno:
                        return name
        return None

    def _anchor(self, head: ast.Name, place: Place) -> Statement:
        code = self._code
        nodes = [binding.node for binding in code.names.bindings(head.id, place, head.lineno)]
        stars = [node for node, _, _ in code.walk.find(ast.ImportFrom) if node.names[0].name == "*"]
        match nodes or stars:
            case [ast.Import() | ast.ImportFrom() as only]:
                code.indent_of(only)
                return only
        raise CannotFixError

    def _can_switch(self, name: str, head: ast.Name) -> bool:
        """Whether its import can take the same name from elsewhere, since every read is to go."""
        code = self._code
        if name != head.id or code.bindings_of(name) != 1 or code.is_offered(name):
            return False
        return all(node in self._leaving for node, _, _ in code.reads[name])

    def _is_free(self, name: str, meaning: str) -> bool:
        code = self._code
        is_used = (
            name in code.reads or code.bindings_of(name) or (code.names.stars and name[0].isupper())
        )
        return self._meanings.get(name, meaning) == meaning and not is_used

    def _is_unused(self, name: str) -> bool:
        is_read = any(node not in self._gone for node, _, _ in self._code.reads[name])
        return not (is_read or name in self._meanings or self._code.is_wanted_otherwise(name))


def _lines(added: dict[str, set[str]]) -> Iterator[str]:
    yield from (f"import {module}" for module in sorted(added) if "" in added[module])
    for module in sorted(added):
        if names := sorted(added[module] - {""}):
            yield f"from {module} import {', '.join(names)}"
