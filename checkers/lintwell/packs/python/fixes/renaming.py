"""Replaces uses of an imported name with another dotted name, and updates the imports to match.

The head of a dotted name is its first part: `typing` in `typing.List`. A site holds a scope.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.imports import ImportNode, bound_name, rewrite_import
from lintwell.packs.python.imports.exports import is_used_elsewhere
from lintwell.packs.python.readers.walk import NodeSite, dotted


class Renaming:
    """The renames in one module. A new import goes beside the old one, to run when that did."""

    def __init__(self, code: ModuleCode, heads_to_replace: Collection[ast.Name]) -> None:
        self._code = code
        self._heads_to_replace = set(heads_to_replace)
        self.removed_heads: set[ast.Name] = set()
        self._new_imports: defaultdict[ImportNode, dict[str, set[str]]] = defaultdict(dict)
        """The names to import before each statement, by module. `""` is the module itself."""
        self._new_origins: dict[str, str] = {}
        """The full dotted name behind each name that a new import binds."""
        self._names_with_new_source: set[str] = set()

    def rename(self, target: str, old: ast.expr, head: ast.Name, site: NodeSite) -> str:
        """Return the text that refers to `target` in place of `old`, importing it if necessary."""
        module, _, name = target.rpartition(".")
        if not module:
            if self._code.names.bindings(name, site, head.lineno):
                raise CannotFixError(f"`{name}` means something else here")
            self.removed_heads.add(head)
            return name
        if isinstance(old, ast.Attribute) and self._code.names.origin(old.value, site) == module:
            return f"{dotted(old.value)}.{name}"
        if existing := self._existing_name(target, head, site):
            self.removed_heads.add(head)
            return existing
        return self._add_import(module, name, old, head, site)

    def import_edits(self) -> Iterator[Edit]:
        code = self._code
        unused = set(filter(self._is_unused, {head.id for head in self.removed_heads}))
        dropped = unused | self._names_with_new_source
        for statement, _, _ in code.walk.find(ast.Import, ast.ImportFrom):
            assert isinstance(statement, ImportNode)
            added = list(_import_lines(self._new_imports.get(statement, {})))
            if added:
                yield from rewrite_import(code, statement, dropped, added)
            elif any(bound_name(alias) in dropped for alias in statement.names):
                with suppress(CannotFixError):  # An unused import does no harm.
                    yield from list(rewrite_import(code, statement, dropped, []))

    def _add_import(
        self, module: str, name: str, old: ast.expr, head: ast.Name, site: NodeSite
    ) -> str:
        old_import = self._import_that_binds(head, site)
        target, top = f"{module}.{name}", module.partition(".")[0]
        keeps_head = isinstance(old, ast.Attribute) and head.id == top
        if not keeps_head and (self._can_reimport(name, head) or self._is_name_free(name, target)):
            if name == head.id:
                self._names_with_new_source.add(name)
            self._new_origins[name] = target
            self._new_imports[old_import].setdefault(module, set()).add(name)
            self.removed_heads.add(head)
            return name
        origins = {b.origin for b in self._code.names.bindings(top, site, head.lineno)}
        if origins - {top} or not (origins or self._is_name_free(top, top)):
            raise CannotFixError(f"both `{name}` and `{top}` mean something else here")
        self._new_origins[top] = top
        if not self._is_imported(module, before_line=head.lineno):
            self._new_imports[old_import].setdefault(module, set()).add("")
        if not keeps_head:
            self.removed_heads.add(head)
        return target

    def _is_imported(self, module: str, before_line: int) -> bool:
        body = self._code.parsed.tree.body
        imports = [n for n in body if isinstance(n, ast.Import) and n.lineno < before_line]
        return any(a.name == module and not a.asname for node in imports for a in node.names)

    def _existing_name(self, target: str, head: ast.Name, site: NodeSite) -> str | None:
        """Return a name that an earlier, unconditional import has bound to `target`, if any."""
        for name in sorted(self._code.names.imported):
            match self._code.names.bindings(name, site, head.lineno):
                case [single] if single.origin == target and not single.site.guard:
                    if single.line < head.lineno:
                        return name
        return None

    def _import_that_binds(self, head: ast.Name, site: NodeSite) -> ImportNode:
        code = self._code
        nodes = [binding.node for binding in code.names.bindings(head.id, site, head.lineno)]
        stars = [node for node, _, _ in code.walk.find(ast.ImportFrom) if node.names[0].name == "*"]
        match nodes or stars:
            case [ast.Import() | ast.ImportFrom() as single]:
                code.indent_of(single)  # Raises if the statement shares a line.
                return single
        raise CannotFixError(f"`{head.id}` does not come from one single import")

    def _can_reimport(self, name: str, head: ast.Name) -> bool:
        """Whether the same name can come from another module, because all its uses are replaced."""
        code = self._code
        if name != head.id or code.count_bindings(name) != 1 or code.is_reexported(name):
            return False
        if is_used_elsewhere(code.module, {name}, code.project):
            return False
        return all(node in self._heads_to_replace for node, _, _ in code.reads[name])

    def _is_name_free(self, name: str, origin: str) -> bool:
        code = self._code
        may_come_from_star = code.names.star_imports and name[0].isupper()
        is_used = name in code.reads or code.count_bindings(name) or may_come_from_star
        return self._new_origins.get(name, origin) == origin and not is_used

    def _is_unused(self, name: str) -> bool:
        is_read = any(node not in self.removed_heads for node, _, _ in self._code.reads[name])
        return not (is_read or name in self._new_origins or self._code.has_hidden_uses(name))


def _import_lines(added: dict[str, set[str]]) -> Iterator[str]:
    yield from (f"import {module}" for module in sorted(added) if "" in added[module])
    for module in sorted(added):
        if names := sorted(added[module] - {""}):
            yield f"from {module} import {', '.join(names)}"
