"""Finds which top-level function or class, or the module's own code, uses each name."""

import ast
import re
from collections import defaultdict

from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.readers.names import Binding, NameResolver, imported_names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.usage.declarations import top_level_definitions
from lintwell.packs.python.readers.walk import LOOPS, Visit, Walk, dotted, first_line
from lintwell.packs.python.usage.facts import MODULE_CODE, ImportedUses, OwnUses

_NAME = re.compile(r"(?<![\w.])([^\W\d]\w*)((?:\.\w+)*)")
_TYPE_COMMENT = re.compile(r"#\s*type:(?!\s*ignore)(.*)")
_ONLY_LOOK_AT_A_MODULE = frozenset({"dir", "getattr", "hasattr", "reload", "setattr", "vars"})
_ONLY_LOOK_AT_A_VALUE = frozenset({ast.Compare, ast.ExceptHandler, ast.FormattedValue, ast.Raise})
_LEAD_TO_SUBMODULES = (".__path__", ".__name__", ".__file__", ".__package__")


class Uses:
    def __init__(
        self, parsed: ParsedModule, walk: Walk, names: NameResolver, types: TypePositions
    ) -> None:
        self._tree = parsed.tree
        self._names = names
        self._types = types
        self._own: defaultdict[str, set[str]] = defaultdict(set)
        self._imported: defaultdict[str, set[str]] = defaultdict(set)
        self._passed: set[str] = set()
        self._user_by_line = [MODULE_CODE] * (len(parsed.lines) + 2)
        for node in top_level_definitions(walk):
            start, end = first_line(node), (node.end_lineno or 0) + 1
            self._user_by_line[start:end] = [node.name] * (end - start)
        self._add_imports(walk)
        self._add_names(walk)
        for number, line in enumerate(parsed.lines if "type:" in parsed.text else (), 1):
            if "type:" in line and (comment := _TYPE_COMMENT.search(line)):
                self.add_code(comment[1], self.user_at(number))

    def user_at(self, line: int) -> str:
        return self._user_by_line[line]

    def add_code(self, text: str, user: str) -> None:
        """Note the uses in code that stands in a string or a comment."""
        for name, attributes in _NAME.findall(text):
            if name in self._names.globals:
                self._own[name].add(user)
                for origin in _origins(self._names.globals[name]):
                    self._imported[origin + attributes].add(user)

    def facts(self) -> tuple[OwnUses, ImportedUses]:
        has_commands = any(map(_is_command, self._tree.body))
        imported = ImportedUses(_sorted_users(self._imported), sorted(self._passed))
        return OwnUses(_sorted_users(self._own), has_commands), imported

    def _add_imports(self, walk: Walk) -> None:
        for node, site, _ in walk.find(ast.Import, ast.ImportFrom):
            for bound, name in _full_names(node):
                self._imported[name].add(self.user_at(node.lineno) if site.scope.parent else bound)
        for name in self._names.imported:
            # Other modules may take this name from here, and it cannot be followed for them.
            if len(origins := _origins(self._names.globals.get(name, []))) > 1:
                self._passed.update(origins)

    def _add_names(self, walk: Walk) -> None:
        names = self._names
        wanted = names.imported.union(names.globals)
        local = wanted.intersection(n for s in walk.scopes.values() for n in names.bound_in(s))
        for subtree in (walk, *self._types.quoted):
            for node, site, parent_visit in subtree.find(ast.Name):
                name = node.id
                if not (name in wanted or names.star_imports) or type(node.ctx) is ast.Store:
                    continue
                bindings = names.globals.get(name, [])
                if name in local:
                    bindings = names.bindings(name, site, node.lineno)
                self._add_name(node, bindings, parent_visit)

    def _add_name(self, node: ast.Name, bindings: list[Binding], parent_visit: Visit) -> None:
        name, user = node.id, self._user_by_line[node.lineno]
        if not bindings:
            if self._names.may_come_from_star(name):
                self._own[name].add(user)
                self._add_imported(node, [OWN_MODULE + name], parent_visit)
            return
        if any(not binding.site.scope.parent for binding in bindings):
            self._own[name].add(user)
        if name in self._names.imported:
            self._add_imported(node, _origins(bindings), parent_visit)

    def _add_imported(self, node: ast.expr, origins: list[str], parent_visit: Visit) -> None:
        attributes = ""
        while parent_visit and type(parent_visit[0]) is ast.Attribute:
            node, _, parent_visit = parent_visit
            attributes += f".{node.attr}"
        parent = parent_visit[0] if parent_visit else None
        member = _member_named_beside(node, parent)
        is_passed = not member and node not in self._types.usage and _is_passed_on(node, parent)
        for origin in origins:
            name = origin + attributes
            if attributes or member:
                self._imported[name + member].add(self._user_by_line[node.lineno])
            if name.endswith(_LEAD_TO_SUBMODULES):
                self._passed.add(name.rpartition(".")[0])
            elif is_passed:
                self._passed.add(name)


def _full_names(node: ast.stmt) -> list[tuple[str, str]]:
    """Return each name that an import binds, with all of the dotted name that it asks for."""
    if isinstance(node, ast.Import):
        return [(a.asname or a.name.partition(".")[0], a.name) for a in node.names]
    return list(imported_names(node))


def _origins(bindings: list[Binding]) -> list[str]:
    return list({binding.origin for binding in bindings if binding.origin})


def _member_named_beside(node: ast.expr, parent: ast.AST | None) -> str:
    """Return `.name` for a call such as `getattr(node, "name")` or `patch.object(node, "name")`."""
    if type(parent) is not ast.Call or len(parent.args) < 2 or parent.args[0] is not node:
        return ""
    match parent.func, parent.args[1]:
        case ast.Name(function) | ast.Attribute(_, function), ast.Constant(member):
            if function == "object" or function.endswith("attr"):
                return f".{member!s}"
    return ""


def _is_passed_on(node: ast.expr, parent: ast.AST | None) -> bool:
    if type(parent) is ast.Call:
        if parent.func is node:
            return False
        return (dotted(parent.func) or "").rpartition(".")[2] not in _ONLY_LOOK_AT_A_MODULE
    return type(parent) not in _ONLY_LOOK_AT_A_VALUE


def _is_command(statement: ast.stmt) -> bool:
    is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
    return is_call or isinstance(statement, (*LOOPS, ast.With))


def _sorted_users(users: dict[str, set[str]]) -> dict[str, list[str]]:
    """The module's own code is a root, so beside it no other user matters."""
    return {
        name: [MODULE_CODE] if MODULE_CODE in found else sorted(found)
        for name, found in users.items()
    }
