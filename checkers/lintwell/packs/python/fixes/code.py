"""A module that is being edited: its tree, its names, and the character offsets of its nodes.

A visit is a tuple of a node, its site (its scope and conditions) and the visit to its parent.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from lintwell.core.formats.editing import EditableText
from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.exports import named_in_strings, user_elsewhere
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers import nodes
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import NodeSite, Visit, Walk, blocks_of

_UNUSED_ON_PURPOSE = re.compile(r"#.*(?:noqa(?!:)|F401|unused-import)")


class ModuleCode:
    def __init__(self, module: Module, project: Project) -> None:
        content = project.source.read(module.path)
        self.module = module
        self.document = EditableText(content, is_python=True)
        self.parsed = parse(content)
        self.walk = Walk(self.parsed.tree)
        self.names = NameResolver(self.walk)
        self.types = TypePositions(self.parsed, self.walk, self.names, stub=module.role == "stub")
        self.project = project

    def start(self, node: Any) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Any) -> int:
        return self._offset(node.end_lineno, node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        return self.document.text[self.start(node) : self.end(node)]

    def replace_node(self, node: ast.AST, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text)

    @cached_property
    def reads(self) -> dict[str, list[tuple[ast.Name, NodeSite, Visit]]]:
        """The visits to `ast.Name` nodes by name, including those in quoted annotations."""
        by_name = defaultdict(list)
        for walk in (self.walk, *self.types.quoted):
            for visit in walk.find(ast.Name):
                by_name[visit[0].id].append(visit)
        return dict(by_name)

    def read_at(self, line: int, column: int) -> tuple[ast.Name, NodeSite, Visit]:
        try:
            return self._reads_by_offset[self.document.offset(line, column)]
        except KeyError as error:
            raise CannotFixError("it is in a string that has escapes or is in pieces") from error

    def ancestors(self, node: ast.AST, parent: Visit) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Yield each node on the way up with its parent, going on past an annotation's quotes."""
        while parent or node in self.types.strings:
            if not parent:
                assert isinstance(node, ast.expr)
                node = self.types.strings[node]
                parent = self._parents_of_constants[node]
            yield node, parent[0]
            node, _, parent = parent

    def refuse_if_interpolated(self, node: ast.AST, parent: Visit) -> None:
        """Raise CannotFixError in an f-string or a t-string, which can show the code's text."""
        for _, above in self.ancestors(node, parent):
            if isinstance(above, (ast.JoinedStr, nodes.TemplateStr)):
                raise CannotFixError("it is inside an f-string or a t-string")

    def count_bindings(self, name: str) -> int:
        scopes = (self.walk.module_site.scope, *self.walk.scopes.values())
        return sum(len(self.names.bound_in(scope).get(name, ())) for scope in scopes)

    def has_hidden_uses(self, name: str) -> bool:
        return bool(self.hidden_use(name))

    def hidden_use(self, name: str) -> str | None:
        """Describe how another module, a mock's target, a string or a comment may use a name."""
        full_name = f"{self.module.name}.{name}"
        if path := self.project.view(named_in_strings).get(full_name):
            return f"a string in {path} names `{full_name}`"
        text = self.document.text
        mentions = re.findall(rf"""["']{name}["']|(?:#\s*type:|>>>|\beval\().*\b{name}\b""", text)
        quoted_types = sum(text[self.start(n) - 1] in "\"'" for n, _, _ in self.reads.get(name, ()))
        if len(mentions) > quoted_types:
            return f"a string, a doctest or a type comment names `{name}`"
        if self.is_reexported(name):
            return f"the import of `{name}` is marked as a re-export"
        if user := user_elsewhere(self.module, {name}, self.project):
            return f"{user.path} uses `{full_name}`"
        return None

    def is_reexported(self, name: str) -> bool:
        """Whether the import of a name is marked as a re-export, by `x as x` or by a `noqa`."""
        for binding in self.names.globals.get(name, ()):
            if not isinstance(binding.node, ast.Import | ast.ImportFrom):
                continue
            for alias in binding.node.names:
                lines = map(self.document.line, (binding.node.lineno, alias.lineno))
                is_marked = alias.asname == alias.name or any(map(_UNUSED_ON_PURPOSE.search, lines))
                if is_marked and (alias.asname or alias.name) == name:
                    return True
        return False

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        visits = self.walk.find(type(statement))
        parent = next(above[0] for node, _, above in visits if node is statement)
        return next(block for block in blocks_of(parent) if statement in block)

    def indent_of(self, statement: ast.stmt) -> str:
        """Return the indentation. Raise CannotFixError if other code shares its lines."""
        before = self.document.text[self.document.offset(statement.lineno) : self.start(statement)]
        if before.strip() or self.rest_of_line(statement).strip()[:1] not in ("", "#"):
            raise CannotFixError("the import shares its line with other code")
        return before

    def rest_of_line(self, node: ast.AST) -> str:
        return self.document.text[self.end(node) : self.end(node) + 2000].partition("\n")[0]

    def insert_before(self, statement: ast.stmt, lines: Sequence[str], indent: str) -> Edit:
        offset = self.document.offset(statement.lineno)
        return Edit(offset, offset, "".join(f"{indent}{line}\n" for line in lines))

    @cached_property
    def _parents_of_constants(self) -> dict[ast.AST, Visit]:
        walks = (self.walk, *self.types.quoted)
        return {node: parent for walk in walks for node, _, parent in walk.find(ast.Constant)}

    @cached_property
    def _reads_by_offset(self) -> dict[int, tuple[ast.Name, NodeSite, Visit]]:
        """The reads by offset, except in quoted types whose escapes or joins hide the offset."""
        visits = (visit for visits in self.reads.values() for visit in visits)
        return {self.start(v[0]): v for v in visits if self.text(v[0]) == v[0].id}

    def _offset(self, line: int, utf8_column: int) -> int:
        before = self.parsed.lines[line - 1].encode()[:utf8_column].decode(errors="ignore")
        return self.document.offset(line, len(before) + 1)
