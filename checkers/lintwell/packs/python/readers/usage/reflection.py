"""Finds the code that reaches functions, classes or modules without naming them."""

import ast
import re
from collections.abc import Iterator

from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.program.dynamic_imports import OWN_NAME_VARIABLES
from lintwell.packs.python.readers.usage.naming import usage_name
from lintwell.packs.python.readers.walk import NodeSite, Visit, Walk, dotted
from lintwell.packs.python.usage.facts import (
    UNKNOWN,
    ComputedImport,
    ComputedLookup,
    SubclassSearch,
)

_IMPORTERS = frozenset(
    {"__import__", "import_module", "import_string", "iter_modules", "load_module", "load_source"}
    | {"resolve_name", "run_module", "run_path", "spec_from_file_location", "SourceFileLoader"}
    | {"walk_packages"}
)
_LOOKUPS = frozenset(
    {"attrgetter", "dir", "eval", "Fire", "getattr", "getmembers", "globals", "locals", "vars"}
    | {"methodcaller", "__getattribute__"}
)
_OWN_FOLDER_VARIABLES = frozenset({*OWN_NAME_VARIABLES, "__path__", "__file__"})
_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|\{[^{}]*\}")
_PATTERN = re.compile(r"[\w*]+")
_AFFIX = re.compile(r"\w*[^\W_]\w*_\*?|\*_\w+")
_START_OF_REGEX = re.compile(r"\^?(_+[^\W_]\w*)(?![?*{])")
_ANY_LOOKUP = ComputedLookup(UNKNOWN, "*")


class Reflections:
    def __init__(self, walk: Walk, names: NameResolver) -> None:
        self._walk = walk
        self._names = names
        self.imports: set[ComputedImport] = set()
        self.subclass_searches: set[SubclassSearch] = set()
        self._lookups: set[ComputedLookup] = set()
        for call, site, parent_visit in walk.find(ast.Call):
            function = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            if function in _LOOKUPS:
                self._add_lookup(function, call, site, parent_visit)
            elif function in _IMPORTERS and call.args:
                self._add_import(call)
        for node, site, parent_visit in walk.find(ast.Attribute):
            if node.attr in ("__dict__", "__subclasses__", "modules"):
                self._add_attribute(node, site, parent_visit)

    @property
    def may_look_up_anything(self) -> bool:
        """Whether it looks up an attribute where neither the object nor the name is known."""
        return _ANY_LOOKUP in self._lookups

    def lookups(self) -> list[ComputedLookup]:
        """Where neither the object nor the name is known, the module's strings hint at the name."""
        found = {lookup for lookup in self._lookups if lookup.pattern} - {_ANY_LOOKUP}
        if self.may_look_up_anything:
            found.update(ComputedLookup(UNKNOWN, pattern) for pattern in self._affixes())
        return sorted(found)

    def _add_lookup(self, function: str, call: ast.Call, site: NodeSite, parent: Visit) -> None:
        match function, call.args:
            case "getattr", [owner, name, *_]:
                if not isinstance(name, ast.Constant):
                    self._add(self._owner(owner, site), self._pattern(name, site))
            case "attrgetter" | "methodcaller" | "__getattribute__", [*_, name]:
                self._add(UNKNOWN, self._pattern(name, site))
            case "dir" | "getmembers" | "Fire", [owner, *_]:
                self._add(self._owner(owner, site), "*")
            case "vars", [owner]:
                self._add(self._owner(owner, site), self._keys_read(parent, site))
            case "Fire", []:
                self._add(OWN_MODULE, "[!_]*")
            case "eval", [code] if isinstance(call.func, ast.Name):
                self._add(OWN_MODULE, self._pattern(code, site))
            case "globals" | "locals" | "vars", [] if (
                function == "globals" or not site.scope.parent
            ):
                self._add(OWN_MODULE, self._keys_read(parent, site))

    def _add_attribute(self, node: ast.Attribute, site: NodeSite, parent_visit: Visit) -> None:
        if node.attr == "__dict__":
            self._add(self._owner(node.value, site), self._keys_read(parent_visit, site))
        elif node.attr == "__subclasses__":
            is_own_class = dotted(node.value) == "cls" and "." in site.scope.qualified_name
            if not is_own_class:
                self.subclass_searches.add(SubclassSearch(self._owner(node.value, site)))
        elif _is_own_module(parent_visit[0]):
            user = parent_visit[2][0]
            if dotted(getattr(user, "func", None)) not in ("getattr", "hasattr", "setattr"):
                self._add(OWN_MODULE, "*")

    def _add_import(self, call: ast.Call) -> None:
        if not all(isinstance(argument, ast.Constant) for argument in call.args[:2]):
            is_own = not _OWN_FOLDER_VARIABLES.isdisjoint(map(dotted, ast.walk(call)))
            is_spelled_out = is_own and isinstance(call.args[0], ast.Constant)
            if not is_spelled_out:
                self.imports.add(ComputedImport(is_own))

    def _add(self, owner: str, pattern: str) -> None:
        self._lookups.add(ComputedLookup(owner, pattern))

    def _owner(self, node: ast.expr, site: NodeSite) -> str:
        return OWN_MODULE if _is_own_module(node) else usage_name(node, site, self._names)

    def _keys_read(self, parent_visit: Visit, site: NodeSite) -> str:
        """Return the pattern of the keys whose values are taken from a namespace, or "" if none."""
        parent, _, (grandparent, _, _) = parent_visit
        match parent, grandparent:
            case ast.Subscript(_, key, context), _:
                return self._pattern(key, site) if isinstance(context, ast.Load) else ""
            case ast.Attribute(_, "get"), ast.Call(_, [key, *_]):
                return self._pattern(key, site)
            case ast.Attribute(_, "keys" | "pop" | "setdefault" | "update") | ast.Compare(), _:
                return ""
            case ast.Call(ast.Name("list" | "set" | "sorted" | "__import__")), _:
                return ""
        return "*"

    def _pattern(self, node: ast.expr, site: NodeSite) -> str:
        """Return the names that an expression can give, with `*` for each part that is computed."""
        pattern = _template(self._names.assigned_value(node, site) or node)
        start = _PATTERN.match(pattern)  # Code for `eval` goes on after the name.
        return re.sub(r"\*+", "*", start[0]) if start else ""

    def _affixes(self) -> Iterator[str]:
        """Yield a pattern for each string that looks like the start or the end of a name."""
        for node, _, (parent, _, _) in self._walk.find(ast.Constant):
            if type(node.value) is not str or "_" not in node.value or " " in node.value:
                continue
            text = _PLACEHOLDER.sub("*", node.value)
            method = getattr(getattr(parent, "func", None), "attr", "")
            if method == "startswith" and text.strip("_").isidentifier():
                yield f"{text}*"
            elif method in ("compile", "fullmatch", "match", "search"):
                if start := _START_OF_REGEX.search(text):
                    yield f"{start[1]}*"
            elif _AFFIX.fullmatch(text) and not text.endswith("__"):
                yield f"{text.rstrip('*')}*"
            elif method == "endswith" or isinstance(parent, ast.JoinedStr | ast.BinOp):
                yield from filter(_AFFIX.fullmatch, [f"*{text}"])


def _is_own_module(node: ast.AST) -> bool:
    match node:
        case ast.Subscript(ast.Attribute(_, "modules"), ast.Name("__name__"), ast.Load()):
            return True
    return False


def _template(node: ast.expr) -> str:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr(parts):
            return "".join(map(_template, parts))
        case ast.BinOp(left, ast.Add(), right):
            return _template(left) + _template(right)
        case ast.BinOp(ast.Constant(str(text)), ast.Mod()):
            return _PLACEHOLDER.sub("*", text)
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format")):
            return _PLACEHOLDER.sub("*", text)
        case ast.Call(ast.Attribute(value, "casefold" | "lower" | "replace" | "strip")):
            return _template(value)
    return "*"
