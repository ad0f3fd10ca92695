"""Tells whether code runs only on some condition, and whether its failure is expected."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import cached_property

from lintwell.core.model.versions import EVERY_VERSION, NO_VERSION, Versions
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Readiness, Timing
from lintwell.packs.python.readers.conditions import UNKNOWN, Conditions, is_version_flag
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Visit, Walk, dotted, nodes_in

IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError")
_GUARDING_NODES = frozenset(
    {ast.BoolOp, ast.ExceptHandler, ast.If, ast.IfExp, ast.match_case, ast.Try, ast.With}
)
_LINES_OF_A_TRIAL = 2
_ANY_ERROR = ("Exception", "BaseException")
_ABOUT_OPTIONAL_IMPORT = re.compile(r"(?i)import|ModuleNotFound|^(Base)?Exception$|optional")
_PYTHON_VERSION = re.compile(r"(?i)py(thon)?_?(version|minor)|(needs|requires?)_?py")
# A test that calls one of these asks whether a name is there, or else whether some file is.
_NAME_PROBES = frozenset(
    {"dir", "find_loader", "find_spec", "globals", "hasattr", "locals", "module_has_submodule"}
)
_FILE_PROBES = frozenset({"exists", "is_dir", "is_file", "isdir", "isfile"})


class Guards:
    """Answers for one module. Most methods take a node and the walk's visit to its parent."""

    def __init__(self, walk: Walk, names: NameResolver) -> None:
        self._walk = walk
        self._imported = names.imported
        self.on_import = Conditions(names)
        self._as_script = Conditions(names, main=UNKNOWN)
        self._readiness_by_test: dict[ast.expr, Readiness] = {}

    def when_it_runs(self, site: NodeSite) -> tuple[Timing, Versions]:
        if versions := self.on_import.versions(site):
            return "call" if site.scope.deferred else "import", versions
        if versions := self._as_script.versions(site):
            return "main", versions
        return "typing", EVERY_VERSION

    def versions_that_reach(self, node: ast.AST, site: NodeSite, parent_visit: Visit) -> Versions:
        """Return the Pythons that may run it, minding `and`, `or` and tests that are skipped."""
        versions = self._as_script.versions(site)
        while parent_visit:
            parent, site, above = parent_visit
            if isinstance(parent, ast.BoolOp):
                for test in _tests_before(node, parent):
                    outcomes = self._as_script.evaluate(test, site)
                    versions &= outcomes.true if isinstance(parent.op, ast.And) else outcomes.false
            if any(map(_mentions_version, _markers_of(parent))):
                return NO_VERSION
            node, parent_visit = parent, above
        return versions

    @cached_property
    def probed_attributes(self) -> dict[object, set[str | None]]:
        """The attributes that the module asks about, each with the objects that it asks."""
        probed: dict[object, set[str | None]] = {}
        for call, _, _ in self._walk.find(ast.Call):
            match getattr(call.func, "id", None), call.args:
                case ("hasattr", [owner, ast.Constant(attribute)]) | (
                    "getattr",
                    [owner, ast.Constant(attribute), _],
                ):
                    probed.setdefault(attribute, set()).add(dotted(owner))
        return probed

    def is_conditional(self, node: ast.AST, parent_visit: Visit) -> bool:
        """Whether it is in a branch that may not be taken, or in an optional import's `try`."""
        for child, parent, site in _guarding(node, parent_visit):
            if _is_in_optional_part(child, parent) or self._undecided_tests(child, parent, site):
                return True
        return False

    def readiness(self, node: ast.AST, parent_visit: Visit, errors: Collection[str]) -> Readiness:
        """Return how far the code around the node is ready for it to raise one of these errors."""
        levels = set()
        for child, parent, site in _guarding(node, parent_visit):
            levels.add(_readiness_of_block(child, parent, errors))
            levels.update(map(self._readiness_of_test, self._undecided_tests(child, parent, site)))
            if isinstance(parent, ast.Try) and child in parent.handlers and _imports(parent.body):
                levels.add("vague" if isinstance(node, ast.Import | ast.ImportFrom) else "none")
        return "explicit" if "explicit" in levels else "vague" if "vague" in levels else "none"

    def _readiness_of_test(self, test: ast.expr) -> Readiness:
        if test not in self._readiness_by_test:
            self._readiness_by_test[test] = self._read_test(test)
        return self._readiness_by_test[test]

    def _read_test(self, test: ast.expr) -> Readiness:
        calls = [n for n in nodes_in(test) if isinstance(n, ast.Call) and not self._asks_a_local(n)]
        names = {getattr(call.func, "attr", None) or dotted(call.func) for call in calls}
        if names & _NAME_PROBES or _mentions_version(test):
            return "explicit"
        return "vague" if names & _FILE_PROBES else "none"

    def _asks_a_local(self, call: ast.Call) -> bool:
        """Whether it is a `hasattr` of some object, which says nothing of what a module has."""
        if dotted(call.func) != "hasattr" or not call.args:
            return False
        head = (dotted(call.args[0]) or "").partition(".")[0]
        return head not in self._imported and head not in standard.builtins()

    def _undecided_tests(self, child: ast.AST, parent: ast.AST, site: NodeSite) -> list[ast.expr]:
        tests = _tests_before(child, parent)
        return [test for test in tests if self.on_import.evaluate(test, site).is_undecided]


def enclosing(node: ast.AST, parent_visit: Visit) -> Iterator[tuple[ast.AST, ast.AST, NodeSite]]:
    """Yield a child, its parent and the parent's site, from the node out to its function."""
    while parent_visit:
        parent, site, above = parent_visit
        if type(parent) in DEFS and isinstance(node, ast.stmt):
            return
        yield node, parent, site
        node, parent_visit = parent, above


def _guarding(node: ast.AST, parent_visit: Visit) -> list[tuple[ast.AST, ast.AST, NodeSite]]:
    """Return those steps of `enclosing` whose parent may skip its child, or catch its errors."""
    return [step for step in enclosing(node, parent_visit) if type(step[1]) in _GUARDING_NODES]


def _tests_before(child: ast.AST, parent: ast.AST) -> list[ast.expr]:
    """Return the tests in a node that decide whether its child runs."""
    if isinstance(parent, ast.If | ast.IfExp) and child is not parent.test:
        return [parent.test]
    if isinstance(parent, ast.BoolOp) and isinstance(child, ast.expr):
        return parent.values[: parent.values.index(child)]
    return []


def _is_in_optional_part(child: ast.AST, parent: ast.AST) -> bool:
    match parent:
        case ast.Try(body, handlers, orelse):
            caught = (name for handler in handlers for name in _names_in(handler.type))
            return child in orelse or (
                child in body and any(map(_ABOUT_OPTIONAL_IMPORT.search, caught))
            )
        case ast.With(items):
            names = (name for item in items for name in _manager_names(item.context_expr))
            return any(map(_ABOUT_OPTIONAL_IMPORT.search, names))
    return isinstance(parent, ast.ExceptHandler | ast.match_case)


def _readiness_of_block(child: ast.AST, parent: ast.AST, errors: Collection[str]) -> Readiness:
    if not isinstance(parent, ast.Try | ast.With) or child not in parent.body:
        return "none"
    caught = _errors_swallowed_by(parent)
    # A context manager such as `try_import()` is made for the purpose.
    is_for_imports = isinstance(parent, ast.With) and _is_in_optional_part(child, parent)
    if not caught.isdisjoint(errors) or (is_for_imports and IMPORT_ERRORS[0] in errors):
        return "explicit"
    if caught.isdisjoint(_ANY_ERROR):
        return "none"
    # A short block that starts with an import is there to try it, as in `import a; HAS_A = True`.
    is_trial = _imports(parent.body[:1]) and len(parent.body) <= _LINES_OF_A_TRIAL
    return "explicit" if is_trial else "vague"


def _errors_swallowed_by(block: ast.Try | ast.With) -> set[str]:
    if isinstance(block, ast.With):
        return {name for item in block.items for name in _manager_names(item.context_expr)}
    lenient = [handler for handler in block.handlers if not isinstance(handler.body[-1], ast.Raise)]
    return {name for handler in lenient for name in _names_in(handler.type)}


def _names_in(caught: ast.expr | None) -> list[str]:
    """Return the names of the exceptions in an `except` clause."""
    if caught is None:
        return list(_ANY_ERROR)
    return [(dotted(node) or "").rpartition(".")[2] for node in getattr(caught, "elts", [caught])]


def _manager_names(manager: ast.expr) -> list[str]:
    """Return the name of a context manager, and those of the classes that it is given."""
    if not isinstance(manager, ast.Call):
        return _names_in(manager)
    given = (name for argument in manager.args for name in _names_in(argument))
    return [
        *_names_in(manager.func),
        *(name for name in given if name.endswith(("Error", "Exception"))),
    ]


def _imports(block: list[ast.stmt]) -> bool:
    return any(isinstance(statement, ast.Import | ast.ImportFrom) for statement in block)


def _markers_of(node: ast.AST) -> list[ast.expr]:
    """Return what may make a test runner skip a definition or a module."""
    if not isinstance(node, ast.Module):
        return getattr(node, "decorator_list", [])
    assignments = (statement for statement in node.body if isinstance(statement, ast.Assign))
    return [a.value for a in assignments if dotted(a.targets[0]) == "pytestmark"]


def _mentions_version(expression: ast.expr) -> bool:
    """Whether it uses Python's version, also in a way whose outcome is not known here."""
    names = (node for node in nodes_in(expression) if isinstance(node, ast.Name | ast.Attribute))
    return any(is_version_flag(n) or _PYTHON_VERSION.search(dotted(n) or "") for n in names)
