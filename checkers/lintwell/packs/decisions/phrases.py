"""Puts conditions and messages into English. Operators become words, and the rest stays code."""

import ast
import re

from lintwell.packs.python.readers.walk import dotted

# The words if it holds, and if not. `>=` is not the opposite of `<`: with NaN or sets, both fail.
_COMPARISON_WORDS: dict[type, tuple[str, str]] = {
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
_TYPE_CHECK_FUNCTIONS = frozenset({"callable", "hasattr", "isinstance", "issubclass", "type"})
# A query of a database has a method `exists` too, so the object must be named like a path.
_SETUP_NAME = re.compile(
    r"(?i)^(?:os|sys|platform|shutil)\.|^(?:environ|getenv)$|\.is_(?:file|dir)$"
    r"|(?:file|path|dir|directory|folder)\.exists$"
)


def as_code(node: ast.AST) -> str:
    return f"`{ast.unparse(node).replace('`', chr(39))}`"


def describe_test(test: ast.expr, holds: bool = True, *, is_nested: bool = False) -> str:
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return describe_test(operand, not holds, is_nested=is_nested)
        case ast.BoolOp(operator, values):
            word = " and " if isinstance(operator, ast.And) == holds else " or "
            joined = word.join(describe_test(value, holds, is_nested=True) for value in values)
            return f"({joined})" if is_nested else joined
        case ast.Compare(left, [comparison], [right]):
            if_true, if_false = _COMPARISON_WORDS[type(comparison)]
            words = if_true if holds else if_false
            return f"{as_code(left)} {words} {as_code(right)}"
        case ast.Compare():
            return as_code(test) + (" holds" if holds else " does not hold")
    return as_code(test) + (" is true" if holds else " is false or empty")


def is_type_check(test: ast.expr) -> bool:
    """Whether a test only checks types or compares with None, which is no business rule."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return is_type_check(operand)
        case ast.BoolOp(_, values):
            return all(map(is_type_check, values))
        case ast.Compare(_, _, [ast.Constant(None)]):
            return True
        case ast.Compare(ast.Call(function)) | ast.Call(function):
            return dotted(function) in _TYPE_CHECK_FUNCTIONS
    return False


def is_setup_check(test: ast.expr) -> bool:
    """Whether a test asks about files, the environment or the platform, as at start-up."""
    return any(_SETUP_NAME.search(dotted(node) or "") for node in ast.walk(test))


def message_in(node: ast.AST) -> str:
    """Return the first sentence among a node's literals, with placeholders as written."""
    for part in ast.walk(node):
        match part:
            case ast.JoinedStr(values):
                return "".join(
                    str(v.value) if isinstance(v, ast.Constant) else ast.unparse(v) for v in values
                )
            case ast.Constant(str(text)) if " " in text.strip():
                return " ".join(text.split())
    return ""
