"""Import statements, and when each of them runs."""

import ast
from collections.abc import Iterator

from lintwell.model.facts import Import, Timing
from lintwell.model.versions import EVERY_VERSION, Versions
from lintwell.readers.python.conditions import UNKNOWN, Conditions
from lintwell.readers.python.names import Names
from lintwell.readers.python.parse import Parsed
from lintwell.readers.python.walk import Place, Walk


def read_imports(parsed: Parsed, walk: Walk, names: Names) -> list[Import]:
    imported, as_script = Conditions(names), Conditions(names, main=UNKNOWN)

    def when(node: ast.AST, place: Place) -> tuple[Timing, Versions]:
        if versions := imported.versions(place):
            waits = place.scope.deferred or getattr(node, "is_lazy", False)
            return "call" if waits else "import", versions
        if versions := as_script.versions(place):
            return "main", versions
        return "typing", EVERY_VERSION

    found = [
        Import(module, members, node.lineno, parsed.column(node), *when(node, place))
        for node, place, _ in walk.find(ast.Import, ast.ImportFrom)
        for module, members in _requests(node)
    ]
    return sorted(found, key=lambda statement: (statement.line, statement.column))


def _requests(node: ast.stmt) -> Iterator[tuple[str, list[str]]]:
    if isinstance(node, ast.ImportFrom):
        yield source_of(node), [alias.name for alias in node.names]
    elif isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)


def source_of(node: ast.ImportFrom) -> str:
    return "." * node.level + (node.module or "")
