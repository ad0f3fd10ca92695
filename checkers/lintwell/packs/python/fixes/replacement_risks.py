"""Why replacing a deprecated name is unsafe, unless the facts show that it keeps behaviour."""

import ast
from typing import NamedTuple

from lintwell.core.model.finding import Finding
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.inspections import TypeUses
from lintwell.packs.python.imports.exports import named_modules
from lintwell.packs.python.operands import Operands
from lintwell.packs.python.readers.unions import UnionChecker
from lintwell.packs.python.readers.walk import NodeSite, Visit, dotted
from lintwell.packs.python.type_uses import Form


class DeprecatedUse(NamedTuple):
    finding: Finding
    replacement: str
    head: ast.Name
    node: ast.expr
    """The whole deprecated name, such as `typing.List`. `head` is its first part."""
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


class ReplacementRisks:
    def __init__(self, code: ModuleCode) -> None:
        self._code = code
        self._project = code.project
        self._table = code.project.catalogue.table("data/deprecated-types")["types"]
        self._references = {(r.line, r.column): r for r in code.module.facts(Reference)}
        target = code.module.settings.target
        self._is_before_3_11 = not target or target < (3, 11)

    def of(self, use: DeprecatedUse) -> str | None:
        name = use.finding.symbol or ""
        if use.finding.rule == "deprecated-api" and name in self._project.view(named_modules):
            return f"a string names `{name}`, as the target of a mock does"
        if name not in self._table or name == "typing.Text":  # That one is `str` itself.
            return None
        if use.node in self._code.types.never_evaluated:
            return None
        return (
            self._doubtful_operand(use)
            or self._union_around(use)
            or self._joined_alias(use)
            or self._forward_reference(use)
            or self._base_class(use)
            or self._inspection(use, name)
        )

    def _doubtful_operand(self, use: DeprecatedUse) -> str | None:
        operands = self._project.view(Operands)
        for name in self._references[use.finding.line, use.finding.column].operands or ():
            if operands.is_type(self._code.module, name) == "yes":
                continue
            definition = operands.definition(self._code.module, name).name
            if definition not in self._project.view(TypeUses).classes:
                return f"`{definition}` is not known to be a type, and `|` takes nothing else"
        return None

    def _union_around(self, use: DeprecatedUse) -> str | None:
        """`get_type_hints` builds some unions again with `|`, which a `List[int]` made possible."""
        unions = UnionChecker(self._code.names)
        for _, above in self._code.ancestors(use.node, use.parent):
            if (
                isinstance(above, ast.BinOp | ast.Subscript)
                and len(unions.members(above, use.site)) > 1
            ):
                required = unions.required_by_members(above, use.site)
                if not self._project.view(Operands).may_be_types(self._code.module, required):
                    return "it is in a union with something that is not a type"
        return None

    def _joined_alias(self, use: DeprecatedUse) -> str | None:
        alias = self._alias_around(use)
        joined = self._project.view(TypeUses).aliases_beside_non_types
        if alias and (path := joined.get((self._code.module, alias))):
            return f"{path} has `{alias}` in a union with something that is not a type"
        return None

    def _alias_around(self, use: DeprecatedUse) -> str | None:
        for node, above in self._code.ancestors(use.node, use.parent):
            match above:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                    return name if node is value else None
        return None

    def _forward_reference(self, use: DeprecatedUse) -> str | None:
        if not self._is_before_3_11 or not use.subscript or "|" in use.replacement:
            return None
        items: list[ast.expr] = [use.subscript.slice]
        for item in items:
            items += getattr(item, "elts", ())
            if self._may_be_string(item, use.site):
                return (
                    f"before Python 3.11, a quoted name in `{use.replacement}[...]` is not resolved"
                )
        return None

    def _may_be_string(self, node: ast.expr, site: NodeSite) -> bool:
        code = self._code
        if origin := code.names.origin(node, site):
            binding = self._project.view(Operands).definition(code.module, origin).binding
            return bool(binding and binding.is_type == "no")
        value = code.names.assigned_value(node, site)
        return isinstance(value, ast.Constant) and isinstance(value.value, str)

    def _base_class(self, use: DeprecatedUse) -> str | None:
        user = use.user
        if not isinstance(user, ast.ClassDef):
            return None
        generics = [dotted(b.value) or "" for b in user.bases if isinstance(b, ast.Subscript)]
        if any(name.rpartition(".")[2] in ("Generic", "Protocol") for name in generics):
            return None
        return f"`{user.name}` would no longer derive from `Generic`"

    def _inspection(self, use: DeprecatedUse, name: str) -> str | None:
        forms: list[Form] = ["subscripted"]
        if "|" in use.replacement:
            forms = ["union"]
        elif not use.subscript:
            forms = ["bare"]
        elif self._is_before_3_11:
            forms.append("class")
        uses = self._project.view(TypeUses)
        for form in forms:
            if place := uses.inspector_of(name, form):
                return f"{place} inspects types, and may tell `{name}` from `{use.replacement}`"
        # `List[int] | None` is a `typing.Union`, and `list[int] | None` is not.
        may_be_operand = isinstance(use.user, ast.BinOp) or self._alias_around(use)
        if may_be_operand and (place := uses.inspector_of("typing.Union", "union")):
            return f"{place} inspects types, and may tell `typing.Union` from `X | Y`"
        return None
