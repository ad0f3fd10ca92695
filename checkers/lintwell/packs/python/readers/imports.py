"""Import statements, and when each of them runs."""

import ast
from collections.abc import Iterable, Iterator

from lintwell.core.model.versions import NO_VERSION
from lintwell.packs.python.facts import Import
from lintwell.packs.python.readers.guards import IMPORT_ERRORS, Guards
from lintwell.packs.python.readers.lazy_imports import LazyImports
from lintwell.packs.python.readers.names import Binding
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import Walk


def read_imports(
    parsed: ParsedModule, walk: Walk, guards: Guards, lazy: LazyImports
) -> list[Import]:
    imports = []
    for node, site, parent_visit in walk.find(ast.Import, ast.ImportFrom):
        position = node.lineno, parsed.column(node)
        timing, versions = guards.when_it_runs(site)
        is_guarded = guards.is_conditional(node, parent_visit)
        readiness = guards.readiness(node, parent_visit, IMPORT_ERRORS) if is_guarded else "none"
        for module, members in _imported_modules(node):
            statement = Import(module, members, *position, timing, versions, is_guarded, readiness)
            lazy_on = lazy.versions(node, module) if timing == "import" else NO_VERSION
            if lazy_on and not lazy.is_read_on_import(node):
                statement = statement._replace(lazy_on=lazy_on)
            imports.append(statement)
    return sorted(imports, key=lambda statement: statement.position)


def _imported_modules(node: ast.stmt) -> Iterator[tuple[str, list[str]]]:
    if isinstance(node, ast.ImportFrom):
        yield from_module(node), [alias.name for alias in node.names]
    elif isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)


def from_module(node: ast.ImportFrom) -> str:
    return "." * node.level + (node.module or "")


def only_import(bindings: Iterable[Binding]) -> tuple[str, str] | None:
    """Return the module and the member that all these bindings import. `import a` has no member."""
    sources: set[tuple[str, str]] = set()
    for node, _, origin in bindings:
        if not origin:
            return None
        if isinstance(node, ast.ImportFrom):
            sources.add((from_module(node), origin.rpartition(".")[2]))
        else:
            sources.add((origin, ""))
    return sources.pop() if len(sources) == 1 else None
