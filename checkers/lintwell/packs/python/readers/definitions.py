"""A module's top-level definitions, and how they hang together."""

import ast
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from lintwell.packs.python.facts import Definition
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.names import Binding, Names
from lintwell.packs.python.readers.outline import Read
from lintwell.packs.python.readers.walk import Place, Walk, dotted, first_line

_COPYABLE = ("getLogger", "get_logger", "TypeVar", "ParamSpec")
_UNINFORMATIVE_BASES = ("abc.", "typing.", "typing_extensions.")


def read_definitions(
    tree: ast.Module, reads: Iterable[Read], walk: Walk, names: Names, lines: Lines
) -> Iterator[Definition]:
    own = dict(_own_bindings(names))
    bound = _by_statement(tree, ((name, b.line) for name in own for b in own[name]))
    used = _by_statement(tree, ((node.id, node.lineno) for node, _, _ in reads if node.id in own))
    sizes: Counter[str] = Counter()
    ties: defaultdict[str, set[str]] = defaultdict(set)
    for statement, binds, uses in zip(tree.body, bound, used, strict=True):
        # One that binds nothing, such as `register(A, B)`, goes with what it uses.
        if not _is_main_guard(statement) and (name := next(iter(binds or uses), None)):
            sizes[name] += lines.of(statement)
            ties[name].update(binds, uses, _bases(statement, walk.top, names))
    for name, size in sizes.items():
        constant = all(map(_is_constant, names.globals[name]))
        yield Definition(name, size, sorted(ties[name] - {name}), constant)


def _is_main_guard(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False


def _own_bindings(names: Names) -> Iterator[tuple[str, list[Binding]]]:
    for name, bindings in names.globals.items():
        if not name.startswith("__") and not any(binding.origin for binding in bindings):
            yield name, [binding for binding in bindings if not binding.place.scope.parent]


def _by_statement(tree: ast.Module, names: Iterable[tuple[str, int]]) -> list[list[str]]:
    starts = [first_line(statement) for statement in tree.body]
    found: list[list[str]] = [[] for _ in starts]
    for name, line in names:
        found[bisect_right(starts, line) - 1].append(name)
    return found


def _bases(statement: ast.stmt, place: Place, names: Names) -> Iterator[str]:
    for base in statement.bases if isinstance(statement, ast.ClassDef) else ():
        origin = names.origin(base.value if isinstance(base, ast.Subscript) else base, place)
        if origin and not origin.startswith(_UNINFORMATIVE_BASES):
            yield origin


def _is_constant(binding: Binding) -> bool:
    value = binding.value
    if isinstance(value, ast.Call):
        return (dotted(value.func) or "").endswith(_COPYABLE)
    return isinstance(value, ast.Constant) and not binding.place.scope.parent
