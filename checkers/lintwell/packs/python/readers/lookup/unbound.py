"""Finds the names that a module reads while it loads, before any statement has bound them."""

import ast
from collections.abc import Iterator, Sequence

from lintwell.core.model.versions import NO_VERSION, Version, Versions
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import
from lintwell.packs.python.lookup.facts import Absence, UnboundRead
from lintwell.packs.python.readers.guards import Guards, enclosing
from lintwell.packs.python.readers.lookup.bindings import LiveBindings
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import DEFS, LOOPS, NodeSite, Visit, Walk

_ALWAYS_BOUND = (
    standard.builtins()
    | standard.MODULE_ATTRIBUTES
    | {"__build_class__", "__debug__", "__import__", "__module__", "__qualname__", "WindowsError"}
)
_LAZY_ANNOTATIONS = Version(3, 14).and_later
_BIND_AT_THEIR_END = (ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom, ast.ClassDef, *DEFS)
_EVALUATED_LATER = ("TypeAlias", "TypeVar", "TypeVarTuple", "ParamSpec")

_Ancestors = Sequence[tuple[ast.AST, ast.AST]]
"""Each node around a name, as a pair of the child and its parent."""


class UnboundReads:
    def __init__(
        self,
        parsed: ParsedModule,
        walk: Walk,
        names: NameResolver,
        guards: Guards,
        live: LiveBindings,
        imports: Sequence[Import],
    ) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._guards = guards
        self._live = live
        self._stars = [s for s in imports if "*" in s.names and s.timing == "import"]

    def __iter__(self) -> Iterator[UnboundRead]:
        for node, site, parent_visit in self._walk.find(ast.Name):
            if site.scope.deferred or node.id in _ALWAYS_BOUND:
                continue
            if type(node.ctx) is ast.Store and type(parent_visit[0]) is not ast.AugAssign:
                continue
            if self._is_plainly_bound(node) or _is_mangled(node, site):
                continue
            if read := self._check(node, site, parent_visit):
                yield read

    def _is_plainly_bound(self, node: ast.Name) -> bool:
        """The quick answer for most names: one earlier import or definition, never deleted."""
        match self._names.globals.get(node.id):
            case [first, *_] if not first.site.guard and node.id not in self._live.deletions:
                is_plain = isinstance(first.node, _BIND_AT_THEIR_END)
                has_value = type(first.node) is not ast.AnnAssign or bool(first.value)
                return is_plain and has_value and first.line < node.lineno
        return False

    def _check(self, node: ast.Name, site: NodeSite, parent_visit: Visit) -> UnboundRead | None:
        scopes = site.scope.visible
        bindings = [b for scope in scopes for b in self._names.bound_in(scope).get(node.id, ())]
        ancestors = [(child, parent) for child, parent, _ in enclosing(node, parent_visit)]
        earlier = [binding for binding in bindings if _may_precede(binding, node, ancestors)]
        bound_on = self._live.versions(node.id, earlier, node.lineno)
        versions = self._versions_that_read(site, ancestors) & ~bound_on
        if not versions:
            return None
        is_conditional = self._guards.is_conditional(node, parent_visit)
        is_expected = self._guards.readiness(node, parent_visit, ["NameError"]) != "none"
        if (is_conditional and bound_on) or is_expected:
            return None
        return UnboundRead(
            node.id,
            node.lineno,
            self._parsed.column(node),
            versions,
            "version" if bound_on else self._absence(node, bindings, earlier),
            [star.module for star in self._stars if star.line <= node.lineno],
            is_conditional,
        )

    def _versions_that_read(self, site: NodeSite, ancestors: _Ancestors) -> Versions:
        versions = self._guards.on_import.versions(site)
        if any(_is_evaluated_later(*pair) for pair in ancestors):
            return NO_VERSION
        if any(_is_annotation(*pair) for pair in ancestors):
            return (
                NO_VERSION if self._names.postpones_annotations else versions & ~_LAZY_ANNOTATIONS
            )
        return versions

    def _absence(self, node: ast.Name, bindings: list[Binding], earlier: list[Binding]) -> Absence:
        if earlier:
            return self._live.absence(node.id, earlier[-1], node.lineno) or "never"
        is_bound_later = any(not isinstance(b.node, ast.AugAssign) for b in bindings)
        return "later" if is_bound_later else "never"


def _may_precede(binding: Binding, read: ast.Name, ancestors: _Ancestors) -> bool:
    node, scope = binding.node, binding.site.scope
    if scope.deferred or scope.kind == "comprehension":
        return True
    if not isinstance(node, _BIND_AT_THEIR_END):
        is_before = getattr(node, "lineno", 0) <= read.lineno or isinstance(node, ast.NamedExpr)
        if is_before:
            return not isinstance(node, ast.AugAssign)
    elif (binding.line, node.end_col_offset) <= (read.lineno, read.col_offset):
        return True
    loop_ends = [parent.end_lineno or 0 for _, parent in ancestors if isinstance(parent, LOOPS)]
    return binding.line <= max(loop_ends, default=0)


def _is_mangled(node: ast.Name, site: NodeSite) -> bool:
    """Whether Python looks for it under another name, as it does for `__x` in a class."""
    return bool(site.scope.parent) and node.id.startswith("__") and not node.id.endswith("__")


def _is_annotation(child: ast.AST, parent: ast.AST) -> bool:
    return child in (getattr(parent, "annotation", None), getattr(parent, "returns", None))


def _is_evaluated_later(child: ast.AST, parent: ast.AST) -> bool:
    if isinstance(parent, ast.GeneratorExp):
        return child is not parent.generators[0]
    return type(parent).__name__ in _EVALUATED_LATER
