"""f-strings, where they give exactly what `%` or `str.format` gave."""

import ast
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from string import Formatter

from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.walk import dotted

_ONE_LITERAL = re.compile(r"""([rR]?)("|')((?:(?!\2)[^\\\n]|\\[^N\nxuU0-7])*)\2""")
_PERCENT = re.compile(r"%.?|[{}]")


def modernize(module: Module, findings: Sequence[Finding], project: Project) -> ProposedFix:
    code = Code(module, project)
    in_f_strings = {
        node for outer, _, _ in code.walk.find(ast.JoinedStr) for node in ast.walk(outer)
    }
    wanted = {code.document.offset(f.line, f.column): f for f in findings}
    edits, fixed = [], []
    for node, _, _ in code.walk.find(ast.Call, ast.BinOp):
        if node not in in_f_strings and (finding := wanted.get(code.start(node))):
            with suppress(CannotFixError):
                edits.append(code.replacing(node, _f_string(node, code)))
                fixed.append(finding)
    return ProposedFix({module.path: code.document.edited(edits)}, fixed)


def _f_string(node: ast.AST, code: Code) -> str:
    match node:
        case ast.Call(ast.Attribute(ast.Constant(str()) as literal, "format"), arguments, keywords):
            named = {keyword.arg or "": keyword.value for keyword in keywords}
            values, fill = {str(n): value for n, value in enumerate(arguments)} | named, _formatted
        # Any other right side could be a tuple.
        case ast.BinOp(ast.Constant(str()) as literal, ast.Mod(), ast.Tuple(arguments)):
            values, fill = {str(n): value for n, value in enumerate(arguments)}, _percent
        case _:
            raise CannotFixError
    names = {key: dotted(value) or "" for key, value in values.items()}
    match = _ONE_LITERAL.fullmatch(code.text(literal))
    if not match or not all(names.values()) or not names or "\n" in code.text(node):
        raise CannotFixError
    return f"{match[1]}f{match[2]}{fill(match[3], names)}{match[2]}"


def _formatted(template: str, names: Mapping[str, str]) -> str:
    pieces, used, numbers = [], [], count()
    try:
        fields = list(Formatter().parse(template))
    except ValueError as error:
        raise CannotFixError from error
    for text, field, spec, conversion in fields:
        pieces.append(text.replace("{", "{{").replace("}", "}}"))
        if field is not None:
            used.append(key := field or str(next(numbers)))
            if key not in names or re.search(r"[{\\]", spec or ""):
                raise CannotFixError
            marks = "".join(f"{m}{part}" for m, part in (("!", conversion), (":", spec)) if part)
            pieces.append(f"{{{names[key]}{marks}}}")
    if used != list(names):  # An attribute must be read once, and in its turn.
        raise CannotFixError
    return "".join(pieces)


def _percent(template: str, names: Mapping[str, str]) -> str:
    marks = [mark for mark in _PERCENT.findall(template) if mark not in ("%%", "{", "}")]
    if len(marks) != len(names) or not set(marks) <= {"%s", "%r"}:
        raise CannotFixError
    values = iter(names.values())
    plain = {"%%": "%", "{": "{{", "}": "}}"}
    return _PERCENT.sub(lambda m: plain.get(m[0]) or f"{{{next(values)}!{m[0][1]}}}", template)
