"""The single walk over a file's syntax tree.

It records each node's site (its scope and conditions) and indexes the nodes by type, so a reader
sees only those it needs. It keeps its own stack, since real code nests deeper than Python recurses,
and it never writes to a node.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from lintwell.packs.python.readers.nodes import NEWER_FIELDS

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
        outer_function = parent.function if parent else None
        self.function: Scope | None = self if kind == "def" else outer_function
        """The innermost `def` scope, which may be this one."""
        self.deferred: bool = kind in ("def", "lambda") or bool(parent and parent.deferred)
        """Whether code here runs only when a function is called."""
        outer_scopes = parent.visible if parent else ()
        self.visible: tuple[Scope, ...] = (self, *(s for s in outer_scopes if s.kind != "class"))
        """The scopes that are searched for a name. A class is hidden from the scopes inside it."""


class Guard(NamedTuple):
    """A condition on running code: `test` gives `outcome`. With no test, the code may not run."""

    test: ast.expr | None
    outcome: bool
    outer: "Guard | None"


class NodeSite(NamedTuple):
    """Where a node is: its scope, and the conditions under which it runs."""

    scope: Scope
    guard: Guard | None = None
    nesting: int = 0
    """The number of branches and lambdas around the node, within its function."""

    def within(
        self, test: ast.expr | None = None, outcome: bool = True, extra_nesting: int = 1
    ) -> "NodeSite":
        """Return the site of a branch here that runs if `test` gives `outcome`."""
        return NodeSite(self.scope, Guard(test, outcome, self.guard), self.nesting + extra_nesting)


Visit: TypeAlias = tuple[Any, NodeSite, Any]
"""A node, its site, and the visit to its parent."""

_Children: TypeAlias = Iterator[tuple[Iterable[ast.AST | None], NodeSite]]


class Walk:
    def __init__(self, tree: ast.AST, site: NodeSite | None = None) -> None:
        self.module_site = site or NodeSite(Scope("module"))
        self.scopes: dict[ast.AST, Scope] = {}
        """The scope that each `def`, class, lambda and comprehension opens."""
        self._visits: defaultdict[type, list[Visit]] = defaultdict(list)
        self._walk(tree)
        for visits in self._visits.values():
            visits.reverse()  # The stack gave later siblings first.

    def find(self, *kinds: type[N]) -> Iterator[tuple[N, NodeSite, Visit]]:
        """Yield each node of these types, with its site and the visit to its parent."""
        return chain.from_iterable(map(self._visits.__getitem__, kinds))

    def functions(self) -> Iterator[tuple[Def, NodeSite, Visit]]:
        return chain(self.find(ast.FunctionDef), self.find(ast.AsyncFunctionDef))

    def _walk(self, tree: ast.AST) -> None:
        visits = self._visits
        stack: list[Visit] = [(tree, self.module_site, None)]
        while stack:
            visit = stack.pop()
            node, site, _ = visit
            kind = type(node)
            visits[kind].append(visit)
            # Most nodes are of the first four kinds, which need no search of their fields.
            if kind is ast.Name or kind is ast.Constant:
                continue
            if kind is ast.Attribute or kind is ast.keyword:
                stack.append((node.value, site, visit))
            elif kind in _CHILD_FINDERS:
                self._push_with_new_sites(visit, stack)
            elif fields := CHILD_FIELDS[kind]:
                _push_fields(visit, fields, stack)

    def _push_with_new_sites(self, visit: Visit, stack: list[Visit]) -> None:
        node, site, _ = visit
        for children, inner in _CHILD_FINDERS[type(node)](self, node, site):
            stack += [(child, inner, visit) for child in children if child]

    def _new_scope(self, kind: ScopeKind, node: ast.AST, site: NodeSite) -> Scope:
        scope = self.scopes[node] = Scope(kind, site.scope, getattr(node, "name", ""))
        return scope

    def _def_children(self, node: Def, site: NodeSite) -> _Children:
        yield [*node.decorator_list, *type_parameters(node), node.args, node.returns], site
        yield node.body, NodeSite(self._new_scope("def", node, site), site.guard)

    def _lambda_children(self, node: ast.Lambda, site: NodeSite) -> _Children:
        yield [node.args], site
        scope = self._new_scope("lambda", node, site)
        yield [node.body], NodeSite(scope, site.guard, site.nesting + 1)

    def _class_children(self, node: ast.ClassDef, site: NodeSite) -> _Children:
        yield [*node.decorator_list, *type_parameters(node), *node.bases, *node.keywords], site
        yield node.body, site._replace(scope=self._new_scope("class", node, site))

    def _comp_children(self, node: ast.ListComp | ast.DictComp, site: NodeSite) -> _Children:
        scope = self._new_scope("comprehension", node, site)
        for clause in node.generators:
            yield [clause], site
            site = NodeSite(scope, site.guard, site.nesting + 1)
            yield [clause.target, *clause.ifs], site
        yield [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt], site

    def _clause_children(self, node: ast.comprehension, site: NodeSite) -> _Children:
        yield [node.iter], site

    def _if_children(self, node: ast.If, site: NodeSite) -> _Children:
        yield [node.test], site
        yield node.body, site.within(node.test)
        yield node.orelse, site.within(node.test, False, extra_nesting=0 if has_elif(node) else 1)

    def _if_exp_children(self, node: ast.IfExp, site: NodeSite) -> _Children:
        yield [node.test], site
        yield [node.body], site.within(node.test)
        yield [node.orelse], site.within(node.test, False)

    def _loop_children(self, node: ast.For | ast.While, site: NodeSite) -> _Children:
        yield [node.test] if isinstance(node, ast.While) else [node.target, node.iter], site
        yield [*node.body, *node.orelse], site.within()

    def _try_children(self, node: ast.Try, site: NodeSite) -> _Children:
        yield [*node.body, *node.handlers, *node.orelse], site.within(extra_nesting=0)
        yield node.finalbody, site

    def _handler_children(self, node: ast.ExceptHandler, site: NodeSite) -> _Children:
        yield [node.type], site
        yield node.body, site.within()

    def _match_children(self, node: ast.Match, site: NodeSite) -> _Children:
        yield [node.subject], site
        yield node.cases, site.within()


def _push_fields(visit: Visit, fields: Iterable[str], stack: list[Visit]) -> None:
    node, site, _ = visit
    for field in fields:
        value = getattr(node, field, None)
        if type(value) is list:
            for child in filter(None, value):
                stack.append((child, site, visit))
        elif value:
            stack.append((value, site, visit))


def nodes_in(root: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but several times as fast. It leaves out operators and contexts."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        for field in CHILD_FIELDS[type(node)]:
            value = getattr(node, field, None)
            if type(value) is list:
                pending += filter(None, value)
            elif value:
                pending.append(value)


def children_of(node: ast.AST) -> list[ast.AST]:
    """Like `ast.iter_child_nodes`, but faster. It leaves out operators and contexts."""
    children: list[ast.AST] = []
    for field in CHILD_FIELDS[type(node)]:
        value = getattr(node, field, None)
        if type(value) is list:
            children += filter(None, value)
        elif value:
            children.append(value)
    return children


def has_elif(node: ast.If) -> bool:
    """Whether an `elif` follows. Only indentation tells that from an `if` inside `else`."""
    return (
        len(node.orelse) == 1
        and isinstance(node.orelse[0], ast.If)
        and node.orelse[0].col_offset == node.col_offset
    )


def blocks_of(node: Any) -> list[list[Any]]:
    """Return the lists of statements, `except` clauses or cases in a compound statement."""
    fields = ("body", "cases", "handlers", "orelse", "finalbody")
    return [block for field in fields if (block := getattr(node, field, None))]


def first_line(node: Any) -> int:
    """Return the first line of a statement, or of its decorators."""
    decorators = getattr(node, "decorator_list", None)
    return int((decorators[0] if decorators else node).lineno)


def type_parameters(node: ast.AST) -> list[Any]:
    return getattr(node, "type_params", [])


def dotted(node: ast.AST | None) -> str | None:
    """Return `a.b.c` for a name or a chain of attributes on a name."""
    if type(node) is ast.Name:
        return node.id
    attributes = ""
    while isinstance(node, ast.Attribute):
        attributes = f".{node.attr}{attributes}"
        node = node.value
    return node.id + attributes if isinstance(node, ast.Name) else None


def parameters_of(function: Def) -> list[ast.arg]:
    args = function.args
    variadic = filter(None, (args.vararg, args.kwarg))
    return [*args.posonlyargs, *args.args, *args.kwonlyargs, *variadic]


def guard_tests(guard: Guard | None) -> Iterator[ast.expr]:
    while guard:
        if guard.test:
            yield guard.test
        guard = guard.outer


def decorator_name(decorator: ast.expr) -> str:
    """Return `cache` for both `@functools.cache` and `@cache(size)`."""
    function = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (dotted(function) or "").rpartition(".")[2]


class _ChildFields(dict[type[ast.AST], tuple[str, ...]]):
    """The names of the fields that hold child nodes, by type of node."""

    _NOT_NODES = frozenset(
        {"arg", "asname", "attr", "conversion", "ctx", "id", "is_async", "is_lazy", "kwd_attrs"}
        | {"level", "module", "names", "op", "ops", "rest", "simple", "str", "type_comment"}
        | {"type_ignores"}
    )

    def __missing__(self, kind: type[ast.AST]) -> tuple[str, ...]:
        skipped = self._NOT_NODES if kind.__name__ == "TypeAlias" else self._NOT_NODES | {"name"}
        fields = dict.fromkeys([*kind._fields, *NEWER_FIELDS.get(kind.__name__, ())])
        self[kind] = tuple(field for field in fields if field not in skipped)
        return self[kind]


CHILD_FIELDS = _ChildFields({ast.Constant: (), ast.MatchSingleton: ()})

# These nodes open a scope or a branch, so their children need sites of their own.
_CHILD_FINDERS: dict[type, Callable[[Walk, Any, NodeSite], _Children]] = {
    **dict.fromkeys(DEFS, Walk._def_children),
    **dict.fromkeys(LOOPS, Walk._loop_children),
    **dict.fromkeys(COMPREHENSIONS, Walk._comp_children),
    **dict.fromkeys((ast.Try, ast.TryStar), Walk._try_children),
    ast.Lambda: Walk._lambda_children,
    ast.ClassDef: Walk._class_children,
    ast.comprehension: Walk._clause_children,
    ast.If: Walk._if_children,
    ast.IfExp: Walk._if_exp_children,
    ast.ExceptHandler: Walk._handler_children,
    ast.Match: Walk._match_children,
}
