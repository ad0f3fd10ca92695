"""Finds a module's references (its uses of imported names) and the globals that it offers."""

import ast
from collections.abc import Collection, Iterator, Sequence

from lintwell.core.model.versions import NO_VERSION, Versions
from lintwell.packs.python.facts import OWN_MODULE, Global, Reference, UsedName
from lintwell.packs.python.readers.conditions import UNKNOWN, Conditions, is_version_flag
from lintwell.packs.python.readers.names import BUILTIN_TYPES, NameResolver, common_origin
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.unions import UnionChecker
from lintwell.packs.python.readers.walk import NodeSite, Scope, Visit, Walk, dotted, guard_tests


def read_globals(walk: Walk, names: NameResolver) -> Iterator[Global]:
    unions = UnionChecker(names)
    for name in names.globals:
        bindings = names.final_bindings(name)
        origin = common_origin({binding.origin for binding in bindings})
        if origin:
            yield Global(name, origin, "yes")
        else:
            yield Global(name, None, *unions.describe_global(name))
    callees = {getattr(call.func, "id", None) for call, _, _ in walk.find(ast.Call)}
    if "globals" in callees or "exec" in callees or "__getattr__" in names.globals:
        yield Global("*", None, is_type="yes")


def used_names(references: Sequence[Reference]) -> list[UsedName]:
    types = {reference.name for reference in references if reference.usage != "value"}
    names = dict.fromkeys(reference.name for reference in references)
    return [UsedName(name, name in types) for name in names]


class References:
    def __init__(
        self,
        parsed: ParsedModule,
        walk: Walk,
        names: NameResolver,
        types: TypePositions,
        deprecated: Collection[str],
    ) -> None:
        """Uses of the module's own `deprecated` globals count as references too."""
        self._deprecated = deprecated
        self._parsed = parsed
        self._names = names
        self._types = types
        self._walks = [walk, *types.quoted]
        self._conditions = Conditions(names, main=UNKNOWN, typing=UNKNOWN)
        self._unions = UnionChecker(names)
        self._shadowed_by_scope: dict[Scope, list[str]] = {}
        self._version_cache: dict[int, Versions] = {}

    def __iter__(self) -> Iterator[Reference]:
        wanted_names = self._names.imported.union(self._deprecated)
        has_star_import = bool(self._names.star_imports)
        for walk in self._walks:
            for name, site, parent_visit in walk.find(ast.Name):
                if (has_star_import or name.id in wanted_names) and type(name.ctx) is ast.Load:
                    yield from self._resolve(name, site, parent_visit)

    def _resolve(self, node: ast.expr, site: NodeSite, parent_visit: Visit) -> Iterator[Reference]:
        while parent_visit and type(parent_visit[0]) is ast.Attribute:
            node, _, parent_visit = parent_visit
        origin = self._names.origin(node, site) or self._deprecated_origin(node, site)
        if not origin:
            return
        usage = self._types.usage.get(node, "value")
        is_hashed = is_union = False
        parent = parent_visit[0] if parent_visit else None
        if type(parent) is ast.Subscript and parent.value is node:
            is_union = self._unions.is_union(parent, site)
            is_hashed = _has_argument_list(parent) and _is_in_subscript(parent_visit[2])
        required_types: list[str] | None = []
        if usage != "value":
            may_be_evaluated = node not in self._types.never_evaluated
            required_types = self._unions.required_types(node, site, parent_visit, may_be_evaluated)
        yield Reference(
            origin,
            node.lineno,
            self._parsed.column(node),
            usage,
            self._python_versions(site),
            self._shadowed_builtins(site.scope),
            required_types,
            is_hashed,
            is_union,
            type(parent) is ast.Call and parent.func is node,
        )

    def _deprecated_origin(self, node: ast.expr, site: NodeSite) -> str | None:
        name = dotted(node) or ""
        head = name.partition(".")[0]
        if head not in self._deprecated:
            return None
        bindings = self._names.bindings(head, site, node.lineno)
        is_global = len(bindings) == 1 and not bindings[0].site.scope.parent
        return OWN_MODULE + name if is_global else None

    def _python_versions(self, site: NodeSite) -> Versions:
        key = id(site.guard)
        if key not in self._version_cache:
            tests = guard_tests(site.guard)
            is_unclear = any(self._is_unclear_version_test(test, site) for test in tests)
            self._version_cache[key] = NO_VERSION if is_unclear else self._conditions.versions(site)
        return self._version_cache[key]

    def _is_unclear_version_test(self, test: ast.expr, site: NodeSite) -> bool:
        match test:
            case ast.UnaryOp(operand=subject) | ast.Compare(left=subject) | subject:
                is_flag = is_version_flag(subject)
        return is_flag and self._conditions.evaluate(test, site) == UNKNOWN

    def _shadowed_builtins(self, scope: Scope) -> list[str]:
        if scope not in self._shadowed_by_scope:
            shadowed: list[str] = []
            for visible in scope.visible:
                shadowed += BUILTIN_TYPES.intersection(self._names.bound_in(visible))
            self._shadowed_by_scope[scope] = sorted(shadowed)
        return self._shadowed_by_scope[scope]


def _has_argument_list(subscript: ast.Subscript) -> bool:
    items = subscript.slice
    return isinstance(items, ast.Tuple) and any(isinstance(item, ast.List) for item in items.elts)


def _is_in_subscript(visit: Visit) -> bool:
    if visit and isinstance(visit[0], ast.Tuple):
        visit = visit[2]
    return bool(visit) and isinstance(visit[0], ast.Subscript)
