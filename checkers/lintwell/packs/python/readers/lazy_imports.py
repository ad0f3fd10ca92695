"""Finds the imports that wait until a name is used: with `lazy`, or through `__lazy_modules__`."""

import ast
from functools import cached_property

from lintwell.core.model.versions import EVERY_VERSION, LAZY_IMPORTS_SINCE, NO_VERSION, Versions
from lintwell.packs.python.readers.names import NameResolver, imported_names
from lintwell.packs.python.readers.walk import Walk


class LazyImports:
    def __init__(self, walk: Walk, names: NameResolver) -> None:
        self._walk = walk
        self._lists = [b for b in names.globals.get("__lazy_modules__", ()) if b.value]

    def versions(self, statement: ast.AST, module: str) -> Versions:
        """Return the Pythons on which the statement's import of this module is lazy."""
        if getattr(statement, "is_lazy", False):
            return EVERY_VERSION
        if not self._lists or statement not in self._may_be_listed:
            return NO_VERSION
        values = [b.value for b in self._lists if b.line < getattr(statement, "lineno", 0)]
        items = getattr(values[-1], "elts", ()) if values else ()
        listed = [str(item.value) for item in items if isinstance(item, ast.Constant)]
        # The list has absolute names, and a fact cannot know what a relative one starts with.
        ending = "." + module.lstrip(".")
        is_listed = module in listed or (
            module[0] == "." and any(n.endswith(ending) for n in listed)
        )
        return LAZY_IMPORTS_SINCE.and_later if is_listed else NO_VERSION

    @cached_property
    def bound_names(self) -> set[str]:
        """The names that a lazy import may bind."""
        statements = (node for node, _, _ in self._walk.find(ast.Import, ast.ImportFrom))
        lazy: list[ast.AST] = [s for s in statements if getattr(s, "is_lazy", False)]
        lazy += self._may_be_listed if self._lists else ()
        return {name for statement in lazy for name, _ in imported_names(statement)}

    def is_read_on_import(self, statement: ast.AST) -> bool:
        names = {name for name, _ in imported_names(statement)}
        return not names.isdisjoint(self._read_on_import)

    @cached_property
    def _read_on_import(self) -> set[str]:
        read = set()
        for node, site, visit in self._walk.find(ast.Name):
            if node.id in self.bound_names and not site.scope.deferred:
                child: ast.AST = node
                while isinstance(visit[0], ast.expr):
                    child, visit = visit[0], visit[2]
                hints = getattr(visit[0], "annotation", None), getattr(visit[0], "returns", None)
                read.update([] if child in hints else [node.id])
        return read

    @cached_property
    def _may_be_listed(self) -> set[ast.AST]:
        """The imports that `__lazy_modules__` applies to: at the top level, and in no `try`."""
        statements: set[ast.AST] = set()
        for node, site, visit in self._walk.find(ast.Import, ast.ImportFrom):
            while visit and not isinstance(visit[0], ast.Try | ast.TryStar):
                visit = visit[2]
            if not (visit or site.scope.parent or node.names[0].name == "*"):
                statements.add(node)
        return statements
