"""The one walk over a file's tree.

It notes where each node stands and files it under its type, so that every reader looks only at
the nodes that concern it. It keeps its own stack, since real code nests deeper than Python
recurses, and it never writes to a node.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

N = TypeVar("N", bound=ast.AST)

Def: TypeAlias = ast.FunctionDef | ast.AsyncFunctionDef
DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

ScopeKind: TypeAlias = Literal["module", "class", "def", "lambda", "comprehension"]


class Scope:
    def __init__(self, kind: ScopeKind, parent: "Scope | None" = None, name: str = "") -> None:
        self.kind = kind
        self.parent = parent
        outer_name = parent.qualified_name if parent else ""
        self.qualified_name: str = ".".join(filter(None, [outer_name, name]))
        self.function: Scope | None = self if kind == "def" else parent and parent.function
        """The innermost `def` that this is, or is in."""
        self.deferred: bool = kind in ("def", "lambda") or bool(parent and parent.deferred)
        """Whether code here waits for a call."""


class Guard(NamedTuple):
    """Code runs only if `test` comes out as `outcome`; with no test, only if all goes well."""

    test: ast.expr | None
    outcome: bool
    outer: "Guard | None"


class Place(NamedTuple):
    scope: Scope
    guard: Guard | None = None
    nesting: int = 0
    """How many branching constructs and lambdas of the same function are around it."""

    def within(
        self, test: ast.expr | None = None, outcome: bool = True, deeper: int = 1
    ) -> "Place":
        return Place(self.scope, Guard(test, outcome, self.guard), self.nesting + deeper)


Visit: TypeAlias = tuple[Any, Place, Any]
"""A node, its place, and the visit to its parent."""

_Children: TypeAlias = Iterator[tuple[Iterable[ast.AST | None], Place]]


class Walk:
    def __init__(self, tree: ast.AST, place: Place | None = None) -> None:
        self.top = place or Place(Scope("module"))
        self.scopes: dict[ast.AST, Scope] = {}
        """The scope that each `def`, class, lambda and comprehension opens."""
        self._visits: defaultdict[type, list[Visit]] = defaultdict(list)
        self._walk(tree)
        for visits in self._visits.values():
            visits.reverse()  # The stack gave later siblings first.

    def find(self, *kinds: type[N]) -> Iterator[tuple[N, Place, Visit]]:
        """Each node of these types, with its place and the visit to its parent."""
        return chain.from_iterable([self._visits.get(kind, ()) for kind in kinds])

    def functions(self) -> Iterator[tuple[Def, Place, Visit]]:
        return chain(self.find(ast.FunctionDef), self.find(ast.AsyncFunctionDef))

    def _walk(self, tree: ast.AST) -> None:
        visits = self._visits
        stack: list[Visit] = [(tree, self.top, None)]
        while stack:
            visit = stack.pop()
            kind = type(visit[0])
            visits[kind].append(visit)
            if kind in _STRUCTURE:
                self._push_structure(visit, stack)
            elif fields := CHILD_FIELDS[kind]:
                _push_fields(visit, fields, stack)

    def _push_structure(self, visit: Visit, stack: list[Visit]) -> None:
        node, place, _ = visit
        for children, inner in _STRUCTURE[type(node)](self, node, place):
            stack += [(child, inner, visit) for child in children if child]

    def _open(self, kind: ScopeKind, node: ast.AST, place: Place) -> Scope:
        scope = self.scopes[node] = Scope(kind, place.scope, getattr(node, "name", ""))
        return scope

    def _def(self, node: Def, place: Place) -> _Children:
        yield [*node.decorator_list, *type_parameters(node), node.args, node.returns], place
        yield node.body, Place(self._open("def", node, place), place.guard)

    def _lambda(self, node: ast.Lambda, place: Place) -> _Children:
        yield [node.args], place
        yield [node.body], Place(self._open("lambda", node, place), place.guard, place.nesting + 1)

    def _class(self, node: ast.ClassDef, place: Place) -> _Children:
        yield [*node.decorator_list, *type_parameters(node), *node.bases, *node.keywords], place
        yield node.body, place._replace(scope=self._open("class", node, place))

    def _comprehension(self, node: ast.ListComp | ast.DictComp, place: Place) -> _Children:
        scope = self._open("comprehension", node, place)
        for clause in node.generators:
            yield [clause], place
            place = Place(scope, place.guard, place.nesting + 1)
            yield [clause.target, *clause.ifs], place
        yield [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt], place

    def _clause(self, node: ast.comprehension, place: Place) -> _Children:
        yield [node.iter], place

    def _if(self, node: ast.If, place: Place) -> _Children:
        yield [node.test], place
        yield node.body, place.within(node.test)
        yield node.orelse, place.within(node.test, False, deeper=0 if has_elif(node) else 1)

    def _conditional(self, node: ast.IfExp, place: Place) -> _Children:
        yield [node.test], place
        yield [node.body], place.within(node.test)
        yield [node.orelse], place.within(node.test, False)

    def _loop(self, node: ast.For | ast.While, place: Place) -> _Children:
        yield [node.test] if isinstance(node, ast.While) else [node.target, node.iter], place
        yield [*node.body, *node.orelse], place.within()

    def _try(self, node: ast.Try, place: Place) -> _Children:
        yield [*node.body, *node.handlers, *node.orelse], place.within(deeper=0)
        yield node.finalbody, place

    def _handler(self, node: ast.ExceptHandler, place: Place) -> _Children:
        yield [node.type], place
        yield node.body, place.within()

    def _match(self, node: ast.Match, place: Place) -> _Children:
        yield [node.subject], place
        yield node.cases, place.within()


def _push_fields(visit: Visit, fields: Iterable[str], stack: list[Visit]) -> None:
    node, place, _ = visit
    for field in fields:
        value = getattr(node, field)
        if type(value) is list:
            for child in filter(None, value):
                stack.append((child, place, visit))
        elif value:
            stack.append((value, place, visit))


def has_elif(node: ast.If) -> bool:
    """The tree tells `elif` from an `if` inside `else` only by its indentation."""
    return (
        len(node.orelse) == 1
        and isinstance(node.orelse[0], ast.If)
        and node.orelse[0].col_offset == node.col_offset
    )


def blocks_of(node: Any) -> list[list[Any]]:
    """The lists of statements in a compound statement; those of a `try` and `match` are clauses."""
    fields = ("body", "cases", "handlers", "orelse", "finalbody")
    return [block for field in fields if (block := getattr(node, field, None))]


def first_line(node: Any) -> int:
    """Where a statement starts, decorators included."""
    decorators = getattr(node, "decorator_list", None)
    return int((decorators[0] if decorators else node).lineno)


def type_parameters(node: ast.AST) -> list[Any]:
    return getattr(node, "type_params", [])


def dotted(node: ast.AST | None) -> str | None:
    """`a.b.c` for a chain of attributes on a plain name."""
    if type(node) is ast.Name:
        return node.id
    attributes = ""
    while isinstance(node, ast.Attribute):
        attributes = f".{node.attr}{attributes}"
        node = node.value
    return node.id + attributes if isinstance(node, ast.Name) else None


def parameters_of(function: Def) -> list[ast.arg]:
    given = function.args
    return [
        *given.posonlyargs,
        *given.args,
        *given.kwonlyargs,
        *filter(None, (given.vararg, given.kwarg)),
    ]


def decorator_name(decorator: ast.expr) -> str:
    """`cache` for `@functools.cache` and for `@cache(size)`."""
    function = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (dotted(function) or "").rpartition(".")[2]


class _ChildFields(dict[type[ast.AST], tuple[str, ...]]):
    """For each type of node, the fields that hold nodes worth a visit."""

    _PLAIN = frozenset(
        {"arg", "asname", "attr", "conversion", "ctx", "id", "is_async", "is_lazy", "kwd_attrs"}
        | {"level", "module", "names", "op", "ops", "rest", "simple", "str", "type_comment"}
        | {"type_ignores"}
    )

    def __missing__(self, kind: type[ast.AST]) -> tuple[str, ...]:
        plain = self._PLAIN if kind.__name__ == "TypeAlias" else self._PLAIN | {"name"}
        self[kind] = tuple(field for field in kind._fields if field not in plain)
        return self[kind]


CHILD_FIELDS = _ChildFields({ast.Constant: (), ast.MatchSingleton: ()})

_STRUCTURE: dict[type, Callable[[Walk, Any, Place], _Children]] = {
    **dict.fromkeys(DEFS, Walk._def),
    **dict.fromkeys(LOOPS, Walk._loop),
    **dict.fromkeys(COMPREHENSIONS, Walk._comprehension),
    **dict.fromkeys((ast.Try, ast.TryStar), Walk._try),
    ast.Lambda: Walk._lambda,
    ast.ClassDef: Walk._class,
    ast.comprehension: Walk._clause,
    ast.If: Walk._if,
    ast.IfExp: Walk._conditional,
    ast.ExceptHandler: Walk._handler,
    ast.Match: Walk._match,
}
