"""Import statements, and when each of them runs."""

import ast
import re
from collections.abc import Iterator

from lintwell.core.model.versions import EVERY_VERSION, Versions
from lintwell.packs.python.facts import Import, Timing
from lintwell.packs.python.readers.conditions import UNKNOWN, Conditions
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Visit, Walk, dotted

_CATCHER_NAME = re.compile(r"(?i)import|ModuleNotFound|^(Base)?Exception$|optional")


def read_imports(parsed: ParsedModule, walk: Walk, names: NameResolver) -> list[Import]:
    on_import, as_script = Conditions(names), Conditions(names, main=UNKNOWN)

    def when_it_runs(node: ast.AST, site: NodeSite) -> tuple[Timing, Versions]:
        if versions := on_import.versions(site):
            is_deferred = site.scope.deferred or getattr(node, "is_lazy", False)
            return "call" if is_deferred else "import", versions
        if versions := as_script.versions(site):
            return "main", versions
        return "typing", EVERY_VERSION

    imports = []
    for node, site, parent_visit in walk.find(ast.Import, ast.ImportFrom):
        line, column = node.lineno, parsed.column(node)
        timing, versions = when_it_runs(node, site)
        is_guarded = _is_guarded(node, parent_visit, on_import)
        for module, members in _imported_modules(node):
            imports.append(Import(module, members, line, column, timing, versions, is_guarded))
    return sorted(imports, key=lambda statement: (statement.line, statement.column))


def _is_guarded(node: ast.AST, parent_visit: Visit | None, conditions: Conditions) -> bool:
    """Whether an import's failure is caught, or it runs only on some condition."""
    while parent_visit and not isinstance(parent_visit[0], DEFS):
        parent, site, _ = parent_visit
        match parent:
            case ast.Try(_, handlers, orelse, final) if node not in handlers and node not in final:
                if node in orelse or any(_may_catch_failure(handler.type) for handler in handlers):
                    return True
            case ast.With(items) if any(_may_catch_failure(item.context_expr) for item in items):
                return True
            case ast.If(test) if conditions.evaluate(test, site).is_undecided:
                return True
            case ast.ExceptHandler() | ast.match_case():
                return True
        node, parent_visit = parent, parent_visit[2]
    return False


def _may_catch_failure(caught: ast.expr | None) -> bool:
    return not caught or any(_CATCHER_NAME.search(dotted(n) or "") for n in ast.walk(caught))


def _imported_modules(node: ast.stmt) -> Iterator[tuple[str, list[str]]]:
    if isinstance(node, ast.ImportFrom):
        yield from_module(node), [alias.name for alias in node.names]
    elif isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)


def from_module(node: ast.ImportFrom) -> str:
    return "." * node.level + (node.module or "")
