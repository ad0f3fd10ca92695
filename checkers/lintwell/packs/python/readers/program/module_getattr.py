"""Finds what a module's `__getattr__` imports, by interpreting it for each name that it mentions.

The result for a name is a list of steps: records of the imports and bindings that it causes.
"""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from lintwell.packs.python.readers.imports import from_module
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.literals import (
    SELF_NAME,
    LiteralEvaluator,
    Locals,
    NotLiteralError,
)
from lintwell.packs.python.readers.walk import Walk, dotted
from lintwell.packs.python.steps import RESULT, Bind, Block, ImportFrom, ImportModule

_NO_SUCH_NAME = "\1"
_MAX_CALL_DEPTH = 3


class _Imported:
    """A module or one of its members, held by a local variable in the steps."""

    def __init__(self, variable: str) -> None:
        self.variable = variable


class _ReturnedError(Exception):
    def __init__(self, value: Any) -> None:
        self.value = value


class _RaisedError(Exception):
    """The interpreted function raised."""


class ModuleGetattr:
    def __init__(
        self, function: ast.FunctionDef, parsed: ParsedModule, walk: Walk, names: NameResolver
    ) -> None:
        self._parsed = parsed
        self._names = names
        self._literals = LiteralEvaluator(walk, names)
        self._literals.call = self._run_call
        self._steps: list[Any] = []
        self._call_depth = 0
        self.steps_by_name: dict[str, Block] = {}
        self.is_complete = True
        """Whether the function raises for every name that is not in `steps_by_name`."""
        for key in (_NO_SUCH_NAME, *sorted(set(self._candidate_names(function)))):
            self._record_steps(function, key)
        self.is_complete &= self.steps_by_name.pop(_NO_SUCH_NAME, None) is None

    def _candidate_names(self, function: ast.FunctionDef) -> Iterator[str]:
        pending: list[ast.AST] = [function]
        for root in pending:
            for node in ast.walk(root):
                match node:
                    case ast.Constant(str(text)) if text.isidentifier():
                        yield text
                    case ast.Name(name):
                        pending += set(self._values_of(name)).difference(pending)

    def _values_of(self, name: str) -> Iterator[ast.expr]:
        return filter(None, (binding.value for binding in self._names.globals.get(name, ())))

    def _record_steps(self, function: ast.FunctionDef, key: str) -> None:
        self._steps, self._call_depth = [], 0
        try:
            value = self._run_function(function, [key])
        except (_RaisedError, KeyError):
            return
        except NotLiteralError:
            self.is_complete = False
            return
        variable = value.variable if isinstance(value, _Imported) else None
        self.steps_by_name[key] = [*self._steps, Bind(function.lineno, RESULT, variable)]

    def _run_function(self, function: ast.FunctionDef, arguments: Sequence[Any]) -> Any:
        parameters = [arg.arg for arg in (*function.args.posonlyargs, *function.args.args)]
        if len(parameters) != len(arguments) or self._call_depth > _MAX_CALL_DEPTH:
            raise NotLiteralError
        self._call_depth += 1
        try:
            self._run_block(function.body, dict(zip(parameters, arguments, strict=True)))
        except _ReturnedError as returned:
            return returned.value
        finally:
            self._call_depth -= 1
        return None

    def _run_block(self, statements: Sequence[ast.stmt], scope: Locals) -> None:
        for statement in statements:
            self._run_statement(statement, scope)

    def _run_statement(self, statement: ast.stmt, scope: Locals) -> None:
        match statement:
            case ast.Return(value):
                raise _ReturnedError(self._value_or_unknown(value, scope) if value else None)
            case ast.Raise():
                raise _RaisedError
            case ast.Assign(targets, value):
                result = self._value_or_unknown(value, scope)
                for target in targets:
                    self._literals.assign(target, result, scope)
            case ast.Expr(value):
                self._value_or_unknown(value, scope)
            case ast.Import() | ast.ImportFrom():
                self._run_import(statement, scope)
            case ast.Global() | ast.Pass():
                return
            case _:
                self._run_compound(statement, scope)

    def _run_compound(self, statement: ast.stmt, scope: Locals) -> None:
        match statement:
            case ast.If():
                self._run_block(self._branch_taken(statement, scope), scope)
            case ast.Match(subject, cases):
                name = self._literals.value(subject, scope)
                body = next((case.body for case in cases if _matches(case, name)), [])
                self._run_block(body, scope)
            case ast.For() if self._steps:  # It caches the module's other names.
                return
            case ast.For(target, items, body, []):
                for item in self._literals.value(items, scope):
                    self._literals.assign(target, item, scope)
                    self._run_block(body, scope)
            case ast.Try(_, [handler], _, []) if dotted(handler.type) == "KeyError":
                self._run_try(statement, scope)
            case _:
                raise NotLiteralError

    def _run_try(self, statement: ast.Try, scope: Locals) -> None:
        try:
            self._run_block(statement.body, scope)
        except KeyError:
            self._run_block(statement.handlers[0].body, scope)
        else:
            self._run_block(statement.orelse, scope)

    def _branch_taken(self, statement: ast.If, scope: Locals) -> list[ast.stmt]:
        try:
            is_true = self._literals.value(statement.test, scope)
            return statement.body if is_true else statement.orelse
        except NotLiteralError:
            if statement.orelse or any(map(self._may_import_or_raise, ast.walk(statement))):
                raise
        self.is_complete &= not any(isinstance(node, ast.Return) for node in ast.walk(statement))
        return []  # A warning, or an answer from a cache.

    def _value_or_unknown(self, node: ast.expr, scope: Locals) -> Any:
        """Evaluate an expression, tolerating an unknown value unless it may import."""
        with suppress(NotLiteralError):
            return self._literals.value(node, scope)
        if any(map(self._may_import_or_raise, ast.walk(node))):
            raise NotLiteralError
        return NotLiteralError

    def _may_import_or_raise(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.Call):
            return isinstance(node, ast.Import | ast.ImportFrom | ast.Raise)
        name = dotted(node.func) or ""
        return "import" in name or "load" in name or bool(self._global_function(name))

    def _global_function(self, name: str) -> ast.FunctionDef | None:
        match self._names.globals.get(name):
            case [[ast.FunctionDef() as function, *_]]:
                return function
        return None

    def _run_call(self, node: ast.Call, scope: Locals) -> Any:
        name = dotted(node.func) or ""
        helper = self._global_function(name)
        if not (helper or name in ("getattr", "__import__") or name.endswith("import_module")):
            return self._literals.call_builtin(node, scope)
        nodes = [*node.args, *(keyword.value for keyword in node.keywords)]
        if name == "__import__":  # With a `fromlist` and no `level`, it is `import_module`.
            has_fromlist = len(node.args) == 4 or [k.arg for k in node.keywords] == ["fromlist"]
            name = "import_module"
            nodes = nodes[:1] if has_fromlist else []
        arguments = [self._literals.value(argument, scope) for argument in nodes]
        match name, arguments:
            case "getattr", [_Imported(variable=owner), str(member)] if member.isidentifier():
                return self._add_step(Bind(node.lineno, self._next_variable(), f"{owner}.{member}"))
            case _ if helper and not node.keywords:
                return self._run_function(helper, arguments)
            case _, [str(module), *package] if name.endswith("import_module"):
                target = _module_name(module, package)
                return self._add_step(ImportModule(node.lineno, 0, target, self._next_variable()))
        raise NotLiteralError

    def _run_import(self, statement: ast.Import | ast.ImportFrom, scope: Locals) -> None:
        position = statement.lineno, self._parsed.column(statement)
        for alias in statement.names:
            variable = self._next_variable()
            if isinstance(statement, ast.ImportFrom):
                names = [(alias.name, variable)]
                self._add_step(ImportFrom(*position, from_module(statement), names))
            else:
                asname = variable if alias.asname else None
                self._add_step(ImportModule(*position, alias.name, asname, variable))
            scope[alias.asname or alias.name.partition(".")[0]] = _Imported(variable)

    def _next_variable(self) -> str:
        return f"/{len(self._steps)}"

    def _add_step(self, step: Any) -> _Imported:
        imported = _Imported(self._next_variable())
        self._steps.append(step)
        return imported


def _module_name(module: str, package: Sequence[Any]) -> str:
    anchor = package[0] if module.startswith(".") and package else ""
    name = module if anchor == SELF_NAME else f"{anchor}{module}".removeprefix(SELF_NAME)
    if SELF_NAME in name or not name or (anchor not in ("", SELF_NAME) and module.startswith("..")):
        raise NotLiteralError
    return name


def _matches(case: ast.match_case, name: str) -> bool:
    patterns = case.pattern.patterns if isinstance(case.pattern, ast.MatchOr) else [case.pattern]
    match patterns:
        case [ast.MatchAs(None)] if not case.guard:
            return True
        case _ if not case.guard and all(isinstance(p, ast.MatchValue) for p in patterns):
            return name in (getattr(getattr(p, "value", None), "value", None) for p in patterns)
    raise NotLiteralError
