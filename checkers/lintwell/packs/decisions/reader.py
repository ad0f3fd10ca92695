"""Finds a module's business rules: statements that validate, calculate or change a state."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.model.facts import Facts
from lintwell.packs.decisions.code_paths import CodePath, walk_statements
from lintwell.packs.decisions.facts import BusinessRule, Constant
from lintwell.packs.decisions.phrases import (
    as_code,
    describe_test,
    is_setup_check,
    is_type_check,
    message_in,
)
from lintwell.packs.decisions.responses import describe_rejection
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule, parse
from lintwell.packs.python.readers.walk import Def, NodeSite, Walk, decorator_name, dotted

# These exceptions report a bug or a broken set-up, not a breach of a business rule.
_BUG_ERROR = re.compile(
    r"(?:Assertion|Attribute|Import|Index|Key|Lookup|NotImplemented|OS|Runtime|Syntax|Type)Error"
    r"|ImproperlyConfigured|Stop\w*Iteration|SystemExit|MiddlewareNotUsed"
    r"|.*(?:Syntax|Command|NotFound|Config|Configuration|Environment)Error"
)
_PERMISSION_FUNCTION = re.compile(
    r"_*(?:can|may|is_\w*(?:valid|allowed|permitted|eligible|available)|has_\w*perm|validate|allows?)(?:_|\b)\w*"
)
_MONEY_WORD = re.compile(
    r"(?i)(?:\b|_)(?:amount|balance|charge|commission|cost|discount|fee|interest|margin|percent\w*|price"
    r"|rate|refund|salary|shipping|subtotal|tax|vat)s?(?:\b|_)"
)
_STATE_NAME = re.compile(r"(?:\w+_)?(?:status|state|stage|phase)")
_CONSTANT_NAME = re.compile(r"_?[A-Z][A-Z\d_]+")
_INTRICATE_NODES = (ast.Lambda, ast.NamedExpr, ast.comprehension, ast.Await, ast.Yield)
_SCALING_OPERATORS = (ast.Mult, ast.Div, ast.FloorDiv)
_ORDERING_OPERATORS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_THRESHOLD_VALUE = re.compile(r"(?:^|\.)[A-Z][A-Z\d_]+$|^(?:\w+\(')?(?![012](?:\.0+)?\b(?!\.))\d")
_MAX_PHRASE_LENGTH, _MAX_GIVEN_PHRASES, _MAX_QUOTE_LINES = 240, 5, 8


def read_decisions(content: bytes) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = NameResolver(walk)
    rules: list[BusinessRule] = []
    try:
        for function, _, _ in walk.functions():
            rules += _FunctionReader(function, walk, names, parsed).rules()
    except RecursionError:  # The code is hundreds of branches deep, which no rule could state.
        rules = []
    rules.sort(key=lambda rule: rule.line)
    return {BusinessRule: rules, Constant: list(_defined_constants(walk, names))}


class _FunctionReader:
    def __init__(
        self, function: Def, walk: Walk, names: NameResolver, parsed: ParsedModule
    ) -> None:
        self._function = function
        self._names = names
        self._parsed = parsed
        self._site = NodeSite(walk.scopes[function])
        self._qualified_name = self._site.scope.qualified_name
        self._class_name = self._qualified_name.rpartition(".")[0]

    def rules(self) -> Iterator[BusinessRule]:
        for statement, path in walk_statements(self._function.body, CodePath()):
            if then := self._describe_validation(statement, path):
                yield self._make_rule("validation", statement, path, then)
            elif then := self._describe_transition(statement):
                yield self._make_rule("transition", statement, path, then)
            elif then := _describe_calculation(statement, path, self._function.name):
                yield self._make_rule("calculation", statement, path, then)

    def _describe_validation(self, statement: ast.stmt, path: CodePath) -> str | None:
        if not path.tests or is_type_check(path.tests[-1][0]) or is_setup_check(path.tests[-1][0]):
            return None
        match statement:
            case ast.Raise(ast.expr() as error) if not _BUG_ERROR.fullmatch(decorator_name(error)):
                return f"it raises {as_code(error.func if isinstance(error, ast.Call) else error)}"
            case ast.Return(ast.Tuple([ast.Constant(False), _])):
                return "it returns `False`"
            case ast.Return(ast.Constant(False)):
                is_permission_check = _PERMISSION_FUNCTION.fullmatch(self._function.name)
                return "it returns `False`" if is_permission_check else None
            case ast.Return(ast.expr() as value):
                return describe_rejection(value)
            case ast.Expr(ast.Call(called)) if decorator_name(called) in ("abort", "add_error"):
                return f"it calls {as_code(called)}"
        return None

    def _describe_transition(self, statement: ast.stmt) -> str | None:
        match statement:
            case ast.Assign([ast.Attribute(_, field) as target], value) if _is_state_value(value):
                is_initial = self._function.name in ("__init__", "__setstate__")
                if _STATE_NAME.fullmatch(field) and not is_initial:
                    return f"{as_code(target)} becomes {as_code(value)}"
            case ast.Expr(ast.Call(ast.Attribute(_, method), [_, *_]) as call):
                if method in ("set_status", "set_state", "transition_to"):
                    return f"it calls {as_code(call)}"
        return None

    def _make_rule(self, kind: Any, statement: ast.stmt, path: CodePath, then: str) -> BusinessRule:
        tests = list(path.tests)
        when = path.try_outcome or f"`{self._function.name}` gets this far"
        nodes: list[ast.AST] = []
        first_line = statement.lineno
        if tests and not path.try_outcome:  # The innermost test is the trigger.
            trigger, holds = tests.pop()
            when = describe_test(trigger, holds)
            nodes += ast.walk(trigger)
            if holds and statement.lineno - self._line_of_if(trigger) < _MAX_QUOTE_LINES:
                first_line = self._line_of_if(trigger)
        if kind != "validation":
            nodes += ast.walk(statement)
        given = [*path.context, *(describe_test(*test, is_nested=True) for test in tests)]
        quoted_lines = self._parsed.lines[first_line - 1 : statement.end_lineno]
        return BusinessRule(
            kind,
            self._qualified_name,
            first_line if kind == "validation" else statement.lineno,
            "\n".join(quoted_lines[: 2 * _MAX_QUOTE_LINES]),
            given,
            when,
            then,
            self._error_message(statement) if kind == "validation" else "",
            self._used_objects(nodes),
            sorted(set(self._used_constants(nodes))),
            uses_locals=any(map(self._is_computed_local, nodes)),
            doubt=_reason_to_doubt(kind, path, nodes, [when, then], given),
        )

    def _line_of_if(self, test: ast.expr) -> int:
        is_bracketed = self._parsed.lines[test.lineno - 2].strip() in ("if (", "elif (")
        return test.lineno - 1 if is_bracketed else test.lineno

    def _error_message(self, statement: ast.stmt) -> str:
        """Return the message in the statement, or in a variable of it that has only one value."""
        candidates: list[ast.AST] = [statement]
        for node in ast.walk(statement):
            if isinstance(node, ast.Name):
                bindings = self._names.bound_in(self._site.scope).get(node.id, ())
                if len(bindings) == 1 and bindings[0].value:
                    candidates.append(bindings[0].value)
        return next(filter(None, map(message_in, candidates)), "")

    def _used_objects(self, nodes: Sequence[ast.AST]) -> list[str]:
        """Return the names of the objects whose attributes are used, except imported ones."""
        names = set()
        for node in nodes:
            name = dotted(node.value) if isinstance(node, ast.Attribute) else None
            if name and name.partition(".")[0] not in self._names.imported:
                is_self = name in ("self", "cls")
                names.add(self._class_name if is_self else name.removeprefix("self."))
        return sorted(names - {""})

    def _used_constants(self, nodes: Sequence[ast.AST]) -> Iterator[tuple[str, str]]:
        for node in nodes:
            written = dotted(node) or ""
            if isinstance(node, ast.expr) and _CONSTANT_NAME.fullmatch(written.rpartition(".")[2]):
                qualified = re.sub(r"^(?:self|cls)(?=\.)", self._class_name, written)
                yield written, self._names.origin(node, self._site) or OWN_MODULE + qualified

    def _is_computed_local(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            return False
        bindings = self._names.bound_in(self._site.scope).get(node.id, ())
        return any(b.line < node.lineno and not isinstance(b.node, ast.arg) for b in bindings)


def _describe_calculation(statement: ast.stmt, path: CodePath, function: str) -> str | None:
    match statement:
        case ast.Return(ast.expr() as value):
            then = f"it returns {as_code(value)}"
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            then = f"{as_code(target)} becomes {as_code(value)}"
        case ast.AugAssign(target, operator, value):
            value = ast.BinOp(target, operator, value)
            then = f"{as_code(target)} becomes {as_code(value)}"
        case _:
            return None
    scales = any(_is_scaling(node) for node in ast.walk(value))
    has_threshold = bool(path.tests) and _is_threshold(path.tests[-1][0])
    subject = ast.unparse(statement)
    if has_threshold:
        subject += f" {ast.unparse(path.tests[-1][0])}"
    if isinstance(statement, ast.Return):
        subject += f" {function}"
    return then if (scales or has_threshold) and _MONEY_WORD.search(subject) else None


def _is_scaling(node: ast.AST) -> bool:
    """Whether the node multiplies or divides numbers, and does not repeat a sequence."""
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, _SCALING_OPERATORS):
        return False
    sides = (node.left, node.right)
    return not any(_is_string(side) or isinstance(side, ast.List | ast.Tuple) for side in sides)


def _is_threshold(test: ast.expr) -> bool:
    """Whether a test compares sizes with a named constant, or a number other than 0, 1 or 2."""
    for node in ast.walk(test):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], _ORDERING_OPERATORS):
            sides = (node.left, *node.comparators)
            if any(_THRESHOLD_VALUE.search(ast.unparse(side)) for side in sides):
                return True
    return False


def _is_state_value(value: ast.expr) -> bool:
    name = (dotted(value) or "").rpartition(".")[2]
    return _is_string(value) or bool(_CONSTANT_NAME.fullmatch(name) or _STATE_NAME.fullmatch(name))


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _reason_to_doubt(
    kind: str, path: CodePath, nodes: list[ast.AST], phrases: list[str], given: list[str]
) -> str:
    when, then = phrases
    if kind == "validation" and path.may_be_caught and "raises" in then:
        return "a handler in the same function may catch it"
    if path.is_incomplete or len(given) > _MAX_GIVEN_PHRASES:
        return "more decides whether it is reached than a card can say"
    is_long = max(len(when), len(then)) > _MAX_PHRASE_LENGTH
    if is_long or any(isinstance(node, _INTRICATE_NODES) for node in nodes):
        return "it is too intricate to put in words"
    return ""


def _defined_constants(walk: Walk, names: NameResolver) -> Iterator[Constant]:
    for node, site, _ in walk.find(ast.Assign, ast.AnnAssign):
        scope = site.scope
        if scope.kind not in ("module", "class") or site.guard:
            continue
        for name, value in _assignments(node):
            is_once = len(names.bound_in(scope).get(name, ())) == 1
            if is_once and _CONSTANT_NAME.fullmatch(name) and len(text := ast.unparse(value)) <= 80:
                yield Constant(f"{scope.qualified_name}.{name}".lstrip("."), text)


def _assignments(node: ast.AST) -> list[tuple[str, ast.expr]]:
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
            return [(name, value)]
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return [(dotted(t) or "", value) for t, value in zip(targets, values, strict=True)]
    return []
