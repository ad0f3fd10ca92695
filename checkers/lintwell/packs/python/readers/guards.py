"""Tells whether code runs only on some condition, and whether its failure is expected."""

import ast
import re
from collections.abc import Iterator

from lintwell.core.model.versions import EVERY_VERSION, Versions
from lintwell.packs.python.facts import Timing
from lintwell.packs.python.readers.conditions import UNKNOWN, Conditions, is_version_flag
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Visit, dotted

# Each matches the names of exceptions, and of context managers, that deal with one failure.
IMPORT_ERRORS = re.compile(r"(?i)import|ModuleNotFound|^(Base)?Exception$|optional")
ATTRIBUTE_ERRORS = re.compile(r"AttributeError|^(Base)?Exception$")
NAME_ERRORS = re.compile(r"NameError|^(Base)?Exception$")

# A test that calls one of these asks whether something is there.
_PROBES = frozenset(
    {"dir", "exists", "find_loader", "find_spec", "globals", "hasattr", "is_dir", "is_file"}
    | {"isdir", "isfile", "locals", "module_has_submodule", "vars"}
)


class Guards:
    """Answers for one module. Each method takes a node and the walk's visit to its parent."""

    def __init__(self, names: NameResolver) -> None:
        self.on_import = Conditions(names)
        self._as_script = Conditions(names, main=UNKNOWN)

    def when_it_runs(self, site: NodeSite) -> tuple[Timing, Versions]:
        if versions := self.on_import.versions(site):
            return "call" if site.scope.deferred else "import", versions
        if versions := self._as_script.versions(site):
            return "main", versions
        return "typing", EVERY_VERSION

    def is_conditional(self, node: ast.AST, parent_visit: Visit) -> bool:
        """Whether it is in a branch that may not be taken, or in an optional import's `try`."""
        for child, parent, site in enclosing(node, parent_visit):
            is_in_else = isinstance(parent, ast.Try) and child in parent.orelse
            if is_in_else or isinstance(parent, ast.ExceptHandler | ast.match_case):
                return True
            if any(self._is_undecided(test, site) for test in _tests_before(child, parent)):
                return True
        return _is_caught(node, parent_visit, IMPORT_ERRORS)

    def may_fail(self, node: ast.AST, parent_visit: Visit, errors: re.Pattern[str]) -> bool:
        """Whether the code is ready for it to fail: it catches that, or has looked beforehand."""
        if _is_caught(node, parent_visit, errors):
            return True
        for child, parent, site in enclosing(node, parent_visit):
            if isinstance(parent, ast.ExceptHandler) and _catches(parent.type, IMPORT_ERRORS):
                return errors is IMPORT_ERRORS  # A fallback, which may never be needed.
            tests = [t for t in _tests_before(child, parent) if self._is_undecided(t, site)]
            if any(map(_is_probe, tests)):
                return True
        return False

    def _is_undecided(self, test: ast.expr, site: NodeSite) -> bool:
        return self.on_import.evaluate(test, site).is_undecided


def _is_caught(node: ast.AST, parent_visit: Visit, errors: re.Pattern[str]) -> bool:
    """Whether a `try` or a `with` around the node names one of these errors."""
    for child, parent, _ in enclosing(node, parent_visit):
        match parent:
            case ast.Try(body, handlers) if child in body:
                if any(_catches(handler.type, errors) for handler in handlers):
                    return True
            case ast.With(items) if any(_catches(item.context_expr, errors) for item in items):
                return True
    return False


def enclosing(node: ast.AST, parent_visit: Visit) -> Iterator[tuple[ast.AST, ast.AST, NodeSite]]:
    """Yield a child, its parent and the parent's site, from the node out to its function."""
    while parent_visit:
        parent, site, above = parent_visit
        if isinstance(parent, DEFS) and isinstance(node, ast.stmt):
            return
        yield node, parent, site
        node, parent_visit = parent, above


def _tests_before(child: ast.AST, parent: ast.AST) -> list[ast.expr]:
    """Return the tests in a node that decide whether its child runs."""
    if isinstance(parent, ast.If | ast.IfExp) and child is not parent.test:
        return [parent.test]
    if isinstance(parent, ast.BoolOp) and isinstance(child, ast.expr):
        return parent.values[: parent.values.index(child)]
    return []


def _catches(caught: ast.expr | None, errors: re.Pattern[str]) -> bool:
    return not caught or any(errors.search(dotted(node) or "") for node in ast.walk(caught))


def _is_probe(test: ast.expr) -> bool:
    """Whether a test asks if something exists, or for a Python version that is not known here."""
    for node in ast.walk(test):
        if isinstance(node, ast.Call):
            if getattr(node.func, "attr", None) in _PROBES or dotted(node.func) in _PROBES:
                return True
        elif isinstance(node, ast.Name | ast.Attribute) and is_version_flag(node):
            return True
    return False
