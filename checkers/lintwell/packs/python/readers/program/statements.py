"""The steps that running a block of statements takes."""

import ast
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from lintwell.packs.python import steps
from lintwell.packs.python.readers.conditions import TRUE, UNKNOWN, Conditions
from lintwell.packs.python.readers.imports import source_of
from lintwell.packs.python.readers.names import Binding, Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.expressions import Expressions, defaults_of, maybe
from lintwell.packs.python.readers.program.lists import list_change
from lintwell.packs.python.readers.walk import (
    DEFS,
    Def,
    Place,
    Walk,
    decorator_name,
    dotted,
    has_elif,
    parameters_of,
)
from lintwell.packs.python.steps import Arm, Bind, Branch, Handler, Try

_JUMPS = (ast.Return, ast.Break, ast.Continue)
_NEVER_SWALLOW = frozenset(
    {"Lock", "RLock", "TemporaryDirectory", "catch_warnings", "chdir", "closing", "open"}
    | {"nullcontext", "redirect_stderr", "redirect_stdout"}
)
_CACHES = ("cache", "lru_cache")


class Statements:
    def __init__(self, parsed: ParsedModule, walk: Walk, names: Names) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._conditions = Conditions(names)
        self.expressions = Expressions(parsed, names)
        self._in_settings = "INSTALLED_APPS" in names.globals
        self._jumps = 0
        self._trying = 0

    def block(self, statements: Sequence[ast.stmt], place: Place) -> list[Any]:
        certain: list[Any] = []
        doubtful: list[Any] = []
        jumps = self._jumps
        for statement in statements:
            # After a statement with a `return` somewhere in it, the rest may not be reached.
            into = certain if self._jumps == jumps else doubtful
            into += self._statement(statement, place)
            if isinstance(statement, _JUMPS):
                self._jumps += 1
                break
        return certain + (maybe(doubtful[0].line, doubtful) if doubtful else [])

    def _statement(self, statement: ast.stmt, place: Place) -> list[Any]:
        reader = _BY_TYPE.get(type(statement))
        taken = reader(self, statement, place) if reader else self._other(statement, place)
        if self._trying and not self._is_harmless(statement, place):
            # Its operands are read before it can do anything with them.
            reads = len(list(takewhile(lambda step: type(step) is steps.Read, taken)))
            taken.insert(reads, steps.Risk(statement.lineno))
        return taken

    def _is_harmless(self, statement: ast.stmt, place: Place) -> bool:
        """Whether the replay sees every way in which it can raise."""
        match statement:
            case ast.Assign(value=value) | ast.Expr(value):
                items = value.elts if isinstance(value, ast.List | ast.Tuple) else [value]
                return all(
                    isinstance(item, ast.Constant) or self.expressions.tracked(item, place)
                    for item in items
                )
            case ast.ImportFrom():  # A member may be too new, or too old.
                return source_of(statement).partition(".")[0] not in sys.stdlib_module_names
        return isinstance(
            statement, (ast.Import, ast.Pass, ast.Delete, ast.Try, *DEFS, ast.ClassDef)
        )

    def _evaluate(self, nodes: Iterable[ast.AST | None], place: Place) -> list[Any]:
        return [step for node in nodes for step in self.expressions.steps(node, place)]

    def _annotations(self, nodes: Iterable[ast.expr | None], place: Place) -> list[Any]:
        if self._names.postpones_annotations:
            return []
        return [s for node in nodes for s in self.expressions.steps(node, place, annotation=True)]

    def _other(self, statement: ast.stmt, place: Place) -> list[Any]:
        if type(statement).__name__ == "TypeAlias":  # Its value is worked out on first use.
            return self._store(next(ast.iter_child_nodes(statement)), statement, place)
        return self._evaluate(ast.iter_child_nodes(statement), place)

    def _import(self, statement: ast.Import, place: Place) -> list[Any]:
        column, variable = self._parsed.column(statement), self.expressions.variable
        return [
            steps.ImportModule(
                statement.lineno,
                column,
                alias.name,
                alias.asname and variable(alias.asname, place),
                variable(alias.name.partition(".")[0], place),
            )
            for alias in statement.names
        ]

    def _import_from(self, statement: ast.ImportFrom, place: Place) -> list[Any]:
        names = [
            (alias.name, self.expressions.variable(alias.asname or alias.name, place))
            for alias in statement.names
        ]
        column = self._parsed.column(statement)
        return [steps.ImportFrom(statement.lineno, column, source_of(statement), names)]

    def _expression(self, statement: ast.Expr, place: Place) -> list[Any]:
        evaluated = self._evaluate([statement.value], place)
        if change := list_change(statement, in_settings=self._in_settings):
            return [*evaluated, change]
        arguments = statement.value.args if isinstance(statement.value, ast.Call) else ()
        if "__name__" in map(dotted, arguments) and evaluated and type(evaluated[-1]) is steps.Call:
            is_logger = evaluated[-1].name.endswith("getLogger")
            evaluated[-1] = evaluated[-1]._replace(hands_over=not is_logger)
        return evaluated

    def _assignment(self, statement: Any, place: Place) -> list[Any]:
        updated = statement.target if isinstance(statement, ast.AugAssign) else None
        taken = self._evaluate([updated, statement.value], place)
        if not place.scope.parent and (
            change := list_change(statement, in_settings=self._in_settings)
        ):
            taken.append(change)
        elif statement.value:
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            taken += [step for target in targets for step in self._store(target, statement, place)]
        if isinstance(statement, ast.AnnAssign) and place.scope.kind != "def":
            taken += self._annotations([statement.annotation], place)
        return taken

    def _store(self, target: ast.AST | None, statement: ast.AST, place: Place) -> list[Any]:
        match target:
            case ast.Name(name):
                value = Binding(statement, place).value
                alias = self.expressions.tracked(value, place) if value else None
                return self._bind(name, statement, place, alias)
            case ast.Tuple(items) | ast.List(items):
                return [step for item in items for step in self._store(item, target, place)]
            case ast.Starred(inner):
                return self._store(inner, target, place)
            case ast.Attribute(owner, attribute) if module := self.expressions.tracked(
                owner, place
            ):
                return [steps.Write(target.lineno, module, attribute)]
        return self._evaluate([target], place)

    def _bind(self, name: str, node: Any, place: Place, value: str | None = None) -> list[Any]:
        variable = self.expressions.variable(name, place)
        if variable == name or value or name in self._names.imported:
            return [Bind(node.end_lineno, variable, value)]
        return []  # A local that never holds a module.

    def _delete(self, statement: ast.Delete, place: Place) -> list[Any]:
        targets = (
            item for target in statement.targets for item in getattr(target, "elts", [target])
        )
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        return [steps.Delete(statement.lineno, self.expressions.variable(n, place)) for n in names]

    def _def(self, node: Def, place: Place) -> list[Any]:
        arguments, parameters = node.args, parameters_of(node)
        taken = self._evaluate([*node.decorator_list, *defaults_of(arguments)], place)
        taken += self._annotations([*(p.annotation for p in parameters), node.returns], place)
        taken += self._decorate(node, place)
        if place.scope.parent:
            return taken + self._bind(node.name, node, place)
        plain = all(decorator_name(decorator) in _CACHES for decorator in node.decorator_list)
        return [*taken, steps.Define(node.lineno, node.name, plain)]

    def _class(self, node: ast.ClassDef, place: Place) -> list[Any]:
        taken = self._evaluate([*node.decorator_list, *node.bases, *node.keywords], place)
        taken += self.block(node.body, Place(self._walk.scopes[node]))
        if "global_enum" in map(decorator_name, node.decorator_list):
            taken.append(steps.Open(node.lineno))
        return taken + self._decorate(node, place) + self._bind(node.name, node, place)

    def _decorate(self, node: Def | ast.ClassDef, place: Place) -> list[Any]:
        decorators = reversed(node.decorator_list)
        return [
            call for decorator in decorators for call in self.expressions.call(decorator, place)
        ]

    def _if(self, node: ast.If, place: Place) -> list[Any]:
        chain = [node]
        while has_elif(chain[-1]):
            chain += [link for link in chain[-1].orelse if isinstance(link, ast.If)]
        arms = [self._arm(link, place) for link in chain]
        arms.append(Arm(*TRUE, (), self.block(chain[-1].orelse, place)))
        return [Branch(node.lineno, arms)] if any(arm.test or arm.body for arm in arms) else []

    def _arm(self, node: ast.If, place: Place) -> Arm:
        outcomes = self._conditions.judge(node.test, place)
        test = self._evaluate([node.test], place) if outcomes.true & outcomes.false else []
        return Arm(*outcomes, test, self.block(node.body, place) if outcomes.true else [])

    def _loop(self, node: ast.For | ast.While, place: Place) -> list[Any]:
        if isinstance(node, ast.While):
            head, body = self._evaluate([node.test], place), self.block(node.body, place)
        else:
            head = self._evaluate([node.iter], place)
            body = self._store(node.target, node.target, place) + self.block(node.body, place)
        runs = isinstance(node, ast.For) and _has_items(node.iter)
        orelse = maybe(node.lineno, self.block(node.orelse, place))
        return head + (body if runs else maybe(node.lineno, body)) + orelse

    def _match(self, node: ast.Match, place: Place) -> list[Any]:
        arms = [
            Arm(*UNKNOWN, (), self._captures(case.pattern, place) + self.block(case.body, place))
            for case in node.cases
        ]
        return [*self._evaluate([node.subject], place), Branch(node.lineno, arms)]

    def _captures(self, pattern: ast.pattern, place: Place) -> list[Any]:
        names = filter(None, (getattr(part, "name", None) for part in ast.walk(pattern)))
        return [step for name in names for step in self._bind(name, pattern, place)]

    def _try(self, node: ast.Try, place: Place) -> list[Any]:
        body = self._guarded(node.body, place)
        handlers = [Handler(_errors(h.type), self.block(h.body, place)) for h in node.handlers]
        orelse, final = self.block(node.orelse, place), self.block(node.finalbody, place)
        return [Try(node.lineno, body, handlers, orelse, final)]

    def _with(self, node: ast.With, place: Place) -> list[Any]:
        taken: list[Any] = []
        errors: list[str] = []
        for item in node.items:
            taken += self._evaluate([item.context_expr], place)
            taken += self._store(item.optional_vars, item.context_expr, place)
            errors += _swallowed_by(item.context_expr)
        if not errors:
            return taken + self.block(node.body, place)
        return [*taken, Try(node.lineno, self._guarded(node.body, place), [Handler(errors, ())])]

    def _guarded(self, body: Sequence[ast.stmt], place: Place) -> list[Any]:
        self._trying += 1
        taken = self.block(body, place)
        self._trying -= 1
        return taken

    def _raise(self, node: ast.Raise, place: Place) -> list[Any]:
        raised = node.exc.func if isinstance(node.exc, ast.Call) else node.exc
        return [steps.Raise(node.lineno, _errors(raised)[0] if raised else None)]

    def _assert(self, node: ast.Assert, place: Place) -> list[Any]:
        return self._evaluate([node.test], place)


def _errors(node: ast.expr | None) -> list[str]:
    """The names of exception classes. One that is not in CamelCase may be any, or a tuple."""
    if node is None:
        return ["BaseException"]
    items = node.elts if isinstance(node, ast.Tuple) else [node]
    names = [(dotted(item) or "?").rpartition(".")[2] for item in items]
    return [name if name[0].isupper() and not name.isupper() else "?" for name in names] or ["?"]


def _swallowed_by(manager: ast.expr) -> list[str]:
    name = dotted(manager.func) if isinstance(manager, ast.Call) else None
    if isinstance(manager, ast.Call) and name in ("suppress", "contextlib.suppress"):
        return [error for argument in manager.args for error in _errors(argument)]
    return [] if (name or "").rpartition(".")[2] in _NEVER_SWALLOW else ["?"]


def _has_items(node: ast.expr) -> bool:
    items = node.elts if isinstance(node, ast.Tuple | ast.List) else []
    return any(not isinstance(item, ast.Starred) for item in items)


_BY_TYPE: dict[type, Callable[[Statements, Any, Place], list[Any]]] = {
    **dict.fromkeys((ast.Assign, ast.AnnAssign, ast.AugAssign), Statements._assignment),
    **dict.fromkeys(DEFS, Statements._def),
    **dict.fromkeys((ast.For, ast.While), Statements._loop),
    **dict.fromkeys((ast.Try, ast.TryStar), Statements._try),
    ast.Import: Statements._import,
    ast.ImportFrom: Statements._import_from,
    ast.Expr: Statements._expression,
    ast.Delete: Statements._delete,
    ast.ClassDef: Statements._class,
    ast.If: Statements._if,
    ast.Match: Statements._match,
    ast.With: Statements._with,
    ast.Raise: Statements._raise,
    ast.Assert: Statements._assert,
}
