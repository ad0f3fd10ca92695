"""Finds the uses of standard modules, names, keywords and types that came after Python 3.8."""

import ast
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.model.versions import Version
from lintwell.packs.python import standard
from lintwell.packs.python.facts import FeatureKind, NewFeature
from lintwell.packs.python.readers.guards import IMPORT_ERRORS, Guards
from lintwell.packs.python.readers.names import BUILTIN_TYPES, NameResolver, imported_names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import NodeSite, Visit, Walk, dotted

_TOOK_THREE_ARGUMENTS = ("traceback.format_exception", "traceback.print_exception")
_PATH = "pathlib.Path"
_UNIONS_SINCE = Version(3, 10)
_ERRORS_BY_KIND = {
    "module": IMPORT_ERRORS,
    "import": IMPORT_ERRORS,
    "name": ("AttributeError", "ImportError", "NameError"),
    "method": ("AttributeError",),
    "keyword": ("TypeError",),
    "type": ("TypeError",),
}
# Few other classes have methods of these names, so a call shows what the object is.
_TELLING_METHODS = {
    name.rpartition(".")[2]: name
    for name in (
        "builtins.BaseException.add_note",
        "builtins.int.bit_count",
        "builtins.str.removeprefix",
        "builtins.str.removesuffix",
        "pathlib.Path.hardlink_to",
        "pathlib.PurePath.is_relative_to",
        "pathlib.PurePath.with_stem",
        "unittest.TestCase.assertEndsWith",
        "unittest.TestCase.assertNoLogs",
        "unittest.TestCase.assertStartsWith",
        "unittest.TestCase.enterClassContext",
        "unittest.TestCase.enterContext",
    )
}

_Found = Iterator[tuple[Visit, FeatureKind, str, Version | None]]
"""The visit to each node that may be too new, with its name and the Python that brought it."""


class LibraryFeatures:
    def __init__(
        self,
        parsed: ParsedModule,
        walk: Walk,
        names: NameResolver,
        guards: Guards,
        types: TypePositions,
    ) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._guards = guards
        self._types = types

    def __iter__(self) -> Iterator[NewFeature]:
        named = self._imports(), self._builtins(), self._attributes(), self._keywords()
        found = chain(*named, self._short_calls(), self._generics(), self._unions())
        for (node, site, parent_visit), kind, name, since in found:
            if not since or self._types.usage.get(node) == "annotation":
                continue
            versions = self._guards.versions_that_reach(node, site, parent_visit)
            if not versions & ~since.and_later or self._is_probed(node, name):
                continue
            if self._guards.readiness(node, parent_visit, _ERRORS_BY_KIND[kind]) == "none":
                position = node.lineno, self._parsed.column(node)
                yield NewFeature(kind, name, since.minor, *position, versions)

    def _is_probed(self, node: ast.AST, name: str) -> bool:
        """Whether `hasattr` asks for the name somewhere, of this object or of its module."""
        *owners, last = name.split(".")
        asked = self._guards.probed_attributes.get(last, set())
        return not asked.isdisjoint(
            [dotted(getattr(node, "value", None)) or "", ".".join(owners), *owners[-1:]]
        )

    def _imports(self) -> _Found:
        for visit in self._walk.find(ast.Import, ast.ImportFrom):
            for path in _imported_paths(visit[0]):
                # The shortest is the one that fails.
                for name in sorted(dotted_prefixes(path), key=len):
                    if since := standard.name_added_in(name):
                        yield visit, "import" if "." in name else "module", name, since
                        break

    def _builtins(self) -> _Found:
        wanted = {name for name in standard.new_builtins() if name in self._parsed.text}
        for visit in self._walk.find(ast.Name) if wanted else ():
            node, site, _ = visit
            if node.id in wanted and type(node.ctx) is ast.Load and self._is_builtin(node, site):
                name = f"builtins.{node.id}"
                yield visit, "name", name, standard.name_added_in(name)

    def _attributes(self) -> _Found:
        wanted = standard.last_words("names")
        for visit in self._walk.find(ast.Attribute):
            node, site, (parent, _, _) = visit
            if node.attr not in wanted or not isinstance(node.ctx, ast.Load):
                continue
            if name := self._standard_name(node, site):
                if not self._is_imported_by_name(name):
                    yield visit, "name", name, standard.name_added_in(name)
            elif node.attr in _TELLING_METHODS and getattr(parent, "func", None) is node:
                name = _TELLING_METHODS[node.attr]
                if getattr(node.value, "attr", None) != "str":  # As pandas has it.
                    yield visit, "method", name, standard.name_added_in(name)

    def _keywords(self) -> _Found:
        wanted = standard.last_words("keywords")
        for keyword, _, call_visit in self._walk.find(ast.keyword):
            call, site, _ = call_visit
            if keyword.arg in wanted and isinstance(call, ast.Call):
                function = self._standard_name(call.func, site) or ""
                since = standard.keyword_added_in(function, keyword.arg or "")
                yield call_visit, "keyword", f"{function}({keyword.arg}=)", since

    def _short_calls(self) -> _Found:
        for visit in self._walk.find(ast.Call) if "traceback" in self._parsed.text else ():
            call, site, _ = visit
            is_short = len(call.args) == 1 and not isinstance(call.args[0], ast.Starred)
            name = self._names.origin(call.func, site)
            if (
                is_short
                and name in _TOOK_THREE_ARGUMENTS
                and "value" not in [k.arg for k in call.keywords]
            ):
                yield visit, "keyword", f"{name}(error)", Version(3, 10)

    def _generics(self) -> _Found:
        wanted = standard.last_words("generics")
        for visit in self._walk.find(ast.Subscript):
            node, site, _ = visit
            last = getattr(node.value, "id", None) or getattr(node.value, "attr", None)
            if last in wanted or last in self._names.imported:
                name = self._standard_name(node.value, site) or ""
                yield visit, "type", f"{name}[...]", standard.generic_since(name)

    def _unions(self) -> _Found:
        for visit in self._walk.find(ast.BinOp):
            node, site, (parent, _, _) = visit
            is_outermost = type(node.op) is ast.BitOr and not isinstance(parent, ast.BinOp)
            if is_outermost and (
                self._types.usage.get(node) == "type" or self._has_type(node, site)
            ):
                yield visit, "type", "X | Y", _UNIONS_SINCE

    def _has_type(self, node: ast.expr, site: NodeSite) -> bool:
        """Whether an operand of `|` is surely a type, as in an alias like `int | None`."""
        while isinstance(node, ast.BinOp) and not self._has_type(node.right, site):
            node = node.left
        match node:
            case ast.BinOp() | ast.Constant(None):
                return True
            case ast.Subscript(generic) if (self._names.origin(generic, site) or "").startswith(
                "typing"
            ):
                return True
            case ast.Name(name) if name in self._plain_classes:
                return not site.scope.deferred
            case ast.Name(name) | ast.Subscript(ast.Name(name)) if name in BUILTIN_TYPES:
                return not self._names.bindings(name, site, node.lineno)
        return False

    @cached_property
    def _plain_classes(self) -> set[str]:
        """The module's classes that have no base, and so no metaclass that could define `|`."""
        classes = self._walk.find(ast.ClassDef)
        return {
            c.name for c, site, _ in classes if not (c.bases or c.keywords or site.scope.parent)
        }

    def _standard_name(self, node: ast.expr, site: NodeSite) -> str | None:
        """Return the dotted name of an imported or built-in thing, or of a method of one."""
        head = (dotted(node) or "").partition(".")[0]
        if head in self._names.imported:
            return self._names.origin(node, site)
        if head in standard.builtins() and self._is_builtin(node, site):
            return f"builtins.{dotted(node)}"
        owner = isinstance(node, ast.Attribute) and self._class_of(node.value, site)
        return f"{owner}.{getattr(node, 'attr', '')}" if owner else None

    def _class_of(self, node: ast.expr, site: NodeSite) -> str | None:
        """Return the class of a value that was just made, or that is declared with its class."""
        source: Any = node
        if isinstance(node, ast.Name):
            bindings = self._names.bindings(node.id, site, node.lineno)
            if len(bindings) != 1:
                return None
            declaration, site = bindings[0].node, bindings[0].site
            if annotation := getattr(declaration, "annotation", None):
                return self._names.origin(annotation, site)
            source = getattr(declaration, "context_expr", bindings[0].value)
        if _is_part_of_a_path(source):
            start = _start_of_path(source)
            is_path = isinstance(start, ast.Call) and self._names.origin(start.func, site) == _PATH
            return _PATH if is_path else None
        return self._names.origin(source.func, site) if isinstance(source, ast.Call) else None

    def _is_builtin(self, node: ast.expr, site: NodeSite) -> bool:
        head = (dotted(node) or "").partition(".")[0]
        is_bound = self._names.bindings(head, site, node.lineno) or head in self._names.globals
        return not is_bound and not (self._names.star_imports and head in standard.new_builtins())

    def _is_imported_by_name(self, name: str) -> bool:
        """Whether the module has `import a.b` for this name, which is where it would fail."""
        statements = (node for node, _, _ in self._walk.find(ast.Import))
        return any(f"{a.name}.".startswith(f"{name}.") for s in statements for a in s.names)


def _is_part_of_a_path(node: Any) -> bool:
    """Whether it is like `x / "a"`, `x.parent` or `x.resolve()`, which give a path for a path."""
    name = getattr(getattr(node, "func", node), "attr", "")
    return isinstance(getattr(node, "op", None), ast.Div) or name in (
        "parent",
        "resolve",
        "absolute",
    )


def _start_of_path(node: Any) -> Any:
    while _is_part_of_a_path(node):
        node = node.left if isinstance(node, ast.BinOp) else getattr(node, "func", node).value
    return node


def _imported_paths(statement: ast.AST) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    return [origin for _, origin in imported_names(statement)]
