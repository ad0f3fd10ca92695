"""What a module marks as deprecated, and its fallbacks: lines that may use deprecated things.

A fallback is code for an older Python or an older caller. It often follows a probe, which is a
test of what the interpreter offers.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Any

from lintwell.core.model.versions import EVERY_VERSION, NO_VERSION, Versions
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Deprecation, Fallback
from lintwell.packs.python.readers.conditions import (
    UNKNOWN,
    Conditions,
    is_version_flag,
    tested_expressions,
)
from lintwell.packs.python.readers.names import NameResolver, imported_names
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Walk, blocks_of, dotted, first_line

_MISSING_NAME_ERRORS = ("ImportError", "ModuleNotFoundError", "AttributeError", "NameError")
_CATCH_ALL_ERRORS = ("Exception", "BaseException")
_EARLY_EXITS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_WARNING_MANAGER = re.compile(r"(?i)deprecat|catch_warnings|warns")
_PROBE_FUNCTIONS = ("hasattr", "getattr", "find_spec")


def deprecated_definitions(walk: Walk, names: NameResolver) -> dict[Any, Deprecation]:
    """Return the `@deprecated` definitions. One deprecated overload does not count."""
    deprecated = {}
    for node, site, _ in walk.find(*DEFS, ast.ClassDef):
        decorator_list = getattr(node, "decorator_list", ())
        decorators = {_decorator_name(d, site, names): d for d in decorator_list}
        if "deprecated" in decorators and "overload" not in decorators:
            name = walk.scopes[node].qualified_name
            deprecated[node] = Deprecation(name, _deprecation_message(decorators["deprecated"]))
    return deprecated


def _decorator_name(decorator: ast.expr, site: NodeSite, names: NameResolver) -> str:
    function = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (names.origin(function, site) or dotted(function) or "").rpartition(".")[2]


def _deprecation_message(decorator: ast.expr) -> str:
    if not isinstance(decorator, ast.Call):
        return ""
    keywords = [keyword.value for keyword in decorator.keywords if keyword.arg in ("reason", "msg")]
    for argument in (*decorator.args, *keywords):
        match argument:
            # Some decorators take a version first.
            case ast.Constant(str(text)) if not text[:1].isdigit():
                return " ".join(text.split())
    return ""


class Fallbacks:
    def __init__(self, walk: Walk, names: NameResolver, deprecated: Iterable[ast.AST]) -> None:
        self._walk = walk
        self._names = names
        self._deprecated = deprecated
        self._conditions = Conditions(names, main=UNKNOWN, typing=UNKNOWN)
        self._fallback_tries = [t for t, _, _ in walk.find(ast.Try) if _catches_missing_name(t)]

    def __iter__(self) -> Iterator[Fallback]:
        yield from map(_as_fallback, self._fallback_tries)
        yield from map(_as_fallback, self._deprecated)
        for block, _, _ in self._walk.find(ast.With):
            if _suppresses_deprecation(block):
                yield _as_fallback(block)
        for node, site, (parent, _, _) in self._walk.find(ast.If, ast.IfExp):
            if not self._may_test_interpreter(node):
                continue
            if self._has_probe(node, site):
                yield _as_fallback(node)
            if isinstance(node, ast.If) and _leaves(node.body[-1]):
                yield from self._rest_of_block(node, site, parent)
            elif isinstance(node, ast.If) and node.orelse and _leaves(node.orelse[-1]):
                yield from _after(node, parent, self._conditions.evaluate(node.test, site).true)

    def _may_test_interpreter(self, node: Any) -> bool:
        """Rule out, cheaply, the many tests that involve only local variables."""
        for subject in tested_expressions(node.test):
            subject = getattr(subject, "func", subject)
            name = dotted(subject.value if type(subject) is ast.Subscript else subject) or ""
            if name in _PROBE_FUNCTIONS or name.partition(".")[0] in self._names.globals:
                return True
        return False

    def _rest_of_block(self, node: ast.If, site: NodeSite, parent: ast.AST) -> Iterator[Fallback]:
        """Yield the rest of the block, if a branch for a newer Python leaves it early."""
        versions_left = self._conditions.evaluate(node.test, site).false
        if not isinstance(node.body[-1], ast.Raise) and self._has_probe(node, site):
            versions_left = NO_VERSION
        return _after(node, parent, versions_left)

    def _has_probe(self, node: Any, site: NodeSite) -> bool:
        """Whether an `if` tests `hasattr(ssl, "x")`, `PY312`, or an optional import."""
        for subject in tested_expressions(node.test):
            if self._is_probe(subject, site) or self._is_optional_import(subject):
                return self._conditions.evaluate(node.test, site) == UNKNOWN
        return False

    def _is_probe(self, node: ast.expr, site: NodeSite) -> bool:
        match node:
            case ast.Call(func, [subject, *_]) if (dotted(func) or "").endswith(_PROBE_FUNCTIONS):
                name = self._names.origin(subject, site) or getattr(subject, "value", None)
                return isinstance(name, str) and _is_stdlib(name)
        return is_version_flag(node)

    def _is_optional_import(self, node: ast.expr) -> bool:
        bindings = self._names.globals.get(node.id, ()) if isinstance(node, ast.Name) else ()
        for block in filter(_imports_stdlib, self._fallback_tries):
            if any(block.lineno <= binding.line <= (block.end_lineno or 0) for binding in bindings):
                return True
        return False


def _after(node: ast.If, parent: ast.AST, versions_left: Versions) -> Iterator[Fallback]:
    if versions_left != EVERY_VERSION:
        block = next(block for block in blocks_of(parent) if node in block)
        yield Fallback((node.end_lineno or 0) + 1, block[-1].end_lineno, versions_left)


def _leaves(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(_, name) | ast.Name(name))):
            return name in ("exit", "skip", "skipTest", "xfail")
    return isinstance(statement, _EARLY_EXITS)


def _is_stdlib(name: str) -> bool:
    return name.partition(".")[0] in standard.modules()


def _imports_stdlib(block: ast.Try) -> bool:
    return any(_is_stdlib(origin) for part in block.body for _, origin in imported_names(part))


def _as_fallback(node: Any) -> Fallback:
    return Fallback(first_line(node), node.end_lineno, NO_VERSION)


def _catches_missing_name(node: ast.Try) -> bool:
    is_import = [isinstance(part, ast.Import | ast.ImportFrom) for part in node.body]
    caught = {name for handler in node.handlers for name in _caught_names(handler.type)}
    # A long body most likely expects the error of something else.
    is_focused = any(is_import) or len(node.body) == 1
    expected = _MISSING_NAME_ERRORS + _CATCH_ALL_ERRORS if all(is_import) else _MISSING_NAME_ERRORS
    return is_focused and not caught.isdisjoint(expected)


def _suppresses_deprecation(node: ast.With) -> bool:
    """Whether a `with` hides the error for a missing name, or the warning for a deprecated one."""
    match node.items[0].context_expr:
        case ast.Call(ast.Name("suppress") | ast.Attribute(attr="suppress"), errors):
            return any(dotted(error) in _MISSING_NAME_ERRORS for error in errors)
        case ast.Call(manager):
            return bool(_WARNING_MANAGER.search(dotted(manager) or ""))
    return False


def _caught_names(node: ast.expr | None) -> list[str | None]:
    if node is None:
        return list(_CATCH_ALL_ERRORS)
    return [dotted(item) for item in (node.elts if isinstance(node, ast.Tuple) else [node])]
