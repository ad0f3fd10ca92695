"""What a module's `__getattr__` plainly does: it is followed with each name in its tables."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from lintwell.packs.python.readers.imports import source_of
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.literals import OWN, Literals, NotLiteralError
from lintwell.packs.python.readers.walk import Walk, dotted
from lintwell.packs.python.steps import RESULT, Bind, Block, ImportFrom, ImportModule

_NO_SUCH_NAME = "\1"
_DEEPEST_HELPER = 3


class _Imported:
    """A module or one of its members, and the local name under which the steps hold it."""

    def __init__(self, variable: str) -> None:
        self.variable = variable


class _ReturnedError(Exception):
    def __init__(self, value: Any) -> None:
        self.value = value


class _RefusedError(Exception):
    """The function raises."""


class LazyNames:
    def __init__(
        self, function: ast.FunctionDef, parsed: ParsedModule, walk: Walk, names: Names
    ) -> None:
        self._parsed = parsed
        self._names = names
        self._literals = Literals(walk, names)
        self._literals.call = self._call
        self._steps: list[Any] = []
        self._depth = 0
        self.table: dict[str, Block] = {}
        self.is_whole = True
        """It refuses every name that is not in the table."""
        for key in (_NO_SUCH_NAME, *sorted(set(self._candidates(function)))):
            self._try(function, key)
        self.is_whole &= self.table.pop(_NO_SUCH_NAME, None) is None

    def _candidates(self, function: ast.FunctionDef) -> Iterator[str]:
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

    def _try(self, function: ast.FunctionDef, key: str) -> None:
        self._steps, self._depth = [], 0
        try:
            value = self._run(function, [key])
        except (_RefusedError, KeyError):
            return
        except NotLiteralError:
            self.is_whole = False
            return
        variable = value.variable if isinstance(value, _Imported) else None
        self.table[key] = [*self._steps, Bind(function.lineno, RESULT, variable)]

    def _run(self, function: ast.FunctionDef, arguments: Sequence[Any]) -> Any:
        parameters = [
            parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)
        ]
        if len(parameters) != len(arguments) or self._depth > _DEEPEST_HELPER:
            raise NotLiteralError
        self._depth += 1
        try:
            self._block(function.body, dict(zip(parameters, arguments, strict=True)))
        except _ReturnedError as returned:
            return returned.value
        finally:
            self._depth -= 1
        return None

    def _block(self, statements: Sequence[ast.stmt], scope: dict[str, Any]) -> None:
        for statement in statements:
            self._statement(statement, scope)

    def _statement(self, statement: ast.stmt, scope: dict[str, Any]) -> None:
        match statement:
            case ast.Return(value):
                raise _ReturnedError(value and self._perhaps(value, scope))
            case ast.Raise():
                raise _RefusedError
            case ast.Assign(targets, value):
                result = self._perhaps(value, scope)
                for target in targets:
                    self._literals.assign(target, result, scope)
            case ast.Expr(value):
                self._perhaps(value, scope)
            case ast.Import() | ast.ImportFrom():
                self._import(statement, scope)
            case ast.Global() | ast.Pass():
                return
            case _:
                self._compound(statement, scope)

    def _compound(self, statement: ast.stmt, scope: dict[str, Any]) -> None:
        match statement:
            case ast.If():
                self._block(self._chosen(statement, scope), scope)
            case ast.Match(subject, cases):
                name = self._literals.value(subject, scope)
                self._block(next((case.body for case in cases if _matches(case, name)), []), scope)
            case ast.For() if self._steps:  # It caches the module's other names.
                return
            case ast.For(target, items, body, []):
                for item in self._literals.value(items, scope):
                    self._literals.assign(target, item, scope)
                    self._block(body, scope)
            case ast.Try(body, [handler], orelse, []) if dotted(handler.type) == "KeyError":
                self._look_up(body, handler, orelse, scope)
            case _:
                raise NotLiteralError

    def _look_up(
        self,
        body: list[ast.stmt],
        handler: ast.ExceptHandler,
        orelse: list[ast.stmt],
        scope: dict[str, Any],
    ) -> None:
        try:
            self._block(body, scope)
        except KeyError:
            self._block(handler.body, scope)
        else:
            self._block(orelse, scope)

    def _chosen(self, statement: ast.If, scope: dict[str, Any]) -> list[ast.stmt]:
        try:
            return (
                statement.body if self._literals.value(statement.test, scope) else statement.orelse
            )
        except NotLiteralError:
            if statement.orelse or any(map(self._matters, ast.walk(statement))):
                raise
        self.is_whole &= not any(isinstance(node, ast.Return) for node in ast.walk(statement))
        return []  # A warning, or an answer from a cache.

    def _perhaps(self, node: ast.expr, scope: dict[str, Any]) -> Any:
        """What cannot be worked out does no harm, unless it may import."""
        with suppress(NotLiteralError):
            return self._literals.value(node, scope)
        if any(map(self._matters, ast.walk(node))):
            raise NotLiteralError
        return NotLiteralError

    def _matters(self, node: ast.AST) -> bool:
        """Whether it may import, or refuse."""
        if not isinstance(node, ast.Call):
            return isinstance(node, ast.Import | ast.ImportFrom | ast.Raise)
        name = dotted(node.func) or ""
        return "import" in name or "load" in name or bool(self._helper(name))

    def _helper(self, name: str) -> ast.FunctionDef | None:
        match self._names.globals.get(name):
            case [[ast.FunctionDef() as function, *_]]:
                return function
        return None

    def _call(self, node: ast.Call, scope: dict[str, Any]) -> Any:
        name = dotted(node.func) or ""
        helper = self._helper(name)
        if not (helper or name in ("getattr", "__import__") or name.endswith("import_module")):
            return self._literals.plain_call(node, scope)
        nodes = [*node.args, *(keyword.value for keyword in node.keywords)]
        if name == "__import__":  # With a `fromlist` and no `level`, it is `import_module`.
            has_list = len(node.args) == 4 or [k.arg for k in node.keywords] == ["fromlist"]
            name, nodes = "import_module", nodes[:has_list]
        given = [self._literals.value(argument, scope) for argument in nodes]
        match name, given:
            case "getattr", [_Imported(variable=owner), str(member)] if member.isidentifier():
                return self._add(Bind(node.lineno, self._variable(), f"{owner}.{member}"))
            case _ if helper and not node.keywords:
                return self._run(helper, given)
            case _, [str(module), *package] if name.endswith("import_module"):
                return self._add(
                    ImportModule(node.lineno, 0, _target(module, package), self._variable())
                )
        raise NotLiteralError

    def _import(self, statement: ast.Import | ast.ImportFrom, scope: dict[str, Any]) -> None:
        place = statement.lineno, self._parsed.column(statement)
        for alias in statement.names:
            variable = self._variable()
            if isinstance(statement, ast.ImportFrom):
                self._add(ImportFrom(*place, source_of(statement), [(alias.name, variable)]))
            else:
                self._add(ImportModule(*place, alias.name, alias.asname and variable, variable))
            scope[alias.asname or alias.name.partition(".")[0]] = _Imported(variable)

    def _variable(self) -> str:
        return f"/{len(self._steps)}"

    def _add(self, step: Any) -> _Imported:
        imported = _Imported(self._variable())
        self._steps.append(step)
        return imported


def _target(module: str, package: Sequence[Any]) -> str:
    anchor = package[0] if module.startswith(".") and package else ""
    name = module if anchor == OWN else f"{anchor}{module}".removeprefix(OWN)
    if OWN in name or not name or (anchor not in ("", OWN) and module.startswith("..")):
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
