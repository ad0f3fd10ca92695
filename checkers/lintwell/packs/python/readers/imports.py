"""Import statements, and when each of them runs."""

import ast
from collections.abc import Iterable, Iterator

from lintwell.packs.python.facts import Import
from lintwell.packs.python.readers.guards import IMPORT_ERRORS, Guards
from lintwell.packs.python.readers.names import Binding
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import Walk


def read_imports(parsed: ParsedModule, walk: Walk, guards: Guards) -> list[Import]:
    imports = []
    for node, site, parent_visit in walk.find(ast.Import, ast.ImportFrom):
        position = node.lineno, parsed.column(node)
        timing, versions = guards.when_it_runs(site)
        if timing == "import" and getattr(node, "is_lazy", False):
            timing = "call"
        is_guarded = guards.is_conditional(node, parent_visit)
        may_fail = is_guarded and guards.may_fail(node, parent_visit, IMPORT_ERRORS)
        for module, members in _imported_modules(node):
            imports.append(
                Import(module, members, *position, timing, versions, is_guarded, may_fail)
            )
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
