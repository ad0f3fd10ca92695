"""The kinds of syntax node that came after Python 3.11, with stand-ins where `ast` lacks them."""

import ast
from typing import Any

NEWER_FIELDS = {
    "FunctionDef": ("type_params",),
    "AsyncFunctionDef": ("type_params",),
    "ClassDef": ("type_params",),
    "TypeVar": ("default_value",),
    "TypeVarTuple": ("default_value",),
    "ParamSpec": ("default_value",),
}
"""The fields that a later Python added to a kind of node. Here a node may lack them."""


def _kind(name: str, base: type, *fields: str) -> Any:
    return getattr(ast, name, None) or type(name, (base,), {"_fields": fields})


TypeAlias = _kind("TypeAlias", ast.stmt, "name", "type_params", "value")
TypeVar = _kind("TypeVar", ast.AST, "name", "bound")
TypeVarTuple = _kind("TypeVarTuple", ast.AST, "name")
ParamSpec = _kind("ParamSpec", ast.AST, "name")
TemplateStr = _kind("TemplateStr", ast.expr, "values")
Interpolation = _kind("Interpolation", ast.expr, "value", "str", "conversion", "format_spec")

TYPE_PARAMETERS = (TypeVar, TypeVarTuple, ParamSpec)
