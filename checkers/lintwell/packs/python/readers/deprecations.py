"""What a module marks as deprecated, and where it has a reason to use deprecated things."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from lintwell.core.model.versions import EVERY_VERSION, NO_VERSION
from lintwell.packs.python.facts import Deprecation, Fallback
from lintwell.packs.python.readers.conditions import (
    UNKNOWN,
    Conditions,
    is_version_flag,
    subjects_of,
)
from lintwell.packs.python.readers.names import Names, imported_names
from lintwell.packs.python.readers.walk import DEFS, Place, Walk, blocks_of, dotted, first_line

_MISSING = ("ImportError", "ModuleNotFoundError", "AttributeError", "NameError")
_ANYTHING = ("Exception", "BaseException")
_EXITS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_ABOUT_WARNINGS = re.compile(r"(?i)deprecat|catch_warnings|warns")
_PROBES = ("hasattr", "getattr", "find_spec")


def deprecated_definitions(walk: Walk, names: Names) -> dict[Any, Deprecation]:
    """An overload that is deprecated leaves the function's other uses in good standing."""
    found = {}
    for node, place, _ in walk.find(*DEFS, ast.ClassDef):
        decorators = {
            _decorator_name(d, place, names): d for d in getattr(node, "decorator_list", ())
        }
        if "deprecated" in decorators and "overload" not in decorators:
            name = walk.scopes[node].qualified_name
            found[node] = Deprecation(name, _message(decorators["deprecated"]))
    return found


def _decorator_name(decorator: ast.expr, place: Place, names: Names) -> str:
    function = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (names.origin(function, place) or dotted(function) or "").rpartition(".")[2]


def _message(decorator: ast.expr) -> str:
    if not isinstance(decorator, ast.Call):
        return ""
    given = (*decorator.args, *(k.value for k in decorator.keywords if k.arg in ("reason", "msg")))
    texts = (node.value for node in given if isinstance(node, ast.Constant))
    # Some decorators take a version first.
    return next(
        (" ".join(t.split()) for t in texts if isinstance(t, str) and not t[:1].isdigit()), ""
    )


class Fallbacks:
    def __init__(self, walk: Walk, names: Names, deprecated: Iterable[ast.AST]) -> None:
        self._walk = walk
        self._names = names
        self._deprecated = deprecated
        self._conditions = Conditions(names, main=UNKNOWN, typing=UNKNOWN)
        self._attempts = [node for node, _, _ in walk.find(ast.Try) if _expects_absence(node)]

    def __iter__(self) -> Iterator[Fallback]:
        yield from map(_whole, self._attempts)
        yield from map(_whole, self._deprecated)
        yield from (_whole(node) for node, _, _ in self._walk.find(ast.With) if _expects_it(node))
        for node, place, (parent, _, _) in self._walk.find(ast.If, ast.IfExp):
            if not self._may_be_about_python(node):
                continue
            if self._probes(node, place):
                yield _whole(node)
            if isinstance(node, ast.If) and isinstance(node.body[-1], _EXITS):
                yield from self._after_exit(node, place, parent)

    def _may_be_about_python(self, node: Any) -> bool:
        """Most tests are about local variables, which is quickly seen."""
        subjects = (getattr(s, "func", None) or s for s in subjects_of(node.test))
        names = (dotted(s.value if type(s) is ast.Subscript else s) or "" for s in subjects)
        return any(n in _PROBES or n.partition(".")[0] in self._names.globals for n in names)

    def _after_exit(self, node: ast.If, place: Place, parent: ast.AST) -> Iterator[Fallback]:
        """What only runs if a branch for a newer Python did not leave the block."""
        remaining = self._conditions.judge(node.test, place).false
        if not isinstance(node.body[-1], ast.Raise) and self._probes(node, place):
            remaining = NO_VERSION
        if remaining != EVERY_VERSION:
            block = next(block for block in blocks_of(parent) if node in block)
            yield Fallback((node.end_lineno or 0) + 1, block[-1].end_lineno, remaining)

    def _probes(self, node: Any, place: Place) -> bool:
        """As with `hasattr(ssl, "x")`, `PY312`, or a name that an attempt at an import binds."""
        asks = any(
            self._is_probe(part, place) or self._was_attempted(part)
            for part in subjects_of(node.test)
        )
        return asks and self._conditions.judge(node.test, place) == UNKNOWN

    def _is_probe(self, node: ast.expr, place: Place) -> bool:
        match node:
            case ast.Call(function, [subject, *_]) if (dotted(function) or "").endswith(_PROBES):
                asked = self._names.origin(subject, place) or getattr(subject, "value", None)
                return isinstance(asked, str) and _is_standard(asked)
        return is_version_flag(node)

    def _was_attempted(self, node: ast.expr) -> bool:
        bindings = self._names.globals.get(node.id, ()) if isinstance(node, ast.Name) else ()
        standard = [attempt for attempt in self._attempts if _imports_standard(attempt)]
        return any(t.lineno <= b.line <= (t.end_lineno or 0) for b in bindings for t in standard)


def _is_standard(name: str) -> bool:
    return name.partition(".")[0] in sys.stdlib_module_names


def _imports_standard(attempt: ast.Try) -> bool:
    return any(_is_standard(origin) for part in attempt.body for _, origin in imported_names(part))


def _whole(node: Any) -> Fallback:
    return Fallback(first_line(node), node.end_lineno, NO_VERSION)


def _expects_absence(node: ast.Try) -> bool:
    imports = [isinstance(part, ast.Import | ast.ImportFrom) for part in node.body]
    caught = {name for handler in node.handlers for name in _errors(handler.type)}
    # A long body most likely expects the error of something else.
    is_focused = any(imports) or len(node.body) == 1
    return is_focused and not caught.isdisjoint(_MISSING + _ANYTHING if all(imports) else _MISSING)


def _expects_it(node: ast.With) -> bool:
    """It suppresses the error that a missing name gives, or the warning of a deprecated one."""
    match node.items[0].context_expr:
        case ast.Call(ast.Name("suppress") | ast.Attribute(attr="suppress"), errors):
            return any(dotted(error) in _MISSING for error in errors)
        case ast.Call(manager):
            return bool(_ABOUT_WARNINGS.search(dotted(manager) or ""))
    return False


def _errors(node: ast.expr | None) -> list[str | None]:
    if node is None:
        return list(_ANYTHING)
    return [dotted(item) for item in (node.elts if isinstance(node, ast.Tuple) else [node])]
