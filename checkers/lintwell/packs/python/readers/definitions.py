"""A module's top-level definitions, and which of them use each other."""

import ast
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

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
    bound = _group_by_statement(tree, _binding_lines(defined, in_functions=False))
    rebound = _group_by_statement(tree, _binding_lines(defined, in_functions=True))
    variables = set().union(*rebound)
    used = _group_by_statement(tree, ((n.id, n.lineno) for n, _, _ in reads if n.id in defined))
    line_counts: Counter[str] = Counter()
    dependencies: defaultdict[str, set[str]] = defaultdict(set)
    for statement, binds, rebinds, uses in zip(tree.body, bound, rebound, used, strict=True):
        # A statement that binds nothing, like `register(A, B)`, counts towards what it uses.
        name = next(iter(binds or uses), None)
        if not name or _is_main_guard(statement):
            continue
        line_counts[name] += lines.count_in(statement)
        dependencies[name].update(uses)
        if isinstance(statement, ast.ClassDef):
            dependencies[name].update(_imported_bases(statement, walk.module_site, names))
        # Another module would see only a copy of a variable that a function binds with `global`.
        for inseparable in (*binds, *rebinds, *variables.intersection(uses)):
            dependencies[name].add(inseparable)
            dependencies[inseparable].add(name)
    for name in sorted(defined.keys() & dependencies, key=lambda n: (defined[n][0].line, n)):
        is_constant = all(map(_is_constant, defined[name]))
        yield Definition(name, line_counts[name], sorted(dependencies[name] - {name}), is_constant)


def _binding_lines(
    defined: Mapping[str, list[Binding]], *, in_functions: bool
) -> Iterator[tuple[str, int]]:
    for name, bindings in defined.items():
        for binding in bindings:
            if bool(binding.site.scope.parent) == in_functions:
                yield name, binding.line


def _is_main_guard(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False


def _defined_names(names: NameResolver) -> Iterator[tuple[str, list[Binding]]]:
    for name, bindings in names.globals.items():
        if not name.startswith("__") and not any(binding.origin for binding in bindings):
            yield name, bindings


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
