"""Recognises the responses with which a web handler rejects a request."""

import ast
import re

from lintwell.packs.decisions.phrases import as_code
from lintwell.packs.python.readers.walk import decorator_name

_REJECTION_CLASS = re.compile(r"\w*(?:Forbidden|BadRequest|Unauthorized|Denied)\w*")
_REJECTION_STATUS = re.compile(r"(?:.*HTTP_)?(4(?!04|05)\d\d)(?:_\w+)?")
"""Any 4xx status but 404 and 405, since a missing page or a wrong method is no business rule."""
_RESPONSE_FACTORY = re.compile(r"(?i).*(?:respon|error|abort|fail|reject)")


def describe_rejection(value: ast.expr) -> str | None:
    """Return a phrase for a returned value that rejects a request, or None for any other value."""
    match value:
        case ast.Tuple([_, last]) if status := _rejection_status(last):
            return f"it returns status {status}"
        case ast.Call(called) if _REJECTION_CLASS.fullmatch(decorator_name(called)):
            return f"it returns {as_code(called)}"
        case ast.Call(called, args, keywords) if _RESPONSE_FACTORY.match(decorator_name(called)):
            for argument in (*args, *(keyword.value for keyword in keywords)):
                if status := _rejection_status(argument):
                    return f"it returns status {status} through {as_code(called)}"
    return None


def _rejection_status(node: ast.expr) -> str | None:
    is_simple = isinstance(node, ast.Constant | ast.Attribute | ast.Name)
    match = _REJECTION_STATUS.fullmatch(ast.unparse(node)) if is_simple else None
    return match[1] if match else None
