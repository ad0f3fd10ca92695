"""The classes of the objects whose methods a file uses, as astroid infers them for pylint."""

from collections.abc import Collection, Iterator
from typing import Any

from astroid import AstroidError, Instance, nodes

from lintwell.packs.python.facts import MethodUse


def method_uses(module: Any, methods: Collection[str]) -> Iterator[MethodUse]:
    for node in module.nodes_of_class(nodes.Attribute):
        if node.attrname in methods:
            lookups = [_find_method(mro, node.attrname) for mro in _inferred_mros(node.expr)]
            if len({searched[-1] for searched, _ in lookups}) == 1:
                yield MethodUse(node.attrname, node.lineno, node.col_offset + 1, *lookups[0])


def _inferred_mros(node: Any) -> list[list[nodes.ClassDef]]:
    try:
        if annotation := _parameter_annotation(node):
            values = [value.instantiate_class() for value in annotation.infer()]
        else:
            values = list(node.infer())
        return list(filter(None, map(_instance_mro, values)))
    except (AstroidError, AttributeError, RecursionError):
        return []


def _instance_mro(value: Any) -> list[nodes.ClassDef]:
    if type(value).__name__ == "Super":
        return list(value.super_mro()[1:])
    is_object = isinstance(value, Instance) and not isinstance(value, nodes.Const)
    return list(value._proxied.mro()) if is_object else []


def _parameter_annotation(node: Any) -> Any:
    """Return the annotation of the parameter that a name refers to. astroid ignores it."""
    if not isinstance(node, nodes.Name):
        return None
    match node.lookup(node.name)[1]:
        case [nodes.AssignName(parent=nodes.Arguments() as args) as parameter]:
            names = [*args.posonlyargs, *(args.args or ()), *args.kwonlyargs]
            hints = [*args.posonlyargs_annotations, *args.annotations, *args.kwonlyargs_annotations]
            return _without_none(dict(zip(names, hints, strict=True)).get(parameter))
    return None


def _without_none(hint: Any) -> Any:
    if isinstance(hint, nodes.Subscript) and hint.value.as_string().endswith("Optional"):
        return hint.slice
    is_optional = isinstance(hint, nodes.BinOp) and hint.right.as_string() == "None"
    return hint.left if is_optional else hint


def _find_method(mro: list[nodes.ClassDef], method: str) -> tuple[list[str], str | None]:
    """Return the classes searched for a method, and its deprecation message if it has one."""
    searched = []
    for owner in mro:
        searched.append(owner.qname())
        if definitions := owner.locals.get(method) or owner.instance_attrs.get(method):
            return searched, _deprecation_message(_getter(definitions))
    return searched, None


def _getter(definitions: list[Any]) -> Any:
    """Return the last definition that is not a property's setter or deleter."""
    for definition in reversed(definitions):
        if not _decorators_by_name(definition).keys() & {"setter", "deleter"}:
            return definition
    return None


def _decorators_by_name(function: Any) -> dict[str, Any]:
    if not getattr(function, "decorators", None):
        return {}
    decorators = function.decorators.nodes
    return {getattr(d, "func", d).as_string().rpartition(".")[2]: d for d in decorators}


def _deprecation_message(function: Any) -> str | None:
    decorator = _decorators_by_name(function).get("deprecated")
    for argument in getattr(decorator, "args", ()):
        text = getattr(argument, "value", None)
        if isinstance(text, str) and not text[:1].isdigit():
            return " ".join(text.split())
    return "" if decorator else None
