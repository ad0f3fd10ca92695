"""Conditions and messages in words. Whatever is not an operator stays code."""

import ast

from lintwell.packs.python.readers.walk import dotted

# An order has no plain opposite: with NaN or sets, neither `<` nor `>=` need hold.
_COMPARISONS: dict[type, tuple[str, str]] = {
    ast.Eq: ("equals", "differs from"),
    ast.NotEq: ("differs from", "equals"),
    ast.Lt: ("is less than", "is not less than"),
    ast.LtE: ("is at most", "is not at most"),
    ast.Gt: ("is more than", "is not more than"),
    ast.GtE: ("is at least", "is not at least"),
    ast.In: ("is in", "is not in"),
    ast.NotIn: ("is not in", "is in"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
}
_PLUMBING = frozenset({"callable", "hasattr", "isinstance", "issubclass", "type"})


def code(node: ast.AST) -> str:
    return f"`{ast.unparse(node).replace('`', chr(39))}`"


def condition(test: ast.expr, holds: bool = True, *, nested: bool = False) -> str:
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return condition(operand, not holds, nested=nested)
        case ast.BoolOp(operator, values):
            word = " and " if isinstance(operator, ast.And) == holds else " or "
            joined = word.join(condition(value, holds, nested=True) for value in values)
            return f"({joined})" if nested else joined
        case ast.Compare(left, [comparison], [right]):
            return f"{code(left)} {_COMPARISONS[type(comparison)][not holds]} {code(right)}"
        case ast.Compare():
            return f"{code(test)} {'holds' if holds else 'does not hold'}"
    return f"{code(test)} is {'true' if holds else 'false or empty'}"


def is_plumbing(test: ast.expr) -> bool:
    """A check of types or for None, and nothing else."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return is_plumbing(operand)
        case ast.BoolOp(_, values):
            return all(map(is_plumbing, values))
        case ast.Compare(_, _, [ast.Constant(None)]):
            return True
        case ast.Compare(ast.Call(function)) | ast.Call(function):
            return dotted(function) in _PLUMBING
    return False


def message_in(node: ast.AST) -> str:
    """The first sentence among its literals, with placeholders as they are written."""
    for part in ast.walk(node):
        match part:
            case ast.JoinedStr(values):
                return "".join(
                    str(v.value) if isinstance(v, ast.Constant) else ast.unparse(v) for v in values
                )
            case ast.Constant(str(text)) if " " in text.strip():
                return " ".join(text.split())
    return ""
