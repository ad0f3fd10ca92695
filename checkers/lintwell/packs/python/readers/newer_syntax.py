"""Parses syntax that is newer than the running Python, into the tree that the newest would give.

LibCST finds each newer construct. It is overwritten with a placeholder of the same size, so that
`ast` can parse the rest with every position intact. Then a node takes each placeholder's place.
"""

import ast
import re
import sys
import threading
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import Any, NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

from lintwell.packs.python.readers import nodes

# LibCST is given text of the same shape, without two things that it gets wrong: template strings
# side by side, and space after a conversion such as `!r`. Only positions are taken from it.
_TEMPLATE_PREFIX = re.compile(r"""\b([rR]?)[tT](?=[rR]?["'])""")
_SPACE_AFTER_CONVERSION = re.compile(r"(![ars])(\s+)(?=[:}])")
_STACK_BYTES = 1 << 29
_MAX_DEPTH = 20_000
_NOT_NEWLINE = re.compile(rb"[^\n]")
_CONVERSIONS = {None: -1, "a": ord("a"), "r": ord("r"), "s": ord("s")}
_COMPREHENSIONS = (cst.ListComp, cst.SetComp, cst.GeneratorExp)


class _Span(NamedTuple):
    """A range of the file's UTF-8 bytes, in which `ast` counts columns too."""

    start: int
    end: int


class _Patch(NamedTuple):
    """Text to write over a span, and what then to do to the node of some kind that starts there."""

    span: _Span
    opening: bytes
    closing: bytes
    kind: type | tuple[type, ...]
    node_start: int
    restore: Callable[[Any], Any]


def parse_newer(text: str) -> ast.Module:
    """Raise SyntaxError if no Python can parse the text."""
    # LibCST recurses for each `elif` and operator, and its native part would overflow the stack.
    limit, stack_size = sys.getrecursionlimit(), threading.stack_size(_STACK_BYTES)
    sys.setrecursionlimit(_MAX_DEPTH)
    try:
        with ThreadPoolExecutor(max_workers=1) as thread:
            return thread.submit(_parse, text).result()
    finally:
        sys.setrecursionlimit(limit)
        threading.stack_size(stack_size)


def _parse(text: str) -> ast.Module:
    plain = _SPACE_AFTER_CONVERSION.sub(r"\2\1", _TEMPLATE_PREFIX.sub(r"\1f", text))
    try:
        module = cst.parse_module(plain)
    except cst.ParserSyntaxError as error:
        position = "", error.raw_line, error.raw_column + 1, ""
        raise SyntaxError("invalid syntax", position) from error
    except (cst.CSTValidationError, cst.CSTLogicError) as error:
        raise SyntaxError("invalid syntax") from error
    return _Converter(text, module).module()


class _Converter:
    def __init__(self, text: str, module: cst.Module) -> None:
        self._module = module
        self._source = text.encode()
        self._lines = text.split("\n")
        self._line_starts = [0, *accumulate(len(line.encode()) + 1 for line in self._lines)]
        self._ranges = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)

    def module(self) -> ast.Module:
        patches = list(self._patches(self._module))
        tree = ast.parse(self._patched(_Span(0, len(self._source)), patches))
        restored: ast.Module = self._restored(tree, patches)
        return restored

    def _expression(self, node: cst.CSTNode | None, span: _Span | None = None) -> Any:
        """Parse one expression alone. The brackets before it keep it on its line and column."""
        if node is None:
            return None
        span, patches = span or self._span(node, brackets=True), list(self._patches(node))
        line, column = self._position(span.start)
        padding = "(" + "\n" * (line - 1) + " " * (column - (line == 1))
        tree = ast.parse(f"{padding}{self._patched(span, patches)}\n)", mode="eval").body
        if isinstance(tree, ast.Tuple | ast.GeneratorExp) and (tree.lineno, tree.col_offset) == (
            1,
            0,
        ):
            self._place(tree, span)
        return self._restored(ast.Expression(tree), patches).body

    def _patched(self, span: _Span, patches: Sequence[_Patch]) -> str:
        source = bytearray(self._source[span.start : span.end])
        for (start, end), opening, closing, *_ in patches:
            blank = _NOT_NEWLINE.sub(b" ", self._source[start + len(opening) : end - len(closing)])
            source[start - span.start : end - span.start] = opening + blank + closing
        return source.decode()

    def _restored(self, tree: ast.AST, patches: Sequence[_Patch]) -> Any:
        by_position: dict[tuple[int, int], list[_Patch]] = {}
        for patch in patches:
            by_position.setdefault(self._position(patch.node_start), []).append(patch)

        def restore(node: Any) -> Any:
            position = getattr(node, "lineno", 0), getattr(node, "col_offset", 0)
            for patch in by_position.get(position, ()):
                if isinstance(node, patch.kind):
                    return patch.restore(node)
            return node

        # Children come before their parents, and no restored node is looked into again.
        for parent in reversed(list(ast.walk(tree))) if patches else ():
            for field, value in ast.iter_fields(parent):
                new = list(map(restore, value)) if isinstance(value, list) else restore(value)
                setattr(parent, field, new)
        return tree

    def _patches(self, root: cst.CSTNode) -> Iterator[_Patch]:
        """Yield a patch for each outermost piece of newer syntax."""
        pending = [root]
        while pending:
            node = pending.pop()
            patch, replaced = self._patch_for(node)
            if patch:
                yield patch
            if replaced is not node:
                pending += (child for child in node.children if child is not replaced)

    def _patch_for(self, node: cst.CSTNode) -> tuple[_Patch | None, cst.CSTNode | None]:
        """Return the patch that a node needs, if any, and the part of it that is overwritten."""
        match node:
            case cst.FormattedString() | cst.ConcatenatedString() if _is_formatted(node):
                return self._placeholder(node, lambda: self._string(node)), node
            case cst.TypeAlias():
                return self._alias_patch(node), node.type_parameters
            case (
                cst.FunctionDef(type_parameters=cst.TypeParameters() as parameters)
                | cst.ClassDef(type_parameters=cst.TypeParameters() as parameters)
            ):
                return self._generic_patch(node, parameters), parameters
            case (
                cst.ExceptHandler(type=cst.Tuple(lpar=[]) as errors)
                | cst.ExceptStarHandler(type=cst.Tuple(lpar=[]) as errors)
            ):
                return self._placeholder(errors, lambda: self._expression(errors)), errors
            case cst.LazyImport() | cst.LazyImportFrom():
                return self._lazy_patch(node), None
            case cst.StarredDictComp():
                return self._unpacking_patch(node), None
            case _ if isinstance(node, _COMPREHENSIONS) and isinstance(
                node.elt, cst.StarredElement
            ):
                star = node.elt
                return self._placeholder(star, lambda: self._starred(star.value, star)), star
        return None, None

    def _placeholder(self, node: cst.CSTNode, make: Callable[[], Any]) -> _Patch:
        span = self._span(node)
        return _Patch(span, b"[", b"]", ast.List, span.start, lambda _: make())

    def _lazy_patch(self, node: cst.CSTNode) -> _Patch:
        start = self._span(node).start
        keyword = b"import" if isinstance(node, cst.LazyImport) else b"from"
        span = _Span(start, self._source.index(keyword, start) + len(keyword))
        kinds = ast.Import, ast.ImportFrom
        return _Patch(span, keyword, b"", kinds, start, lambda n: _with(n, is_lazy=1))

    def _unpacking_patch(self, node: cst.StarredDictComp) -> _Patch:
        """Without its stars, `{**d for d in x}` is a set comprehension."""
        span = self._span(node)
        stars = self._source.rindex(b"**", span.start, self._span(node.value, brackets=True).start)

        def restore(found: ast.SetComp) -> Any:
            fields = {"key": found.elt, "value": None, "generators": found.generators}
            return self._node(ast.DictComp, span, **fields)

        return _Patch(_Span(stars, stars + 2), b"", b"", ast.SetComp, span.start, restore)

    def _alias_patch(self, node: cst.TypeAlias) -> _Patch:
        """`type X[T] = value` is read as an assignment to `()`."""
        start = self._span(node).start
        span = _Span(start, self._span(node.type_parameters or node.name).end)

        def restore(found: ast.Assign) -> Any:
            name = self._node(ast.Name, self._span(node.name), id=node.name.value, ctx=ast.Store())
            parameters = self._type_parameters(node.type_parameters)
            alias = nodes.TypeAlias(name=name, type_params=parameters, value=found.value)
            return _with(alias, **{key: getattr(found, key) for key in found._attributes})

        return _Patch(span, b"(", b")", ast.Assign, start, restore)

    def _generic_patch(self, node: Any, parameters: cst.TypeParameters) -> _Patch:
        """The round bracket after the type parameters is moved to where they start."""
        start, end = self._span(parameters)
        bracket = re.compile(rb"[\s\\]*\(").match(self._source, end)
        span, closing = (_Span(start, bracket.end()), b"") if bracket else (_Span(start, end), b")")
        kinds = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef

        def restore(found: ast.AST) -> Any:
            return _with(found, type_params=self._type_parameters(parameters))

        return _Patch(span, b"(", closing, kinds, self._span(node).start, restore)

    def _type_parameters(self, parameters: cst.TypeParameters | None) -> list[Any]:
        converted = []
        for item in parameters.params if parameters else ():
            parameter, default = item.param, item.default
            last = default or getattr(parameter, "bound", None) or parameter
            span = _Span(self._span(item).start, self._span(last, brackets=True).end)
            kind = getattr(nodes, type(parameter).__name__)
            fields = {"name": parameter.name.value}
            if isinstance(parameter, cst.TypeVar):
                fields["bound"] = self._expression(parameter.bound)
            node = self._node(kind, span, **fields)
            value = self._expression(default)
            if item.star:
                star = self._source.rindex(b"*", 0, self._span(default, brackets=True).start)
                value = self._node(ast.Starred, _Span(star, span.end), value=value, ctx=ast.Load())
            converted.append(_with(node, default_value=value))
        return converted

    def _starred(self, value: cst.CSTNode, whole: cst.CSTNode) -> Any:
        inner = self._expression(value)
        return self._node(ast.Starred, self._span(whole), value=inner, ctx=ast.Load())

    def _string(self, node: cst.CSTNode) -> Any:
        span = self._span(node)
        is_template = b"t" in re.split(rb"['\"]", self._source[span.start :][:3])[0].lower()
        field = nodes.Interpolation if is_template else ast.FormattedValue
        values: list[Any] = []
        for piece in _pieces(node):
            if isinstance(piece, cst.FormattedString):
                values += self._parts(piece.parts, field, is_raw="r" in piece.prefix)
            else:
                values.append(self._expression(piece))
        kind = nodes.TemplateStr if is_template else ast.JoinedStr
        return self._node(kind, span, values=_merged(values))

    def _parts(self, parts: Sequence[Any], field: Any, *, is_raw: bool) -> Iterator[Any]:
        for part in parts:
            span = self._span(part)
            if isinstance(part, cst.FormattedStringText):
                text = self._source[span.start : span.end].decode()
                yield self._node(ast.Constant, span, value=_unescaped(text, is_raw=is_raw))
                continue
            conversion = _CONVERSIONS[part.conversion]
            if (
                part.equal
            ):  # `{x=}` shows its own text, and the value's repr unless it is formatted.
                shown = _Span(span.start + 1, self._span(part.equal.whitespace_after).end)
                yield self._node(ast.Constant, shown, value=self._source[slice(*shown)].decode())
                conversion = ord("r") if conversion < 0 and part.format_spec is None else conversion
            spec = None
            if part.format_spec is not None:
                inner = self._parts(part.format_spec, ast.FormattedValue, is_raw=is_raw)
                spec = self._node(ast.JoinedStr, span, values=_merged(list(inner)))
            fields = {"value": self._expression(part.expression), "conversion": conversion}
            if field is nodes.Interpolation:
                fields["str"] = self._module.code_for_node(part.expression)
            yield self._node(field, span, **fields, format_spec=spec)

    def _span(self, node: Any, *, brackets: bool = False) -> _Span:
        has_brackets = brackets and getattr(node, "lpar", None)
        first, last = (node.lpar[0], node.rpar[-1]) if has_brackets else (node, node)
        start, end = self._ranges[first].start, self._ranges[last].end
        return _Span(self._offset(start.line, start.column), self._offset(end.line, end.column))

    def _offset(self, line: int, column: int) -> int:
        return self._line_starts[line - 1] + len(self._lines[line - 1][:column].encode())

    def _position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1]

    def _node(self, kind: Any, span: _Span, **fields: Any) -> Any:
        return self._place(kind(**fields), span)

    def _place(self, node: Any, span: _Span) -> Any:
        node.lineno, node.col_offset = self._position(span.start)
        node.end_lineno, node.end_col_offset = self._position(span.end)
        return node


def _with(node: Any, **fields: Any) -> Any:
    vars(node).update(fields)
    return node


def _pieces(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """Yield the strings that stand side by side."""
    while isinstance(node, cst.ConcatenatedString):
        yield node.left
        node = node.right
    yield node


def _is_formatted(node: cst.CSTNode) -> bool:
    return any(isinstance(piece, cst.FormattedString) for piece in _pieces(node))


def _unescaped(text: str, *, is_raw: bool) -> str:
    text = text.replace("{{", "{").replace("}}", "}")
    if is_raw:
        return text
    return text.encode("latin-1", "backslashreplace").decode("unicode_escape", "backslashreplace")


def _merged(values: Sequence[Any]) -> list[Any]:
    """Join neighbouring pieces of text, and drop the empty ones."""
    merged: list[Any] = []
    for value in values:
        if not isinstance(value, ast.Constant):
            merged.append(value)
        elif merged and isinstance(last := merged[-1], ast.Constant):
            last.value = f"{last.value!s}{value.value!s}"
            last.end_lineno, last.end_col_offset = value.end_lineno, value.end_col_offset
        elif value.value:
            merged.append(value)
    return merged
