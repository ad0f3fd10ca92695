"""Finds the code that uses a global of the project, and the classes that a class derives from."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.readers.unions import global_name
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Visit

_MAX_TREES_KEPT = 200


class Use(NamedTuple):
    """A dotted name in a module's code."""

    code: ModuleCode
    head: ast.Name
    node: ast.expr
    """The whole name, such as `typing.List`. `head` is its first part."""
    site: NodeSite
    parent: Visit

    @property
    def subscript(self) -> ast.Subscript | None:
        above = self.parent[0] if self.parent else None
        return above if isinstance(above, ast.Subscript) and above.value is self.node else None

    @property
    def user(self) -> ast.AST | None:
        """The node above the name and its subscript."""
        visit = self.parent[2] if self.subscript else self.parent
        return visit[0] if visit else None

    def ancestors(self) -> Iterator[tuple[ast.AST, ast.AST]]:
        return self.code.ancestors(self.node, self.parent)


class ProjectClass(NamedTuple):
    code: ModuleCode
    node: ast.ClassDef

    @property
    def metaclass(self) -> Symbol | None:
        for keyword in self.node.keywords:
            if keyword.arg == "metaclass":
                return definition_of(keyword.value, self.code.walk.module_site, self.code)
        return None

    def defines(self, *methods: str) -> bool:
        return any(isinstance(part, DEFS) and part.name in methods for part in self.node.body)


def code_of(module: Module, project: Project) -> ModuleCode:
    """Return a module's code, which the callers share."""
    return project.view(_code_cache)(module)


def references_to(
    module: Module, name: str | None, project: Project
) -> list[tuple[Module, Reference]]:
    """Return the uses of a global in other modules. None stands for the module itself."""
    return project.view(_references_by_target).get((module, name), [])


def uses_in(code: ModuleCode, name: str) -> Iterator[Use]:
    """Yield the reads of a name in its own module."""
    for head, site, parent in code.reads.get(name, ()):
        if isinstance(head.ctx, ast.Load):
            yield _whole_name(code, head, site, parent)


def uses_elsewhere(module: Module, name: str | None, project: Project) -> Iterator[Use]:
    for user, reference in references_to(module, name, project):
        if user.role not in ("notebook", "stub"):
            code = code_of(user, project)
            yield _whole_name(code, *code.read_at(reference.line, reference.column))


def definition_of(node: ast.expr, site: NodeSite, code: ModuleCode) -> Symbol:
    """Follow a name such as `Base` or `Base[int]` to where it is defined."""
    if isinstance(node, ast.Subscript):
        node = node.value
    name = code.names.resolve(node, site) or global_name(node, site, code.names)
    return code.project.view(Symbols).trail(code.module, name)[-1] if name else Symbol("")


def lineage(symbol: Symbol, project: Project) -> tuple[list[ProjectClass], list[str]]:
    """Return the project's classes among a class and its ancestors, and the names of the rest."""
    classes, others = [], []
    pending, seen = [symbol], set()
    for ancestor in pending:
        if ancestor.name in seen:
            continue
        seen.add(ancestor.name)
        if found := _class_at(ancestor, project):
            classes.append(found)
            site = found.code.walk.module_site
            pending += [definition_of(base, site, found.code) for base in found.node.bases]
        else:
            others.append(ancestor.name)
    return classes, others


def is_standard(name: str) -> bool:
    top = name.partition(".")[0]
    return top in standard.modules() or top == "typing_extensions"


def is_annotation(node: ast.AST, parent: ast.AST) -> bool:
    return node in (getattr(parent, "annotation", None), getattr(parent, "returns", None))


def is_target(node: ast.AST) -> bool:
    """Whether it is assigned to or deleted."""
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def _whole_name(code: ModuleCode, head: ast.Name, site: NodeSite, parent: Visit) -> Use:
    node: ast.expr = head
    while parent and isinstance(parent[0], ast.Attribute):
        node, _, parent = parent
    return Use(code, head, node, site, parent)


def _class_at(symbol: Symbol, project: Project) -> ProjectClass | None:
    if not symbol.module or not symbol.module.is_read:
        return None
    code = code_of(symbol.module, project)
    for binding in code.names.globals.get(".".join(symbol.attributes), ()):
        if isinstance(binding.node, ast.ClassDef):
            return ProjectClass(code, binding.node)
    return None


def _code_cache(project: Project) -> Callable[[Module], ModuleCode]:
    return lru_cache(_MAX_TREES_KEPT)(partial(ModuleCode, project=project))


def _references_by_target(
    project: Project,
) -> dict[tuple[Module, str | None], list[tuple[Module, Reference]]]:
    symbols = project.view(Symbols)
    references = defaultdict(list)
    for module in project.view(Modules).all:
        for reference in module.facts(Reference):
            for symbol in symbols.trail(module, reference.name):
                if symbol.module:
                    name = symbol.attributes[0] if symbol.attributes else None
                    references[symbol.module, name].append((module, reference))
    return references
