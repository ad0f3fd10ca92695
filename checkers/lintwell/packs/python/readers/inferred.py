"""The classes of the objects whose methods a file uses, as astroid infers them for pylint."""

from collections.abc import Collection, Iterator
from typing import Any

from astroid import AstroidError, Instance, nodes

from lintwell.packs.python.facts import MethodUse


def method_uses(module: Any, methods: Collection[str]) -> Iterator[MethodUse]:
    for node in module.nodes_of_class(nodes.Attribute):
        if node.attrname in methods:
            lookups = [_lookup(classes, node.attrname) for classes in _receivers(node.expr)]
            if len({classes[-1] for classes, _ in lookups}) == 1:
                yield MethodUse(node.attrname, node.lineno, node.col_offset + 1, *lookups[0])


def _receivers(node: Any) -> list[list[nodes.ClassDef]]:
    """The order of lookup for each thing that an expression is known to be."""
    try:
        if annotation := _annotation(node):
            values = [value.instantiate_class() for value in annotation.infer()]
        else:
            values = list(node.infer())
        return list(filter(None, map(_order, values)))
    except (AstroidError, AttributeError, RecursionError):
        return []


def _order(value: Any) -> list[nodes.ClassDef]:
    if type(value).__name__ == "Super":
        return list(value.super_mro()[1:])
    is_object = isinstance(value, Instance) and not isinstance(value, nodes.Const)
    return list(value._proxied.mro()) if is_object else []


def _annotation(node: Any) -> Any:
    """astroid makes nothing of an annotated parameter."""
    match node.lookup(node.name)[1] if isinstance(node, nodes.Name) else None:
        case [nodes.AssignName(parent=nodes.Arguments() as given) as parameter]:
            names = [*given.posonlyargs, *(given.args or ()), *given.kwonlyargs]
            hints = [
                *given.posonlyargs_annotations,
                *given.annotations,
                *given.kwonlyargs_annotations,
            ]
            return _without_none(dict(zip(names, hints, strict=True)).get(parameter))
    return None


def _without_none(hint: Any) -> Any:
    if isinstance(hint, nodes.Subscript) and hint.value.as_string().endswith("Optional"):
        return hint.slice
    is_optional = isinstance(hint, nodes.BinOp) and hint.right.as_string() == "None"
    return hint.left if is_optional else hint


def _lookup(classes: list[nodes.ClassDef], method: str) -> tuple[list[str], str | None]:
    searched = []
    for owner in classes:
        searched.append(owner.qname())
        if found := owner.locals.get(method) or owner.instance_attrs.get(method):
            return searched, _deprecation(_getter(found))
    return searched, None


def _getter(definitions: list[Any]) -> Any:
    """The last definition, unless that is a property's setter."""
    return next(
        (d for d in reversed(definitions) if not _decorators(d).keys() & {"setter", "deleter"}),
        None,
    )


def _decorators(function: Any) -> dict[str, Any]:
    decorators = getattr(function, "decorators", None)
    found = decorators.nodes if decorators else ()
    return {getattr(d, "func", d).as_string().rpartition(".")[2]: d for d in found}


def _deprecation(function: Any) -> str | None:
    decorator = _decorators(function).get("deprecated")
    texts = (getattr(argument, "value", None) for argument in getattr(decorator, "args", ()))
    messages = (" ".join(t.split()) for t in texts if isinstance(t, str) and not t[:1].isdigit())
    return decorator and next(messages, "")
