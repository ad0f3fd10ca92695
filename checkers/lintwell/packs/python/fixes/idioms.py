"""The fix for legacy-idiom: an f-string, where it gives exactly what `%` or `str.format` gave."""

import ast
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from string import Formatter

from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.walk import dotted

_PLAIN_STRING_LITERAL = re.compile(r"""([rR]?)("|')((?:(?!\2)[^\\\n]|\\[^N\nxuU0-7])*)\2""")
_PERCENT_OR_BRACE = re.compile(r"%.?|[{}]")


def modernize(module: Module, findings: Sequence[Finding], project: Project) -> ProposedFix:
    code = ModuleCode(module, project)
    in_f_strings: set[ast.AST] = set()
    for f_string, _, _ in code.walk.find(ast.JoinedStr):
        in_f_strings.update(ast.walk(f_string))
    by_offset = {code.document.offset(f.line, f.column): f for f in findings}
    edits, fixed = [], []
    for node, _, _ in code.walk.find(ast.Call, ast.BinOp):
        if node not in in_f_strings and (finding := by_offset.get(code.start(node))):
            with suppress(CannotFixError):
                edits.append(code.replace_node(node, _as_f_string(node, code)))
                fixed.append(finding)
    return ProposedFix({module.path: code.document.edited(edits)}, fixed)


def _as_f_string(node: ast.AST, code: ModuleCode) -> str:
    match node:
        case ast.Call(ast.Attribute(ast.Constant(str()) as literal, "format"), arguments, keywords):
            convert = _convert_format
        # Only a tuple display is safe, since any other right side could hold a tuple.
        case ast.BinOp(ast.Constant(str()) as literal, ast.Mod(), ast.Tuple(arguments)):
            convert, keywords = _convert_percent, []
        case _:
            raise CannotFixError
    names = {str(index): dotted(value) or "" for index, value in enumerate(arguments)}
    names |= {keyword.arg or "": dotted(keyword.value) or "" for keyword in keywords}
    match = _PLAIN_STRING_LITERAL.fullmatch(code.text(literal))
    if not match or not all(names.values()) or not names or "\n" in code.text(node):
        raise CannotFixError
    prefix, quote, template = match.groups()
    return f"{prefix}f{quote}{convert(template, names)}{quote}"


def _convert_format(template: str, names: Mapping[str, str]) -> str:
    pieces, used, numbers = [], [], count()
    try:
        fields = list(Formatter().parse(template))
    except ValueError as error:
        raise CannotFixError from error
    for text, field, spec, conversion in fields:
        pieces.append(text.replace("{", "{{").replace("}", "}}"))
        if field is None:
            continue
        used.append(key := field or str(next(numbers)))
        if key not in names or re.search(r"[{\\]", spec or ""):
            raise CannotFixError
        conversion_suffix = f"!{conversion}" if conversion else ""
        spec_suffix = f":{spec}" if spec else ""
        pieces.append(f"{{{names[key]}{conversion_suffix}{spec_suffix}}}")
    if used != list(names):  # Each argument must be evaluated once, and in the same order.
        raise CannotFixError
    return "".join(pieces)


def _convert_percent(template: str, names: Mapping[str, str]) -> str:
    escapes = {"%%": "%", "{": "{{", "}": "}}"}
    specifiers = [token for token in _PERCENT_OR_BRACE.findall(template) if token not in escapes]
    if len(specifiers) != len(names) or not set(specifiers) <= {"%s", "%r"}:
        raise CannotFixError
    pairs = zip(names.values(), specifiers, strict=True)
    fields = (f"{{{name}!{specifier[1]}}}" for name, specifier in pairs)
    return _PERCENT_OR_BRACE.sub(lambda match: escapes.get(match[0]) or next(fields), template)
