"""Finds the code that makes names or modules at run time, where no statement shows them."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property

from lintwell.packs.python.lookup.facts import RegisteredModule
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.dynamic_imports import OWN_NAME_VARIABLES, literal_start
from lintwell.packs.python.readers.walk import Scope, Visit, Walk, decorator_name, dotted

_READING_METHODS = frozenset({"copy", "get", "items", "keys", "values"})
# A function named so is given `__name__` as a label, and binds nothing in the module.
_TAKES_A_LABEL = re.compile(r"(?i)log|print|warn|info|debug|version|trace")
_MAKE_MODULES = frozenset({"declare_namespace", "extend_path", "meta_path", "path_hooks"})


class Reflection:
    def __init__(self, parsed: ParsedModule, walk: Walk, names: NameResolver) -> None:
        self._text = parsed.text
        self._walk = walk
        self._names = names

    @cached_property
    def fills_globals(self) -> bool:
        """Whether the module may bind global names without naming them."""
        calls = self._walk.find(ast.Call)
        if any(_binds_globals(call, site.scope, parent) for call, site, (parent, _, _) in calls):
            return True
        classes = (node for node, _, _ in self._walk.find(ast.ClassDef))
        decorators = {decorator_name(d) for node in classes for d in node.decorator_list}
        return "global_enum" in decorators or self._reaches_itself

    @cached_property
    def makes_modules(self) -> bool:
        """Whether it changes `__path__` or the import system, or registers a computed name."""
        if "__path__" in self._names.globals or RegisteredModule(".") in self.registered_modules:
            return True
        if "_path" not in self._text and "namespace" not in self._text:
            return False
        for node, _, _ in self._walk.find(ast.Attribute):
            is_path_method = dotted(node.value) == "__path__" and node.attr != "_path"
            if is_path_method or node.attr in _MAKE_MODULES:
                return True
        return not _MAKE_MODULES.isdisjoint(self._names.imported)

    @cached_property
    def registered_modules(self) -> list[RegisteredModule]:
        names = set()
        for key, is_deferred in self._keys_written():
            name, is_complete = literal_start(key)
            if is_complete and name:
                names.add(name)
            elif package := name.rpartition(".")[0]:
                names.add(f"{package}.")
            elif name.startswith(".") or not (is_deferred or dotted(key) in OWN_NAME_VARIABLES):
                names.add(".")
        return list(map(RegisteredModule, sorted(names)))

    @cached_property
    def _reaches_itself(self) -> bool:
        """Whether it takes itself from `sys.modules` for anything but to read an attribute."""
        for _, _, (parent, _, (user, _, _)) in self._uses_of_sys_modules:
            key = parent.slice if isinstance(parent, ast.Subscript) else None
            is_read = isinstance(user, ast.Call) and dotted(user.func) in ("getattr", "hasattr")
            if dotted(key) in OWN_NAME_VARIABLES and not is_read:
                return True
        return False

    def _keys_written(self) -> Iterator[tuple[ast.expr, bool]]:
        """Yield each key that is put in `sys.modules`, and whether that is in a function."""
        for node, site, (parent, _, (grandparent, _, _)) in self._uses_of_sys_modules:
            keys: list[ast.expr] = []
            match parent, grandparent:
                case ast.Subscript(_, key, ast.Store()), _:
                    keys = [key]
                case ast.Attribute(_, "setdefault" | "update"), ast.Call(_, [first, *_]):
                    keys = _keys_in(first)
                case ast.Call(callee, [table, second, *_]), _ if table is node:
                    is_patch = getattr(callee, "attr", "") in ("dict", "setitem")
                    keys = _keys_in(second) if is_patch else []
            yield from ((key, site.scope.deferred) for key in keys)

    @cached_property
    def _uses_of_sys_modules(self) -> list[Visit]:
        if "modules" not in self._text:
            return []
        uses: list[Visit] = []
        for node, site, parent_visit in self._walk.find(ast.Attribute, ast.Name, ast.Constant):
            if getattr(node, "attr", None) == "modules" or getattr(node, "id", None) == "modules":
                if self._names.origin(node, site) == "sys.modules":
                    uses.append((node, site, parent_visit))
            elif isinstance(node, ast.Constant) and node.value == "sys.modules":
                uses.append((node, site, parent_visit))
        return uses


def _binds_globals(call: ast.Call, scope: Scope, parent: ast.AST) -> bool:
    function = getattr(call.func, "id", None)
    if function == "globals" and not call.args:
        # A method that passes them on wants them read, as by `eval`.
        is_lent = isinstance(parent, ast.Call | ast.keyword) and "." in scope.qualified_name
        return _may_add_key(parent) and not is_lent
    if scope.parent:
        return False
    if function in ("locals", "vars") and not call.args:
        return _may_add_key(parent)
    return dotted(call.func) in ("exec", "execfile") or _hands_over_module(call, parent)


def _may_add_key(parent: ast.AST) -> bool:
    """Whether this node, which uses a dictionary such as `globals()`, may add a key to it."""
    match parent:
        case ast.Subscript(ctx=context):
            return isinstance(context, ast.Store)
        case ast.Attribute(_, method):
            return method not in _READING_METHODS
        case ast.Call(ast.Name("list" | "sorted" | "dict" | "set" | "eval" | "__import__")):
            return False
        case ast.keyword(None):  # As in `"{x}".format(**globals())`.
            return False
    return not isinstance(parent, ast.Compare | ast.BinOp | ast.comprehension | ast.For)


def _hands_over_module(call: ast.Call, parent: ast.AST) -> bool:
    """Whether a statement is like `lazy.install(__name__)`, whose only effect is on the module."""
    arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
    if not isinstance(parent, ast.Expr) or "__name__" not in map(dotted, arguments):
        return False
    return not _TAKES_A_LABEL.search(dotted(call.func) or "")


def _keys_in(node: ast.expr) -> list[ast.expr]:
    return [key for key in node.keys if key] if isinstance(node, ast.Dict) else [node]
