"""Import statements, and when each of them runs."""

import ast
import re
from collections.abc import Iterator

from lintwell.core.model.versions import EVERY_VERSION, Versions
from lintwell.packs.python.facts import Import, Timing
from lintwell.packs.python.readers.conditions import UNKNOWN, Conditions
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import DEFS, Place, Visit, Walk, dotted

_CATCHES = re.compile(r"(?i)import|ModuleNotFound|^(Base)?Exception$|optional")


def read_imports(parsed: ParsedModule, walk: Walk, names: Names) -> list[Import]:
    imported, as_script = Conditions(names), Conditions(names, main=UNKNOWN)

    def when(node: ast.AST, place: Place) -> tuple[Timing, Versions]:
        if versions := imported.versions(place):
            waits = place.scope.deferred or getattr(node, "is_lazy", False)
            return "call" if waits else "import", versions
        if versions := as_script.versions(place):
            return "main", versions
        return "typing", EVERY_VERSION

    found = [
        Import(
            module,
            members,
            node.lineno,
            parsed.column(node),
            *when(node, place),
            _is_guarded(node, above, imported),
        )
        for node, place, above in walk.find(ast.Import, ast.ImportFrom)
        for module, members in _requests(node)
    ]
    return sorted(found, key=lambda statement: (statement.line, statement.column))


def _is_guarded(node: ast.AST, above: Visit | None, conditions: Conditions) -> bool:
    while above and not isinstance(above[0], DEFS):
        parent, place, _ = above
        match parent:
            case ast.Try(handlers=handlers) if (
                node not in handlers and node not in parent.finalbody
            ):
                if node in parent.orelse or any(_catches(handler.type) for handler in handlers):
                    return True
            case ast.With(items) if any(_catches(item.context_expr) for item in items):
                return True
            case ast.If(test) if conditions.judge(test, place).is_open:
                return True
            case ast.ExceptHandler() | ast.match_case():
                return True
        node, above = parent, above[2]
    return False


def _catches(caught: ast.expr | None) -> bool:
    return caught is None or any(_CATCHES.search(dotted(part) or "") for part in ast.walk(caught))


def _requests(node: ast.stmt) -> Iterator[tuple[str, list[str]]]:
    if isinstance(node, ast.ImportFrom):
        yield source_of(node), [alias.name for alias in node.names]
    elif isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)


def source_of(node: ast.ImportFrom) -> str:
    return "." * node.level + (node.module or "")
