"""Uses of imported names, and the names that a module offers to others."""

import ast
from collections.abc import Collection, Iterator

from lintwell.core.model.versions import NO_VERSION, Versions
from lintwell.packs.python.facts import OWN_MODULE, Global, Reference
from lintwell.packs.python.readers.conditions import UNKNOWN, Conditions, is_version_flag
from lintwell.packs.python.readers.names import BUILTIN_TYPES, Names, common_origin
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.unions import Unions
from lintwell.packs.python.readers.walk import Guard, Place, Scope, Visit, Walk, dotted


def read_globals(walk: Walk, names: Names) -> Iterator[Global]:
    unions = Unions(names)
    for name in names.globals:
        bindings = names.exported(name)
        origin = common_origin({binding.origin for binding in bindings})
        yield Global(name, origin, all(map(unions.binds_a_type, bindings)))
    calls = (call.func for call, _, _ in walk.find(ast.Call))
    dynamic = any(isinstance(f, ast.Name) and f.id in ("globals", "exec") for f in calls)
    if dynamic or "__getattr__" in names.globals:
        yield Global("*", None, joins=True)


class References:
    def __init__(
        self,
        parsed: ParsedModule,
        walk: Walk,
        names: Names,
        types: TypePositions,
        own: Collection[str],
    ) -> None:
        """`own` names those of the module's definitions whose uses matter too."""
        self._own = own
        self._parsed = parsed
        self._names = names
        self._types = types
        self._walks = [walk, *types.quoted]
        self._conditions = Conditions(names, main=UNKNOWN, typing=UNKNOWN)
        self._unions = Unions(names)
        self._shadowed: dict[Scope, list[str]] = {}
        self._versions: dict[int, Versions] = {}

    def __iter__(self) -> Iterator[Reference]:
        wanted, stars = self._names.imported.union(self._own), self._names.stars
        for walk in self._walks:
            for name, place, above in walk.find(ast.Name):
                if (stars or name.id in wanted) and type(name.ctx) is ast.Load:
                    yield from self._reference(name, place, above)

    def _reference(self, node: ast.expr, place: Place, above: Visit) -> Iterator[Reference]:
        while above and type(above[0]) is ast.Attribute:
            node, _, above = above
        origin = self._names.origin(node, place) or self._own_origin(node, place)
        if not origin:
            return
        usage = self._types.usage.get(node, "value")
        operands, hashed = None, False
        if above and type(above[0]) is ast.Subscript and above[0].value is node:
            operands = self._unions.operands(above[0], place, evaluated=usage != "annotation")
            hashed = _has_argument_list(above[0]) and _is_in_subscript(above[2])
        yield Reference(
            origin,
            node.lineno,
            self._parsed.column(node),
            usage,
            self._versions_at(place),
            self._shadowed_in(place.scope),
            operands,
            hashed,
        )

    def _own_origin(self, node: ast.expr, place: Place) -> str | None:
        name = dotted(node) or ""
        head = name.partition(".")[0]
        bindings = self._names.bindings(head, place, node.lineno) if head in self._own else []
        is_global = len(bindings) == 1 and not bindings[0].place.scope.parent
        return OWN_MODULE + name if is_global else None

    def _versions_at(self, place: Place) -> Versions:
        key = id(place.guard)
        if key not in self._versions:
            unclear = any(
                self._is_unclear_version_test(test, place) for test in _tests(place.guard)
            )
            self._versions[key] = NO_VERSION if unclear else self._conditions.versions(place)
        return self._versions[key]

    def _is_unclear_version_test(self, test: ast.expr, place: Place) -> bool:
        match test:
            case ast.UnaryOp(operand=subject) | ast.Compare(left=subject) | subject:
                flagged = is_version_flag(subject)
        return flagged and self._conditions.judge(test, place) == UNKNOWN

    def _shadowed_in(self, scope: Scope) -> list[str]:
        if scope not in self._shadowed:
            self._shadowed[scope] = sorted(
                name
                for visible in self._names.visible(scope)
                for name in self._names.bound_in(visible)
                if name in BUILTIN_TYPES
            )
        return self._shadowed[scope]


def _tests(guard: Guard | None) -> Iterator[ast.expr]:
    while guard:
        if guard.test:
            yield guard.test
        guard = guard.outer


def _has_argument_list(subscript: ast.Subscript) -> bool:
    items = subscript.slice
    return isinstance(items, ast.Tuple) and any(isinstance(item, ast.List) for item in items.elts)


def _is_in_subscript(above: Visit) -> bool:
    if above and isinstance(above[0], ast.Tuple):
        above = above[2]
    return bool(above) and isinstance(above[0], ast.Subscript)
