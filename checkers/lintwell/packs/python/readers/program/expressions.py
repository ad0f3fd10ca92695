"""Turns expressions into steps: the imports, bindings, reads and calls that simulate an import."""

import ast
from collections.abc import Iterator
from typing import Any

from lintwell.core.model.versions import EVERY_VERSION
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.dynamic_imports import dynamic_import, is_dynamic_import
from lintwell.packs.python.readers.walk import COMPREHENSIONS, DEFS, Def, NodeSite, dotted
from lintwell.packs.python.steps import Arm, Bind, BindAnyName, Block, Branch, Call, Read, Write

_Parts = Iterator[tuple[Any, bool]]
"""Nodes still to look at and finished steps, in order, each with whether it certainly runs."""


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
            if isinstance(item, ast.AST):
                parts = [(part, is_certain and runs) for part, runs in self._parts(item, site)]
                stack += reversed(parts)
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
            case ast.Constant():
                return
            case ast.Name() | ast.Attribute():
                yield from self._name_parts(node, site)
            case ast.Call():
                yield from self._call_parts(node, site)
            case ast.Subscript() if self._may_be_this_module(node, site):
                replaced = isinstance(node.ctx, ast.Store)
                yield BindAnyName(node.lineno, via_sys_modules=True, replaces_module=replaced), True
            case ast.NamedExpr(ast.Name(name), value):
                yield from ((value, True), (Bind(node.lineno, self.variable(name, site)), True))
            case ast.BoolOp(values=[first, *rest]):
                yield from _first_is_certain(first, *rest)
            case ast.IfExp(test, body, orelse):
                yield from _first_is_certain(test, body, orelse)
            case ast.Compare(left, _, [right, *rest]):
                yield from [(left, True), *_first_is_certain(right, *rest)]
            case ast.Lambda(arguments):
                yield from ((default, True) for default in defaults_of(arguments))
            case _ if isinstance(node, COMPREHENSIONS):
                yield from self._comprehension_parts(node)
            case _:
                yield from ((child, True) for child in ast.iter_child_nodes(node))

    def _comprehension_parts(self, node: Any) -> _Parts:
        # Loop variables are confused with outer names, which is safe in code that may not run.
        first, *others = node.generators
        elements = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        # `{**d for d in x}` has no value.
        return _first_is_certain(first.iter, *first.ifs, *others, *filter(None, elements))

    def _name_parts(self, node: ast.Name | ast.Attribute, site: NodeSite) -> _Parts:
        if isinstance(node, ast.Name):
            may_fail = node.id in self._lazy_names or self._may_be_missing(node, site)
            if may_fail and isinstance(node.ctx, ast.Load):
                yield Read(node.lineno, node.id), True
        elif node.attr == "__dict__" and (owner := self.tracked_name(node.value, site)):
            yield Write(node.lineno, owner, "*"), True
        elif name := self.tracked_name(node, site):
            yield Read(node.end_lineno or node.lineno, name), True
        else:
            yield node.value, True

    def _may_be_missing(self, node: ast.Name, site: NodeSite) -> bool:
        """Whether a star import or a swallowed error could have left a global name unbound."""
        bindings = self._names.bindings(node.id, site, node.lineno)
        if not bindings:
            return self._names.may_come_from_star(node.id)
        return all(b.site.guard and not b.site.scope.parent for b in bindings)

    def _call_parts(self, node: ast.Call, site: NodeSite) -> _Parts:
        call = self.call(node.func, site)
        if not call:
            yield node.func, True
        for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
            yield argument, True
        if is_dynamic_import(node):
            yield dynamic_import(node, self._parsed.column(node)), True
        else:
            yield from ((step, True) for step in call or self._reflection_steps(node, site))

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


def _first_is_certain(first: ast.AST, *rest: ast.AST) -> _Parts:
    yield first, True
    yield from ((node, False) for node in rest)


def _is_global_function(binding: Binding) -> bool:
    return isinstance(binding.node, DEFS) and binding.site.scope.parent is None
