"""Walks the statements of a function, each with the path through the code that reaches it."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lintwell.packs.decisions.phrases import as_code, describe_test, is_type_check
from lintwell.packs.python.readers.walk import DEFS, LOOPS, blocks_of

_Block = Sequence[ast.stmt]


class CodePath(NamedTuple):
    tests: tuple[tuple[ast.expr, bool], ...] = ()
    """The tests of the enclosing `if` statements, each with whether it holds."""
    context: tuple[str, ...] = ()
    """Phrases for the enclosing loops and handlers, and for earlier exits that were not taken."""
    try_outcome: str = ""
    """A phrase for how a `try` ended, if that is nearer to the statement than any test."""
    may_be_caught: bool = False
    """Whether a handler in the same function may catch what the statement raises."""
    is_incomplete: bool = False
    """Whether something that is not listed here, such as a `match`, decides as well."""

    def with_context(self, phrase: str) -> "CodePath":
        return self._replace(context=(*self.context, phrase))

    def with_test(self, test: ast.expr, holds: bool) -> "CodePath":
        return self.with_try_outcome("")._replace(tests=(*self.tests, (test, holds)))

    def with_try_outcome(self, phrase: str) -> "CodePath":
        outer = self.with_context(self.try_outcome) if self.try_outcome else self
        return outer._replace(try_outcome=phrase)


def walk_statements(block: _Block, path: CodePath) -> Iterator[tuple[ast.stmt, CodePath]]:
    for statement in block:
        if isinstance(statement, (*DEFS, ast.ClassDef)):
            continue
        yield statement, path
        for inner_block, inner_path in _inner_blocks(statement, path):
            yield from walk_statements(inner_block, inner_path)
        path = _path_after(statement, path)


def _inner_blocks(statement: ast.stmt, outer: CodePath) -> Iterator[tuple[_Block, CodePath]]:
    match statement:
        case ast.If(test, body, orelse):
            yield body, outer.with_test(test, True)
            yield orelse, outer.with_test(test, False)
        case ast.For(target, source, body, orelse) | ast.AsyncFor(target, source, body, orelse):
            yield body, outer.with_context(f"for each {as_code(target)} in {as_code(source)}")
            yield orelse, outer._replace(is_incomplete=True)
        case ast.Try(body, handlers, orelse, final):
            yield body, outer._replace(may_be_caught=outer.may_be_caught or bool(handlers))
            for handler in handlers:
                error = as_code(handler.type) if handler.type else "an error"
                yield handler.body, outer.with_try_outcome(f"{_describe_try(body)} raises {error}")
            yield orelse, outer.with_try_outcome(f"{_describe_try(body)} succeeds")
            yield final, outer
        case ast.Match(_, cases):
            yield from ((case.body, outer._replace(is_incomplete=True)) for case in cases)
        case _:
            inner = outer._replace(is_incomplete=True) if isinstance(statement, LOOPS) else outer
            yield from ((b, inner) for b in blocks_of(statement) if isinstance(b[0], ast.stmt))


def _describe_try(body: _Block) -> str:
    match body:
        case [ast.Expr(value) | ast.Assign(_, value) | ast.Return(ast.expr() as value)]:
            return as_code(value)
    return "the `try` block"


def _path_after(statement: ast.stmt, before: CodePath) -> CodePath:
    """Add the early exit that was not taken. A `raise` is a rule of its own, so it is left out."""
    match statement:
        case ast.If(test, [*_, ast.Return() | ast.Continue() | ast.Break()], []):
            if is_type_check(test):
                return before
            return before.with_context(describe_test(test, False, is_nested=True))
    returns = blocks_of(statement) and any(isinstance(n, ast.Return) for n in ast.walk(statement))
    phrase = "it has not returned earlier"
    return before.with_context(phrase) if returns and phrase not in before.context else before
