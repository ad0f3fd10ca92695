"""A module's top-level definitions, and which of them use each other."""

import ast
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from lintwell.packs.python.facts import Definition
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.tables import CountedLines
from lintwell.packs.python.readers.top_level import GlobalRead
from lintwell.packs.python.readers.walk import NodeSite, Walk, dotted, first_line

_CONSTANT_FACTORIES = ("getLogger", "get_logger", "TypeVar", "ParamSpec")
_UNINFORMATIVE_BASES = ("abc.", "typing.", "typing_extensions.")


def read_definitions(
    tree: ast.Module,
    reads: Iterable[GlobalRead],
    walk: Walk,
    names: NameResolver,
    lines: CountedLines,
) -> Iterator[Definition]:
    defined = dict(_defined_names(names))
    bound = _group_by_statement(tree, ((name, b.line) for name in defined for b in defined[name]))
    used = _group_by_statement(tree, ((n.id, n.lineno) for n, _, _ in reads if n.id in defined))
    line_counts: Counter[str] = Counter()
    dependencies: defaultdict[str, set[str]] = defaultdict(set)
    for statement, bound_names, used_names in zip(tree.body, bound, used, strict=True):
        # A statement that binds nothing, like `register(A, B)`, counts towards what it uses.
        if not _is_main_guard(statement) and (name := next(iter(bound_names or used_names), None)):
            line_counts[name] += lines.count_in(statement)
            dependencies[name].update(bound_names, used_names)
            if isinstance(statement, ast.ClassDef):
                dependencies[name].update(_imported_bases(statement, walk.module_site, names))
    for name, line_count in line_counts.items():
        is_constant = all(map(_is_constant, names.globals[name]))
        yield Definition(name, line_count, sorted(dependencies[name] - {name}), is_constant)


def _is_main_guard(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False


def _defined_names(names: NameResolver) -> Iterator[tuple[str, list[Binding]]]:
    for name, bindings in names.globals.items():
        if not name.startswith("__") and not any(binding.origin for binding in bindings):
            yield name, [binding for binding in bindings if not binding.site.scope.parent]


def _group_by_statement(tree: ast.Module, names: Iterable[tuple[str, int]]) -> list[list[str]]:
    first_lines = [first_line(statement) for statement in tree.body]
    groups: list[list[str]] = [[] for _ in first_lines]
    for name, line in names:
        groups[bisect_right(first_lines, line) - 1].append(name)
    return groups


def _imported_bases(node: ast.ClassDef, site: NodeSite, names: NameResolver) -> Iterator[str]:
    for base in node.bases:
        origin = names.origin(base.value if isinstance(base, ast.Subscript) else base, site)
        if origin and not origin.startswith(_UNINFORMATIVE_BASES):
            yield origin


def _is_constant(binding: Binding) -> bool:
    value = binding.value
    if isinstance(value, ast.Call):
        return (dotted(value.func) or "").endswith(_CONSTANT_FACTORIES)
    return isinstance(value, ast.Constant) and not binding.site.scope.parent
