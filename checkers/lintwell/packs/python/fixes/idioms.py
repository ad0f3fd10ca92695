"""The fix for legacy-idiom: an f-string, where it gives exactly what `%` or `str.format` gave."""

import ast
import re
from collections.abc import Mapping, Sequence
from itertools import count
from string import Formatter

from lintwell.core.formats.editing import FileFix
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
    fix = FileFix(module.path, code.document)
    formats = {}
    for visit in code.walk.find(ast.Call, ast.BinOp):
        if _is_formatting(visit[0]):
            formats[code.start(visit[0])] = visit
    for finding in findings:
        with fix.attempt(finding):
            if not (found := formats.get(code.document.offset(finding.line, finding.column))):
                raise CannotFixError("only string formatting is rewritten")
            node, _, parent = found
            code.refuse_if_interpolated(node, parent)
            fix.add([code.replace_node(node, _as_f_string(node, code))], finding)
    return fix.proposed()


def _is_formatting(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Attribute(ast.Constant(str()), "format")):
            return True
        case ast.BinOp(ast.Constant(str()), ast.Mod()):
            return True
    return False


def _as_f_string(node: ast.AST, code: ModuleCode) -> str:
    match node:
        case ast.Call(ast.Attribute(ast.Constant(str()) as literal, "format"), arguments, keywords):
            convert = _convert_format
        # Only a tuple display is safe, since any other right side could hold a tuple.
        case ast.BinOp(ast.Constant(str()) as literal, ast.Mod(), ast.Tuple(arguments)):
            convert, keywords = _convert_percent, []
        case _:
            raise CannotFixError("the value after `%` could be a tuple or a mapping")
    names = {str(index): dotted(value) or "" for index, value in enumerate(arguments)}
    names |= {keyword.arg or "": dotted(keyword.value) or "" for keyword in keywords}
    match = _PLAIN_STRING_LITERAL.fullmatch(code.text(literal))
    if not all(names.values()) or not names:
        raise CannotFixError("the arguments are not all plain names")
    if not match or "\n" in code.text(node):
        raise CannotFixError("it spans lines, is in pieces or has a numeric escape")
    prefix, quote, template = match.groups()
    return f"{prefix}f{quote}{convert(template, names)}{quote}"


def _convert_format(template: str, names: Mapping[str, str]) -> str:
    pieces, used, numbers = [], [], count()
    try:
        fields = list(Formatter().parse(template))
    except ValueError as error:
        raise CannotFixError("the format is not valid") from error
    for text, field, spec, conversion in fields:
        pieces.append(text.replace("{", "{{").replace("}", "}}"))
        if field is None:
            continue
        used.append(key := field or str(next(numbers)))
        if key not in names or re.search(r"[{\\]", spec or ""):
            raise CannotFixError("a field is more than the name or number of an argument")
        conversion_suffix = f"!{conversion}" if conversion else ""
        spec_suffix = f":{spec}" if spec else ""
        pieces.append(f"{{{names[key]}{conversion_suffix}{spec_suffix}}}")
    if used != list(names):  # Each argument must be evaluated once, and in the same order.
        raise CannotFixError("the arguments are not each used once, in order")
    return "".join(pieces)


def _convert_percent(template: str, names: Mapping[str, str]) -> str:
    escapes = {"%%": "%", "{": "{{", "}": "}}"}
    specifiers = [token for token in _PERCENT_OR_BRACE.findall(template) if token not in escapes]
    if len(specifiers) != len(names) or not set(specifiers) <= {"%s", "%r"}:
        raise CannotFixError("the format is not one `%s` or `%r` for each argument")
    pairs = zip(names.values(), specifiers, strict=True)
    fields = (f"{{{name}!{specifier[1]}}}" for name, specifier in pairs)
    return _PERCENT_OR_BRACE.sub(lambda match: escapes.get(match[0]) or next(fields), template)
