"""Validations, calculations and changes of state, one statement each."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.model.facts import Facts
from lintwell.packs.decisions.answers import refusal_in
from lintwell.packs.decisions.facts import Constant, Ruling
from lintwell.packs.decisions.paths import Way, statements_in
from lintwell.packs.decisions.phrases import code, condition, is_plumbing, message_in
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule, parse
from lintwell.packs.python.readers.walk import Def, Place, Walk, decorator_name, dotted

_FOR_PROGRAMMERS = re.compile(
    r"(?:Assertion|Attribute|Import|Index|Key|Lookup|NotImplemented|OS|Runtime|Syntax|Type)Error"
    r"|ImproperlyConfigured|Stop\w*Iteration|SystemExit|MiddlewareNotUsed|.*(?:Syntax|Command|NotFound)Error"
)
_ASKS = re.compile(
    r"_*(?:can|may|is_\w*(?:valid|allowed|permitted|eligible|available)|has_\w*perm|validate|allows?)(?:_|\b)\w*"
)
_AMOUNT = re.compile(
    r"(?i)(?:\b|_)(?:amount|balance|charge|commission|cost|discount|fee|interest|margin|percent\w*|price"
    r"|rate|refund|salary|shipping|subtotal|tax|vat)s?(?:\b|_)"
)
_STATE = re.compile(r"(?:\w+_)?(?:status|state|stage|phase)")
_CONSTANT = re.compile(r"_?[A-Z][A-Z\d_]+")
_INTRICATE = (ast.Lambda, ast.NamedExpr, ast.comprehension, ast.Await, ast.Yield)
_LONGEST_PHRASE, _MOST_GIVEN, _LONGEST_QUOTE = 240, 5, 8


def read_decisions(content: bytes) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = Names(walk)
    miners = (_Miner(function, walk, names, parsed) for function, _, _ in walk.functions())
    try:
        rulings = sorted((r for miner in miners for r in miner), key=lambda ruling: ruling.line)
    except RecursionError:  # Hundreds of branches deep, which no card could state.
        rulings = []
    return {Ruling: rulings, Constant: list(_constants(walk, names))}


class _Miner:
    def __init__(self, function: Def, walk: Walk, names: Names, parsed: ParsedModule) -> None:
        self._function = function
        self._names = names
        self._parsed = parsed
        self._place = Place(walk.scopes[function])
        self._name = self._place.scope.qualified_name

    def __iter__(self) -> Iterator[Ruling]:
        for statement, way in statements_in(self._function.body, Way()):
            if then := self._refusal(statement, way):
                yield self._ruling("validation", statement, way, then)
            elif then := self._transition(statement):
                yield self._ruling("transition", statement, way, then)
            elif then := _calculation(statement, way, self._function.name):
                yield self._ruling("calculation", statement, way, then)

    def _refusal(self, statement: ast.stmt, way: Way) -> str | None:
        if not way.tests or is_plumbing(way.tests[-1][0]):
            return None
        match statement:
            case ast.Raise(ast.expr() as error) if not _FOR_PROGRAMMERS.fullmatch(
                decorator_name(error)
            ):
                return f"it raises {code(error.func if isinstance(error, ast.Call) else error)}"
            case ast.Return(ast.Tuple([ast.Constant(False), _])):
                return "it returns `False`"
            case ast.Return(ast.Constant(False)) if _ASKS.fullmatch(self._function.name):
                return "it returns `False`"
            case ast.Return(ast.expr() as value):
                return refusal_in(value)
            case ast.Expr(ast.Call(called)) if decorator_name(called) in ("abort", "add_error"):
                return f"it calls {code(called)}"
        return None

    def _transition(self, statement: ast.stmt) -> str | None:
        match statement:
            case ast.Assign([ast.Attribute(_, field) as target], value) if _STATE.fullmatch(field):
                is_start = self._function.name in ("__init__", "__setstate__")
                return (
                    None
                    if is_start or not _is_state(value)
                    else f"{code(target)} becomes {code(value)}"
                )
            case ast.Expr(
                ast.Call(
                    ast.Attribute(_, "set_status" | "set_state" | "transition_to"), [_, *_]
                ) as call
            ):
                return f"it calls {code(call)}"
        return None

    def _ruling(self, kind: Any, statement: ast.stmt, way: Way, then: str) -> Ruling:
        outer, last = (way.tests, ()) if way.outcome else (way.tests[:-1], way.tests[-1:])
        given = [*way.context, *(condition(test, holds, nested=True) for test, holds in outer)]
        when = condition(*last[0]) if last else way.outcome
        when = when or f"`{self._function.name}` gets this far"
        parts: list[ast.AST] = [test for test, _ in last]
        parts += [] if kind == "validation" else [statement]
        nodes = [node for part in parts for node in ast.walk(part)]
        first = self._line_of_if(last[0][0]) if last and last[0][1] else statement.lineno
        first = first if statement.lineno - first < _LONGEST_QUOTE else statement.lineno
        return Ruling(
            kind,
            self._name,
            first if kind == "validation" else statement.lineno,
            "\n".join(self._parsed.lines[first - 1 : statement.end_lineno][: 2 * _LONGEST_QUOTE]),
            given,
            when,
            then,
            self._message(statement) if kind == "validation" else "",
            self._objects(nodes),
            sorted(set(self._constants(nodes))),
            is_plain=not any(map(self._is_worked_out, nodes)),
            doubt=_doubt(kind, way, nodes, [when, then], given),
        )

    def _line_of_if(self, test: ast.expr) -> int:
        is_bracketed = self._parsed.lines[test.lineno - 2].strip() in ("if (", "elif (")
        return test.lineno - is_bracketed

    def _message(self, statement: ast.stmt) -> str:
        """Its own, or that of a variable which it passes and which has just one value."""
        names = (node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
        bound = (self._names.bound_in(self._place.scope).get(name, ()) for name in names)
        values = (found[0].value for found in bound if len(found) == 1 and found[0].value)
        return next(filter(None, map(message_in, (statement, *values))), "")

    def _objects(self, nodes: Sequence[ast.AST]) -> list[str]:
        owner = self._name.rpartition(".")[0]
        held = (dotted(node.value) or "" for node in nodes if isinstance(node, ast.Attribute))
        own = (name for name in held if name and name.partition(".")[0] not in self._names.imported)
        return sorted(
            {owner if name in ("self", "cls") else name.removeprefix("self.") for name in own}
            - {""}
        )

    def _constants(self, nodes: Sequence[ast.AST]) -> Iterator[tuple[str, str]]:
        owner = self._name.rpartition(".")[0]
        for node in nodes:
            written = dotted(node) or ""
            if isinstance(node, ast.expr) and _CONSTANT.fullmatch(written.rpartition(".")[2]):
                own = OWN_MODULE + re.sub(r"^(?:self|cls)(?=\.)", owner, written)
                yield written, self._names.origin(node, self._place) or own

    def _is_worked_out(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            return False
        bindings = self._names.bound_in(self._place.scope).get(node.id, ())
        return any(b.line < node.lineno and not isinstance(b.node, ast.arg) for b in bindings)


def _calculation(statement: ast.stmt, way: Way, function: str) -> str | None:
    match statement:
        case ast.Return(ast.expr() as value):
            then = f"it returns {code(value)}"
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            then = f"{code(target)} becomes {code(value)}"
        case ast.AugAssign(target, operator, value):
            value = ast.BinOp(target, operator, value)
            then = f"{code(target)} becomes {code(value)}"
        case _:
            return None
    scales = any(_is_scaling(node) for node in ast.walk(value))
    is_tier = bool(way.tests) and _is_threshold(way.tests[-1][0])
    subject = f"{ast.unparse(statement)} {ast.unparse(way.tests[-1][0]) if is_tier else ''}"
    subject += f" {function}" * isinstance(statement, ast.Return)
    return then if (scales or is_tier) and _AMOUNT.search(subject) else None


def _is_scaling(node: ast.AST) -> bool:
    if not isinstance(node, ast.BinOp) or not isinstance(
        node.op, ast.Mult | ast.Div | ast.FloorDiv
    ):
        return False
    sides = (
        side.value if isinstance(side, ast.Constant) else side for side in (node.left, node.right)
    )
    return not any(isinstance(side, str | ast.List | ast.Tuple) for side in sides)


def _is_threshold(test: ast.expr) -> bool:
    """A comparison by size with a named constant, or with a number that is more than a count."""
    for node in ast.walk(test):
        if isinstance(node, ast.Compare) and isinstance(
            node.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE
        ):
            sides = [ast.unparse(side) for side in (node.left, *node.comparators)]
            if any(
                re.search(r"(?:^|\.)[A-Z][A-Z\d_]+$|^(?:\w+\(')?(?![012](?:\.0+)?\b(?!\.))\d", s)
                for s in sides
            ):
                return True
    return False


def _is_state(value: ast.expr) -> bool:
    name = (dotted(value) or "").rpartition(".")[2]
    is_text = isinstance(value, ast.Constant) and isinstance(value.value, str)
    return is_text or bool(_CONSTANT.fullmatch(name) or _STATE.fullmatch(name))


def _doubt(
    kind: str, way: Way, nodes: Sequence[ast.AST], phrases: list[str], given: list[str]
) -> str:
    if kind == "validation" and way.is_caught and "raises" in phrases[1]:
        return "a handler in the same function may catch it"
    if way.is_vague or len(given) > _MOST_GIVEN:
        return "more decides whether it is reached than a card can say"
    is_long = max(map(len, phrases)) > _LONGEST_PHRASE
    return "it is too intricate to put in words" * (
        is_long or any(isinstance(n, _INTRICATE) for n in nodes)
    )


def _constants(walk: Walk, names: Names) -> Iterator[Constant]:
    for node, place, _ in walk.find(ast.Assign, ast.AnnAssign):
        scope = place.scope
        for name, value in _assigned(node) if scope.kind in ("module", "class") else ():
            is_settled = len(names.bound_in(scope).get(name, ())) == 1 and not place.guard
            if is_settled and _CONSTANT.fullmatch(name) and len(text := ast.unparse(value)) <= 80:
                yield Constant(f"{scope.qualified_name}.{name}".lstrip("."), text)


def _assigned(node: ast.AST) -> list[tuple[str, ast.expr]]:
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
            return [(name, value)]
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return [(dotted(t) or "", value) for t, value in zip(targets, values, strict=True)]
    return []
