"""Turns statements into steps: the imports, bindings, reads and calls that simulate an import."""

import ast
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from lintwell.packs.python import standard, steps
from lintwell.packs.python.readers.conditions import TRUE, UNKNOWN, Conditions
from lintwell.packs.python.readers.imports import from_module
from lintwell.packs.python.readers.lazy_imports import LazyImports
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.expressions import ExpressionSteps, defaults_of, maybe
from lintwell.packs.python.readers.program.string_lists import list_change
from lintwell.packs.python.readers.walk import (
    DEFS,
    Def,
    NodeSite,
    Walk,
    decorator_name,
    dotted,
    has_elif,
    parameters_of,
)
from lintwell.packs.python.steps import Arm, Bind, Branch, Handler, Try

_JUMPS = (ast.Return, ast.Break, ast.Continue)
_FULLY_MODELLED = (ast.Import, ast.Pass, ast.Delete, ast.Try, *DEFS, ast.ClassDef)
_MANAGERS_THAT_NEVER_SWALLOW = frozenset(
    {"Lock", "RLock", "TemporaryDirectory", "catch_warnings", "chdir", "closing", "open"}
    | {"nullcontext", "redirect_stderr", "redirect_stdout"}
)
_CACHE_DECORATORS = ("cache", "lru_cache")


class StatementSteps:
    def __init__(
        self, parsed: ParsedModule, walk: Walk, names: NameResolver, lazy: LazyImports
    ) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._conditions = Conditions(names)
        self.expressions = ExpressionSteps(parsed, names, lazy.bound_names)
        self._lazy = lazy
        self._is_settings = "INSTALLED_APPS" in names.globals
        self._jump_count = 0
        self._try_depth = 0

    def block(self, statements: Sequence[ast.stmt], site: NodeSite) -> list[Any]:
        certain: list[Any] = []
        uncertain: list[Any] = []
        jumps_before = self._jump_count
        for statement in statements:
            # After a statement with a `return` somewhere in it, the rest may not be reached.
            if self._jump_count == jumps_before:
                certain += self._statement(statement, site)
            else:
                uncertain += self._statement(statement, site)
            if isinstance(statement, _JUMPS):
                self._jump_count += 1
                break
        return certain + maybe(uncertain[0].line, uncertain) if uncertain else certain

    def _statement(self, statement: ast.stmt, site: NodeSite) -> list[Any]:
        builder = _STEP_BUILDERS.get(type(statement))
        block = builder(self, statement, site) if builder else self._other(statement, site)
        if self._try_depth and not self._is_fully_modelled(statement, site):
            # Its operands are read before it can do anything with them.
            read_count = len(list(takewhile(lambda step: type(step) is steps.Read, block)))
            block.insert(read_count, steps.MayRaise(statement.lineno))
        return block

    def _is_fully_modelled(self, statement: ast.stmt, site: NodeSite) -> bool:
        """Whether the steps show every way in which the statement can raise."""
        match statement:
            case ast.Assign(value=value) | ast.Expr(value):
                items = value.elts if isinstance(value, ast.List | ast.Tuple) else [value]
                return all(
                    isinstance(item, ast.Constant) or self.expressions.tracked_name(item, site)
                    for item in items
                )
            case ast.ImportFrom():  # A member may be too new, or too old.
                return from_module(statement).partition(".")[0] not in standard.modules()
        return isinstance(statement, _FULLY_MODELLED)

    def _evaluate(self, nodes: Iterable[ast.AST | None], site: NodeSite) -> list[Any]:
        return [step for node in nodes for step in self.expressions.steps(node, site)]

    def _annotations(self, nodes: Iterable[ast.expr | None], site: NodeSite) -> list[Any]:
        if self._names.postpones_annotations:
            return []
        return [s for node in nodes for s in self.expressions.steps(node, site, annotation=True)]

    def _other(self, statement: ast.stmt, site: NodeSite) -> list[Any]:
        if type(statement).__name__ == "TypeAlias":  # Its value is worked out on first use.
            return self._store(next(ast.iter_child_nodes(statement)), statement, site)
        return self._evaluate(ast.iter_child_nodes(statement), site)

    def _import(self, statement: ast.Import, site: NodeSite) -> list[Any]:
        line, column = statement.lineno, self._parsed.column(statement)
        imports = []
        for alias in statement.names:
            asname = self.expressions.variable(alias.asname, site) if alias.asname else None
            top = self.expressions.variable(alias.name.partition(".")[0], site)
            lazy_on = self._lazy.versions(statement, alias.name)
            imports.append(steps.ImportModule(line, column, alias.name, asname, top, lazy_on))
        return imports

    def _import_from(self, statement: ast.ImportFrom, site: NodeSite) -> list[Any]:
        names = [
            (alias.name, self.expressions.variable(alias.asname or alias.name, site))
            for alias in statement.names
        ]
        column, module = self._parsed.column(statement), from_module(statement)
        lazy_on = self._lazy.versions(statement, module)
        return [steps.ImportFrom(statement.lineno, column, module, names, lazy_on)]

    def _expression(self, statement: ast.Expr, site: NodeSite) -> list[Any]:
        evaluated = self._evaluate([statement.value], site)
        if change := list_change(statement, in_settings=self._is_settings):
            return [*evaluated, change]
        arguments = statement.value.args if isinstance(statement.value, ast.Call) else ()
        if "__name__" in map(dotted, arguments) and evaluated and type(evaluated[-1]) is steps.Call:
            is_logger = evaluated[-1].name.endswith("getLogger")
            evaluated[-1] = evaluated[-1]._replace(passes_module_name=not is_logger)
        return evaluated

    def _assignment(self, statement: Any, site: NodeSite) -> list[Any]:
        updated = statement.target if isinstance(statement, ast.AugAssign) else None
        block = self._evaluate([updated, statement.value], site)
        is_global = not site.scope.parent
        if is_global and (change := list_change(statement, in_settings=self._is_settings)):
            block.append(change)
        elif statement.value:
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            block += [step for target in targets for step in self._store(target, statement, site)]
        if isinstance(statement, ast.AnnAssign) and site.scope.kind != "def":
            block += self._annotations([statement.annotation], site)
        return block

    def _store(self, target: ast.AST | None, statement: ast.AST, site: NodeSite) -> list[Any]:
        match target:
            case ast.Name(name):
                value = Binding(statement, site).value
                alias = self.expressions.tracked_name(value, site) if value else None
                return self._bind(name, statement, site, alias)
            case ast.Tuple(items) | ast.List(items):
                return [step for item in items for step in self._store(item, target, site)]
            case ast.Starred(inner):
                return self._store(inner, target, site)
            case ast.Attribute(owner, attribute):
                if module := self.expressions.tracked_name(owner, site):
                    return [steps.Write(target.lineno, module, attribute)]
        return self._evaluate([target], site)

    def _bind(self, name: str, node: Any, site: NodeSite, value: str | None = None) -> list[Any]:
        variable = self.expressions.variable(name, site)
        if variable == name or value or name in self._names.imported:
            return [Bind(node.end_lineno, variable, value)]
        return []  # A local that never holds a module.

    def _delete(self, statement: ast.Delete, site: NodeSite) -> list[Any]:
        targets: list[ast.expr] = []
        for target in statement.targets:
            targets += getattr(target, "elts", [target])
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        return [steps.Delete(statement.lineno, self.expressions.variable(n, site)) for n in names]

    def _def(self, node: Def, site: NodeSite) -> list[Any]:
        arguments, parameters = node.args, parameters_of(node)
        block = self._evaluate([*node.decorator_list, *defaults_of(arguments)], site)
        block += self._annotations([*(p.annotation for p in parameters), node.returns], site)
        block += self._decorate(node, site)
        if site.scope.parent:
            return block + self._bind(node.name, node, site)
        always_runs = all(decorator_name(d) in _CACHE_DECORATORS for d in node.decorator_list)
        return [*block, steps.Define(node.lineno, node.name, always_runs)]

    def _class(self, node: ast.ClassDef, site: NodeSite) -> list[Any]:
        block = self._evaluate([*node.decorator_list, *node.bases, *node.keywords], site)
        block += self.block(node.body, NodeSite(self._walk.scopes[node]))
        if "global_enum" in map(decorator_name, node.decorator_list):
            block.append(steps.BindAnyName(node.lineno))
        return block + self._decorate(node, site) + self._bind(node.name, node, site)

    def _decorate(self, node: Def | ast.ClassDef, site: NodeSite) -> list[Any]:
        decorators = reversed(node.decorator_list)
        return [step for item in decorators for step in self.expressions.call(item, site)]

    def _if(self, node: ast.If, site: NodeSite) -> list[Any]:
        chain = [node]
        while has_elif(chain[-1]):
            chain += [link for link in chain[-1].orelse if isinstance(link, ast.If)]
        arms = [self._arm(link, site) for link in chain]
        arms.append(Arm(*TRUE, (), self.block(chain[-1].orelse, site)))
        return [Branch(node.lineno, arms)] if any(arm.test or arm.body for arm in arms) else []

    def _arm(self, node: ast.If, site: NodeSite) -> Arm:
        outcomes = self._conditions.evaluate(node.test, site)
        test = self._evaluate([node.test], site) if outcomes.is_undecided else []
        return Arm(*outcomes, test, self.block(node.body, site) if outcomes.true else [])

    def _loop(self, node: ast.For | ast.While, site: NodeSite) -> list[Any]:
        if isinstance(node, ast.While):
            head, body = self._evaluate([node.test], site), self.block(node.body, site)
        else:
            head = self._evaluate([node.iter], site)
            body = self._store(node.target, node.target, site) + self.block(node.body, site)
        if isinstance(node, ast.While) or not _has_items(node.iter):
            body = maybe(node.lineno, body)
        return head + body + maybe(node.lineno, self.block(node.orelse, site))

    def _match(self, node: ast.Match, site: NodeSite) -> list[Any]:
        arms = [
            Arm(*UNKNOWN, (), self._captures(case.pattern, site) + self.block(case.body, site))
            for case in node.cases
        ]
        return [*self._evaluate([node.subject], site), Branch(node.lineno, arms)]

    def _captures(self, pattern: ast.pattern, site: NodeSite) -> list[Any]:
        names = filter(None, (getattr(part, "name", None) for part in ast.walk(pattern)))
        return [step for name in names for step in self._bind(name, pattern, site)]

    def _try(self, node: ast.Try, site: NodeSite) -> list[Any]:
        body = self._try_body(node.body, site)
        handlers = [Handler(_error_names(h.type), self.block(h.body, site)) for h in node.handlers]
        orelse, final = self.block(node.orelse, site), self.block(node.finalbody, site)
        return [Try(node.lineno, body, handlers, orelse, final)]

    def _with(self, node: ast.With, site: NodeSite) -> list[Any]:
        block: list[Any] = []
        errors: list[str] = []
        for item in node.items:
            block += self._evaluate([item.context_expr], site)
            block += self._store(item.optional_vars, item.context_expr, site)
            errors += _errors_swallowed_by(item.context_expr)
        if not errors:
            return block + self.block(node.body, site)
        return [*block, Try(node.lineno, self._try_body(node.body, site), [Handler(errors, ())])]

    def _try_body(self, body: Sequence[ast.stmt], site: NodeSite) -> list[Any]:
        self._try_depth += 1
        block = self.block(body, site)
        self._try_depth -= 1
        return block

    def _raise(self, node: ast.Raise, site: NodeSite) -> list[Any]:
        raised = node.exc.func if isinstance(node.exc, ast.Call) else node.exc
        return [steps.Raise(node.lineno, _error_names(raised)[0] if raised else None)]

    def _assert(self, node: ast.Assert, site: NodeSite) -> list[Any]:
        return self._evaluate([node.test], site)


def _error_names(node: ast.expr | None) -> list[str]:
    """Return exception names, or `?` if not CamelCase: a variable may hold any class or several."""
    if node is None:
        return ["BaseException"]
    items = node.elts if isinstance(node, ast.Tuple) else [node]
    names = [(dotted(item) or "?").rpartition(".")[2] for item in items]
    return [name if name[0].isupper() and not name.isupper() else "?" for name in names] or ["?"]


def _errors_swallowed_by(manager: ast.expr) -> list[str]:
    name = dotted(manager.func) if isinstance(manager, ast.Call) else None
    if isinstance(manager, ast.Call) and name in ("suppress", "contextlib.suppress"):
        return [error for argument in manager.args for error in _error_names(argument)]
    return [] if (name or "").rpartition(".")[2] in _MANAGERS_THAT_NEVER_SWALLOW else ["?"]


def _has_items(node: ast.expr) -> bool:
    items = node.elts if isinstance(node, ast.Tuple | ast.List) else []
    return any(not isinstance(item, ast.Starred) for item in items)


_STEP_BUILDERS: dict[type, Callable[[StatementSteps, Any, NodeSite], list[Any]]] = {
    **dict.fromkeys((ast.Assign, ast.AnnAssign, ast.AugAssign), StatementSteps._assignment),
    **dict.fromkeys(DEFS, StatementSteps._def),
    **dict.fromkeys((ast.For, ast.While), StatementSteps._loop),
    **dict.fromkeys((ast.Try, ast.TryStar), StatementSteps._try),
    ast.Import: StatementSteps._import,
    ast.ImportFrom: StatementSteps._import_from,
    ast.Expr: StatementSteps._expression,
    ast.Delete: StatementSteps._delete,
    ast.ClassDef: StatementSteps._class,
    ast.If: StatementSteps._if,
    ast.Match: StatementSteps._match,
    ast.With: StatementSteps._with,
    ast.Raise: StatementSteps._raise,
    ast.Assert: StatementSteps._assert,
}
