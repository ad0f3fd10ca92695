"""The statements of a function, each with what must hold for it to be reached."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lintwell.packs.decisions.phrases import code, condition, is_plumbing
from lintwell.packs.python.readers.walk import DEFS, LOOPS, blocks_of


class Way(NamedTuple):
    tests: tuple[tuple[ast.expr, bool], ...] = ()
    """Those of the branches around it, with their outcomes."""
    context: tuple[str, ...] = ()
    """The loops and handlers around it, and the earlier exits that were not taken."""
    outcome: str = ""
    """How a `try` ended, if that is nearer than any of the tests."""
    is_caught: bool = False
    is_vague: bool = False
    """Something else on the way decides as well."""

    def within(self, phrase: str) -> "Way":
        return self._replace(context=(*self.context, phrase))

    def testing(self, test: ast.expr, holds: bool) -> "Way":
        return self.ending("")._replace(tests=(*self.tests, (test, holds)))

    def ending(self, outcome: str) -> "Way":
        return (self.within(self.outcome) if self.outcome else self)._replace(outcome=outcome)


def statements_in(block: Sequence[ast.stmt], way: Way) -> Iterator[tuple[ast.stmt, Way]]:
    for statement in block:
        if isinstance(statement, (*DEFS, ast.ClassDef)):
            continue
        yield statement, way
        for inner, inner_way in _blocks(statement, way):
            yield from statements_in(inner, inner_way)
        way = _after(statement, way)


def _blocks(statement: ast.stmt, way: Way) -> Iterator[tuple[Sequence[ast.stmt], Way]]:
    match statement:
        case ast.If(test, body, otherwise):
            yield body, way.testing(test, True)
            yield otherwise, way.testing(test, False)
        case ast.For(target, source, body, otherwise) | ast.AsyncFor(
            target, source, body, otherwise
        ):
            yield body, way.within(f"for each {code(target)} in {code(source)}")
            yield otherwise, way._replace(is_vague=True)
        case ast.Try(body, handlers, otherwise, final):
            yield body, way._replace(is_caught=way.is_caught or bool(handlers))
            for handler in handlers:
                error = code(handler.type) if handler.type else "an error"
                yield handler.body, way.ending(f"{_attempt(body)} raises {error}")
            yield otherwise, way.ending(f"{_attempt(body)} succeeds")
            yield final, way
        case ast.Match(_, cases):
            yield from ((case.body, way._replace(is_vague=True)) for case in cases)
        case _:
            inner = way._replace(is_vague=way.is_vague or isinstance(statement, LOOPS))
            yield from (
                (block, inner) for block in blocks_of(statement) if isinstance(block[0], ast.stmt)
            )


def _attempt(body: Sequence[ast.stmt]) -> str:
    match body:
        case [ast.Expr(value) | ast.Assign(_, value) | ast.Return(ast.expr() as value)]:
            return code(value)
    return "the `try` block"


def _after(statement: ast.stmt, way: Way) -> Way:
    """A refusal on the way is a rule of its own, and is not repeated."""
    match statement:
        case ast.If(test, [*_, ast.Return() | ast.Continue() | ast.Break()], []):
            return way if is_plumbing(test) else way.within(condition(test, False, nested=True))
    leaves = blocks_of(statement) and any(isinstance(n, ast.Return) for n in ast.walk(statement))
    phrase = "it has not returned earlier"
    return way.within(phrase) if leaves and phrase not in way.context else way
