"""Turns expressions into steps: the imports, bindings, reads and calls that simulate an import."""

import ast
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from lintwell.core.model.versions import EVERY_VERSION
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.dynamic_imports import dynamic_import, is_dynamic_import
from lintwell.packs.python.readers.walk import (
    COMPREHENSIONS,
    DEFS,
    Def,
    NodeSite,
    children_of,
    dotted,
)
from lintwell.packs.python.steps import Arm, Bind, BindAnyName, Block, Branch, Call, Read, Write

_Parts = tuple[Sequence[Any], Sequence[Any]]
"""Nodes still to look at and finished steps: those that certainly run, then those that may."""


def maybe(line: int, block: Block) -> list[Any]:
    """Wrap steps in a branch that may not run."""
    return [Branch(line, [Arm(EVERY_VERSION, EVERY_VERSION, (), block)])] if block else []


class ExpressionSteps:
    def __init__(self, parsed: ParsedModule, names: NameResolver, lazy_names: set[str]) -> None:
        self._parsed = parsed
        self._names = names
        self._lazy_names = lazy_names
        self.called_functions: list[Def] = []

    def steps(self, root: ast.AST | None, site: NodeSite, *, annotation: bool = False) -> list[Any]:
        steps: list[Any] = []
        stack: list[tuple[Any, bool]] = [(root, True)] if root else []
        while stack:
            item, is_certain = stack.pop()
            if type(item) is ast.Constant:
                continue
            if isinstance(item, ast.AST):
                certain, uncertain = self._parts(item, site)
                stack += zip(reversed(uncertain), repeat(False))
                stack += zip(reversed(certain), repeat(is_certain))
                continue
            step = item._replace(is_annotation=True) if annotation and type(item) is Read else item
            steps += [step] if is_certain else maybe(step.line, [step])
        return steps

    def variable(self, name: str, site: NodeSite) -> str:
        """Return the name that steps use for a variable: a local is `/scope/name`."""
        is_local = site.scope.parent and name in self._names.bound_in(site.scope)
        return f"/{site.scope.qualified_name.replace('.', '/')}/{name}" if is_local else name

    def tracked_name(self, node: ast.expr, site: NodeSite) -> str | None:
        """Return the dotted name for steps to use, if it may refer to a module or its member."""
        head, dot, rest = (dotted(node) or "").partition(".")
        if not head:
            return None
        bindings = self._names.bindings(head, site, node.lineno)
        if not bindings:
            return head + dot + rest if self._names.may_come_from_star(head) else None
        if not any(binding.origin or dotted(binding.value) for binding in bindings):
            return None
        return self.variable(head, bindings[0].site) + dot + rest

    def call(self, callee: ast.expr, site: NodeSite) -> list[Call]:
        if isinstance(callee, ast.Name):
            bindings = self._names.bindings(callee.id, site, callee.lineno)
            if functions := [b.node for b in bindings if _is_global_function(b)]:
                self.called_functions += [node for node in functions if isinstance(node, DEFS)]
                return [Call(callee.lineno, callee.id)]
        name = self.tracked_name(callee, site)
        return [Call(callee.lineno, name)] if name else []

    def _parts(self, node: Any, site: NodeSite) -> _Parts:
        match node:
            case ast.Name() | ast.Attribute():
                return self._name_parts(node, site), ()
            case ast.Call():
                return self._call_parts(node, site), ()
            case ast.Subscript() if self._may_be_this_module(node, site):
                replaced = isinstance(node.ctx, ast.Store)
                step = BindAnyName(node.lineno, via_sys_modules=True, replaces_module=replaced)
                return [step], ()
            case ast.NamedExpr(ast.Name(name), value):
                return [value, Bind(node.lineno, self.variable(name, site))], ()
            case ast.BoolOp(values=[first, *rest]):
                return [first], rest
            case ast.IfExp(test, body, orelse):
                return [test], [body, orelse]
            case ast.Compare(left, _, [right, *rest]):
                return [left, right], rest
            case ast.Lambda(arguments):
                return defaults_of(arguments), ()
            case _ if isinstance(node, COMPREHENSIONS):
                return self._comprehension_parts(node)
        return children_of(node), ()

    def _comprehension_parts(self, node: Any) -> _Parts:
        # Loop variables are confused with outer names, which is safe in code that may not run.
        first, *others = node.generators
        elements = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        # `{**d for d in x}` has no value.
        return [first.iter], [*first.ifs, *others, *filter(None, elements)]

    def _name_parts(self, node: ast.Name | ast.Attribute, site: NodeSite) -> list[Any]:
        if isinstance(node, ast.Name):
            may_fail = node.id in self._lazy_names or self._may_be_missing(node, site)
            is_read = may_fail and isinstance(node.ctx, ast.Load)
            return [Read(node.lineno, node.id)] if is_read else []
        if node.attr == "__dict__" and (owner := self.tracked_name(node.value, site)):
            return [Write(node.lineno, owner, "*")]
        if name := self.tracked_name(node, site):
            return [Read(node.end_lineno or node.lineno, name)]
        return [node.value]

    def _may_be_missing(self, node: ast.Name, site: NodeSite) -> bool:
        """Whether a star import or a swallowed error could have left a global name unbound."""
        bindings = self._names.bindings(node.id, site, node.lineno)
        if not bindings:
            return self._names.may_come_from_star(node.id)
        return all(b.site.guard and not b.site.scope.parent for b in bindings)

    def _call_parts(self, node: ast.Call, site: NodeSite) -> list[Any]:
        call = self.call(node.func, site)
        operands = [*node.args, *[keyword.value for keyword in node.keywords]]
        if not call:
            operands.insert(0, node.func)
        if is_dynamic_import(node):
            return [*operands, dynamic_import(node, self._parsed.column(node))]
        return [*operands, *(call or self._reflection_steps(node, site))]

    def _reflection_steps(self, node: ast.Call, site: NodeSite) -> list[Any]:
        function = dotted(node.func)
        if function in ("globals", "exec") or (function in ("locals", "vars") and not node.args):
            may_bind_globals = function == "globals" or not site.scope.parent
            return [BindAnyName(node.lineno)] if may_bind_globals else []
        owner = self.tracked_name(node.args[0], site) if node.args else None
        match function, node.args[1:]:
            case "getattr", [ast.Constant(str(attribute))] if owner:
                return [Read(node.lineno, f"{owner}.{attribute}")]
            case "setattr", [ast.Constant(str(attribute)), _] if owner:
                return [Write(node.lineno, owner, attribute)]
            case "setattr" | "vars", _ if owner:
                return [Write(node.lineno, owner, "*")]
        return []

    def _may_be_this_module(self, node: ast.Subscript, site: NodeSite) -> bool:
        if self._names.origin(node.value, site) != "sys.modules":
            return False
        return isinstance(node.ctx, ast.Store) or not isinstance(node.slice, ast.Constant)


def defaults_of(arguments: ast.arguments) -> list[ast.expr]:
    return [default for default in (*arguments.defaults, *arguments.kw_defaults) if default]


def _is_global_function(binding: Binding) -> bool:
    return isinstance(binding.node, DEFS) and binding.site.scope.parent is None
