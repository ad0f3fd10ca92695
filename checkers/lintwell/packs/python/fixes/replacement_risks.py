"""Why replacing a deprecated type is unsafe, unless the facts show that it keeps behaviour."""

import ast
from collections.abc import Iterator

from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.inspections import Inspections
from lintwell.packs.python.fixes.uses import (
    Use,
    definition_of,
    is_annotation,
    is_standard,
    lineage,
    uses_elsewhere,
    uses_in,
)
from lintwell.packs.python.imports.exports import named_modules
from lintwell.packs.python.imports.symbols import Symbol
from lintwell.packs.python.operands import Operands
from lintwell.packs.python.readers.unions import UnionChecker
from lintwell.packs.python.readers.walk import dotted


class ReplacementRisks:
    def __init__(self, code: ModuleCode) -> None:
        self._project = code.project
        self._table = code.project.catalogue.table("data/deprecated-types")
        self._references = {(r.line, r.column): r for r in code.module.facts(Reference)}
        target = code.module.settings.target
        self._is_before_3_11 = not target or target < (3, 11)

    def of(self, use: Use, finding: Finding, replacement: str) -> str | None:
        name = finding.symbol or ""
        if finding.rule == "deprecated-api" and name in self._project.view(named_modules):
            return f"a string names `{name}`, as the target of a mock does"
        if name not in self._table["types"] or name == "typing.Text":  # That one is `str` itself.
            return None
        if use.node in use.code.types.never_evaluated:
            return None
        if risk := self._doubtful_operand(use, finding) or self._inspection(use, name):
            return risk
        for place in _places_of(use):
            if risk := self._risk_at(place, use, replacement):
                if place is use:
                    return risk
                return f"{place.code.module.path} uses it as `{dotted(place.node)}`, and {risk}"
        return None

    def _risk_at(self, place: Use, use: Use, replacement: str) -> str | None:
        """`place` is the deprecated `use` itself, or a use of an alias that holds it."""
        risk = _union_around(place) or _base_class(place) or self._argument_of_class(place)
        if risk or "|" in replacement:  # The members of a union stay what they were.
            return risk
        return self._quoted_item(place) or _read_by_library(use, place, replacement)

    def _doubtful_operand(self, use: Use, finding: Finding) -> str | None:
        operands = self._project.view(Operands)
        for name in self._references[finding.line, finding.column].operands or ():
            if operands.is_type(use.code.module, name) == "yes":
                continue
            definition = operands.definition(use.code.module, name).name
            if definition not in self._project.view(Inspections).classes:
                return f"`{definition}` is not known to be a type, and `|` takes nothing else"
        return None

    def _inspection(self, use: Use, name: str) -> str | None:
        names = [name]
        # `List[int] | None` is a `typing.Union`, and `list[int] | None` is not.
        if isinstance(use.user, ast.BinOp) or _alias_around(use):
            names.append("typing.Union")
        for name in names:
            if place := self._project.view(Inspections).inspector_of(name):
                return f"{place} inspects types, and may notice another spelling"
        return None

    def _argument_of_class(self, use: Use) -> str | None:
        """A generic class sees its arguments. pydantic, for one, names a schema after them."""
        for node, above in use.ancestors():
            if not isinstance(above, ast.Subscript) or node is not above.slice:
                continue
            generic = definition_of(above, use.site, use.code)
            classes, others = lineage(generic, self._project)
            if generic.module and not classes:
                continue  # It is an alias.
            has_hook = any(found.defines("__class_getitem__") for found in classes)
            if has_hook or not all(map(self._ignores_arguments, others)):
                return f"`{ast.unparse(above.value)}[...]` may depend on how its items are spelled"
        return None

    def _ignores_arguments(self, generic: str) -> bool:
        return is_standard(generic) or generic in self._table["plain-generics"]

    def _quoted_item(self, use: Use) -> str | None:
        if self._is_before_3_11 and any(_may_be_string(item, use) for item in _items(use)):
            return "before Python 3.11, a quoted name in a built-in generic is not resolved"
        return None


def _places_of(use: Use) -> Iterator[Use]:
    """Yield a use of a type and, if it is part of an alias, every use of that alias too."""
    places, seen = [use], set()
    for place in places:
        yield place
        code, alias = place.code, _alias_around(place)
        if not alias or (code.module, alias) in seen:
            continue
        seen.add((code.module, alias))
        places += uses_in(code, alias)
        places += uses_elsewhere(code.module, alias, code.project)


def _alias_around(use: Use) -> str | None:
    for node, above in use.ancestors():
        match above:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                return name if node is value else None
            case ast.Call() | ast.stmt():
                return None
    return None


def _union_around(use: Use) -> str | None:
    """`|` builds the union, or `get_type_hints` builds it again with `|`. It takes only types."""
    code = use.code
    unions = UnionChecker(code.names)
    for _, above in use.ancestors():
        if not isinstance(above, ast.expr):
            break
        members = unions.members(above, use.site)
        if members == [above]:
            continue
        if hook := _operator_hook(members, use):
            return f"`{hook}` has its own meaning for `|` or `[...]`"
        required = unions.required_by_members(above, use.site)
        has_string = any(isinstance(member, ast.Constant) for member in members)
        is_joined = code.project.view(Operands).may_be_types(code.module, required)
        if (has_string and isinstance(above, ast.BinOp)) or (len(members) > 1 and not is_joined):
            return "it is in a union with something that is not a type"
    return None


def _operator_hook(members: list[ast.expr], use: Use) -> str | None:
    """Return a class or metaclass of the project that makes a member unlike other types."""
    project = use.code.project
    for member in members:
        classes, _ = lineage(definition_of(member, use.site, use.code), project)
        for found in classes:
            if isinstance(member, ast.Subscript) and found.defines("__class_getitem__"):
                return found.node.name
            if found.metaclass and _defines_operator(found.metaclass, project):
                return found.metaclass.name
    return None


def _defines_operator(metaclass: Symbol, project: Project) -> bool:
    classes, _ = lineage(metaclass, project)
    return any(found.defines("__or__", "__ror__", "__getitem__") for found in classes)


def _base_class(use: Use) -> str | None:
    user = use.user
    if not isinstance(user, ast.ClassDef):
        return None
    generics = [dotted(b.value) or "" for b in user.bases if isinstance(b, ast.Subscript)]
    if any(name.rpartition(".")[2] in ("Generic", "Protocol") for name in generics):
        return None
    return f"`{user.name}` would no longer derive from `Generic`"


def _read_by_library(use: Use, place: Use, replacement: str) -> str | None:
    """Libraries take apart the annotations of fields and of decorated functions."""
    if place.head in place.code.types.hints:
        return None
    if not any(is_annotation(node, above) for node, above in place.ancestors()):
        return None
    if not use.subscript:
        return f"a library that reads the annotation would now find the class `{replacement}`"
    for item in _items(use) + _items(place):
        if isinstance(item, ast.Constant) and item.value is not ...:
            return (
                f"a library that reads the annotation would now find `{item.value!r}`, not a type"
            )
    return None


def _items(use: Use) -> list[ast.expr]:
    items: list[ast.expr] = [use.subscript.slice] if use.subscript else []
    for item in items:
        items += getattr(item, "elts", ())
    return items


def _may_be_string(node: ast.expr, use: Use) -> bool:
    code = use.code
    if origin := code.names.origin(node, use.site):
        binding = code.project.view(Operands).definition(code.module, origin).binding
        return bool(binding and binding.is_type == "no")
    value = code.names.assigned_value(node, use.site)
    return isinstance(value, ast.Constant) and isinstance(value.value, str)
