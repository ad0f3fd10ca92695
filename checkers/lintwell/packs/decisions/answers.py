"""Responses with which a web handler turns a request down."""

import ast
import re

from lintwell.packs.decisions.phrases import code
from lintwell.packs.python.readers.walk import decorator_name

_REFUSES = re.compile(r"\w*(?:Forbidden|BadRequest|Unauthorized|Denied)\w*")
_STATUS = re.compile(r"(?:.*HTTP_)?(4(?!04|05)\d\d)(?:_\w+)?")
"""A missing page and a wrong method are plumbing."""
_ANSWERS = re.compile(r"(?i).*(?:respon|error|abort|fail|reject)")


def refusal_in(value: ast.expr) -> str | None:
    """In words, if that is what a returned value is."""
    match value:
        case ast.Tuple([_, last]) if status := _status(last):
            return f"it returns status {status}"
        case ast.Call(called) if _REFUSES.fullmatch(decorator_name(called)):
            return f"it returns {code(called)}"
        case ast.Call(called, given, named) if _ANSWERS.match(decorator_name(called)):
            statuses = map(_status, [*given, *(keyword.value for keyword in named)])
            status = next(filter(None, statuses), None)
            return status and f"it returns status {status} through {code(called)}"
    return None


def _status(node: ast.expr) -> str | None:
    is_simple = isinstance(node, ast.Constant | ast.Attribute | ast.Name)
    found = _STATUS.fullmatch(ast.unparse(node)) if is_simple else None
    return found[1] if found else None
