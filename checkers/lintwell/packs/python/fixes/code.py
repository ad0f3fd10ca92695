"""A module that is being edited: its tree, its names, and where each node lies in the text."""

import ast
import re
from collections import defaultdict
from functools import cached_property
from typing import Any

from lintwell.core.formats.editing import EditableText
from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.exports import is_taken, named_modules
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import Place, Visit, Walk, blocks_of

_UNUSED_ON_PURPOSE = re.compile(r"#.*(?:noqa(?!:)|F401|unused-import)")


class Code:
    def __init__(self, module: Module, project: Project) -> None:
        content = project.source.read(module.path)
        self.module = module
        self.document = EditableText(content, is_python=True)
        self.parsed = parse(content)
        self.walk = Walk(self.parsed.tree)
        self.names = Names(self.walk)
        self.types = TypePositions(self.parsed, self.walk, self.names, stub=module.role == "stub")
        self.project = project

    def start(self, node: Any) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Any) -> int:
        return self._offset(node.end_lineno, node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        return self.document.text[self.start(node) : self.end(node)]

    def replacing(self, node: ast.AST, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text)

    @cached_property
    def reads(self) -> dict[str, list[tuple[ast.Name, Place, Visit]]]:
        """By name, with those in quoted annotations."""
        found = defaultdict(list)
        for walk in (self.walk, *self.types.quoted):
            for visit in walk.find(ast.Name):
                found[visit[0].id].append(visit)
        return dict(found)

    def read_at(self, line: int, column: int) -> tuple[ast.Name, Place, Visit]:
        try:
            return self._by_offset[self.document.offset(line, column)]
        except KeyError as error:
            raise CannotFixError from error

    def bindings_of(self, name: str) -> int:
        """How many there are, in any scope."""
        scopes = (self.walk.top.scope, *self.walk.scopes.values())
        return sum(len(self.names.bound_in(scope).get(name, ())) for scope in scopes)

    def is_wanted_otherwise(self, name: str) -> bool:
        """By other modules, by `__all__`, by a patch that names it, or unseen by the tree."""
        unseen = rf"""["']{name}["']|(?:#\s*type:|>>>|\beval\().*\b{name}\b"""
        is_named = f"{self.module.name}.{name}" in self.project.view(named_modules)
        quoted = sum(
            self.document.text[self.start(n) - 1] in "\"'" for n, _, _ in self.reads.get(name, ())
        )
        is_unseen = len(re.findall(unseen, self.document.text)) > quoted
        is_here = is_named or is_unseen or self.is_offered(name)
        return is_here or is_taken(self.module, {name}, self.project)

    def is_offered(self, name: str) -> bool:
        """Whether its import is marked as being for others: `as` itself, or with a `noqa`."""
        nodes = (binding.node for binding in self.names.globals.get(name, ()))
        statements = (node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom))
        return any(
            alias.asname == alias.name or _UNUSED_ON_PURPOSE.search(self.document.line(line))
            for node in statements
            for alias in node.names
            for line in (node.lineno, alias.lineno)
            if (alias.asname or alias.name) == name
        )

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        visits = self.walk.find(type(statement))
        parent = next(above[0] for node, _, above in visits if node is statement)
        return next(block for block in blocks_of(parent) if statement in block)

    def indent_of(self, statement: ast.stmt) -> str:
        """It must have its lines to itself, but for a comment."""
        before = self.document.text[self.document.offset(statement.lineno) : self.start(statement)]
        if before.strip() or self.rest_of_line(statement).strip()[:1] not in ("", "#"):
            raise CannotFixError
        return before

    def rest_of_line(self, node: ast.AST) -> str:
        return self.document.text[self.end(node) : self.end(node) + 2000].partition("\n")[0]

    def lines_before(self, statement: ast.stmt, lines: list[str], indent: str) -> Edit:
        at = self.document.offset(statement.lineno)
        return Edit(at, at, "".join(f"{indent}{line}\n" for line in lines))

    @cached_property
    def _by_offset(self) -> dict[int, tuple[ast.Name, Place, Visit]]:
        """Without those whose place is hidden by the escapes or joins of a quoted type."""
        visits = (visit for visits in self.reads.values() for visit in visits)
        return {self.start(v[0]): v for v in visits if self.text(v[0]) == v[0].id}

    def _offset(self, line: int, utf8_column: int) -> int:
        before = self.parsed.lines[line - 1].encode()[:utf8_column].decode(errors="ignore")
        return self.document.offset(line, len(before) + 1)
