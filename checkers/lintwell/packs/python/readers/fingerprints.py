"""Hashes of runs of statements, by which copied logic is found without comparing any code.

A run is hashed by its shape and by the pattern in which its names recur, so a consistent renaming
or another literal makes no difference. Each statement starts the shortest run that holds enough
logic, which keeps the number of hashes linear.
"""

import ast
import zlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, takewhile
from typing import Any, NamedTuple

from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import CHILD_FIELDS, DEFS, Def, Walk, blocks_of, first_line

# A run needs this many different statements that compute something, and this many nodes.
_LEAST_VARIETY = 5
_LEAST_NODES = 50
# A function's whole body is a unit of meaning, and needs less.
_LEAST_BODY_VARIETY = 3
_LEAST_BODY_NODES = 35
_DISTINCTIVE = 7
_LONGEST_RUN = 30

_BRANCHES = frozenset({ast.If, ast.For, ast.AsyncFor, ast.While, ast.ExceptHandler, ast.match_case})
_COMPUTING = _BRANCHES | {ast.Call, ast.BinOp, ast.BoolOp, ast.Compare, ast.AugAssign, ast.IfExp}
_DEFINITIONS = (*DEFS, ast.ClassDef)
_COMPOUND = _BRANCHES | {*_DEFINITIONS, ast.Try, ast.TryStar, ast.With, ast.AsyncWith, ast.Match}
_NO_LOGIC = frozenset({ast.Import, ast.ImportFrom, ast.Pass})
_TABLES = frozenset({ast.List, ast.Tuple, ast.Set, ast.Dict})
_LEAST_TABLE = 4
_SKIPPED = frozenset({"annotation", "returns", "cases", "handlers", "finalbody"})


class _Row(NamedTuple):
    """One statement, without those inside it."""

    node: Any
    depth: int
    shape: int
    nodes: int
    variables: list[str]
    members: list[str]
    computes: bool


class _Run(NamedTuple):
    """A slice of the rows, and the statements of one block that it starts and ends with."""

    start: int
    end: int
    first: ast.stmt
    last: ast.stmt


def read_fingerprints(parsed: ParsedModule, walk: Walk, lines: Lines) -> list[Fingerprint]:
    functions = [node for node, _, _ in walk.functions() if lines.of(node) > _LEAST_VARIETY]
    # A run in a nested function is met twice, and the inner function's word is the last.
    found = {
        (fingerprint.first, fingerprint.last): fingerprint
        for owner in (None, *sorted(functions, key=first_line))
        for fingerprint in _fingerprints(owner, parsed, walk, lines)
    }
    return sorted(found.values(), key=lambda fingerprint: (fingerprint.first, -fingerprint.last))


def _fingerprints(
    owner: Def | None, parsed: ParsedModule, walk: Walk, lines: Lines
) -> Iterator[Fingerprint]:
    body = _Body((owner or parsed.tree).body, in_function=bool(owner))
    name = walk.scopes[owner].qualified_name if owner else None
    for run in body.runs():
        is_whole = run.end - run.start == len(body.rows)
        whole = (owner.lineno, parsed.column(owner)) if owner and is_whole else None
        first, last = first_line(run.first), run.last.end_lineno or run.last.lineno
        source = lines.count(1, first - 1), lines.count(1, last)
        yield Fingerprint(body.key(run), first, last, parsed.column(run.first), source, name, whole)


class _Body:
    """The statements of one function or module, in order."""

    def __init__(self, statements: list[ast.stmt], *, in_function: bool) -> None:
        self.rows: list[_Row] = []
        self._blocks: list[list[Any]] = []
        self._spans: dict[ast.AST, tuple[int, int]] = {}
        self._in_function = in_function
        stack: list[tuple[Any, int, int | None]] = self._open(statements, 0)
        while stack:
            node, depth, start = stack.pop()
            if start is not None:
                self._spans[node] = start, len(self.rows)
                continue
            stack.append((node, depth, len(self.rows)))
            self.rows.append(_row(node, depth))
            blocks = (
                blocks_of(node) if type(node) in _COMPOUND and self._is_part_of_it(node) else []
            )
            for number, block in reversed(list(enumerate(blocks, 1))):
                stack += self._open(block, depth + number)
        self._nodes = [0, *accumulate(row.nodes for row in self.rows)]
        self._computing = [row.shape if row.computes else None for row in self.rows]

    def runs(self) -> list[_Run]:
        if not self._is_enough(0, len(self.rows), _LEAST_BODY_VARIETY, _LEAST_BODY_NODES):
            return []
        whole = [self._run(self._blocks[0][0], self._blocks[0][-1])] if self._in_function else []
        long = (
            b for b in self._blocks if self._is_enough(*self._run(b[0], b[-1])[:2], _LEAST_VARIETY)
        )
        tails = (b[start : start + _LONGEST_RUN] for b in long for start in range(len(b)))
        return sorted(
            {*whole, *filter(None, map(self._shortest_run, tails))}, key=lambda run: run[:2]
        )

    def key(self, run: _Run) -> int:
        rows = self.rows[run.start : run.end]
        shapes = [(row.depth - rows[0].depth, row.shape) for row in rows]
        members = list(chain.from_iterable([row.members for row in rows]))
        # A short run without branches is mostly the names of what it calls, so those must match.
        branches = sum(type(row.node) in _BRANCHES for row in rows)
        is_distinctive = self._is_enough(run.start, run.end, _DISTINCTIVE - 2 * min(branches, 2))
        called = _pattern(members) if is_distinctive else map(_number, members)
        # A tuple of integers hashes alike in every process. No key is as small as a line number.
        variables = _pattern(list(chain.from_iterable([row.variables for row in rows])))
        return abs(hash((*shapes, *variables, *called))) | 1 << 40

    def _open(self, block: list[Any], depth: int) -> list[tuple[Any, int, int | None]]:
        kept = [node for node in block if not _is_beside_the_point(node)]
        if kept and isinstance(kept[0], ast.stmt):
            self._blocks.append(kept)
        return [(node, depth, None) for node in reversed(kept)]

    def _shortest_run(self, statements: Sequence[ast.stmt]) -> _Run | None:
        start = self._spans[statements[0]][0]
        for last in takewhile(self._is_part_of_it, statements):
            if self._is_enough(start, self._spans[last][1], _LEAST_VARIETY, _LEAST_NODES):
                return self._run(statements[0], last)
        return None

    def _is_enough(self, start: int, end: int, variety: int, nodes: int = 0) -> bool:
        if self._nodes[end] - self._nodes[start] < nodes:
            return False
        return len(set(self._computing[start:end]) - {None}) >= variety

    def _is_part_of_it(self, node: ast.AST) -> bool:
        """A module's functions are bodies of their own."""
        return self._in_function or not isinstance(node, _DEFINITIONS)

    def _run(self, first: ast.stmt, last: ast.stmt) -> _Run:
        return _Run(self._spans[first][0], self._spans[last][1], first, last)


def _is_beside_the_point(node: Any) -> bool:
    kind = type(node)
    return kind in _NO_LOGIC or (kind is ast.Expr and type(node.value) is ast.Constant)


def _row(statement: Any, depth: int) -> _Row:
    """This visits every node of every long function, and is written for speed."""
    variables: list[str] = []
    members: list[str] = []
    nodes = [statement]
    for node in nodes:
        kind = type(node)
        if kind is ast.Name:
            variables.append(node.id)
        elif kind is ast.Attribute:
            members.append(node.attr)
            nodes.append(node.value)
        elif kind is ast.keyword:
            members.append(node.arg or "")
            nodes.append(node.value)
        elif kind is not ast.Constant and not (kind in _TABLES and _is_table(node)):
            _add_parts(node, nodes)
    kinds = list(map(type, nodes))
    shape = hash(tuple(map(_NUMBERS.__getitem__, kinds)))
    computes = not _COMPUTING.isdisjoint(kinds)
    return _Row(statement, depth, shape, len(kinds), variables, members, computes)


def _add_parts(node: Any, nodes: list[Any]) -> None:
    for field in _fields(node.__class__):
        value = getattr(node, field)
        if type(value) is list:
            nodes += filter(None, value)
        elif value:
            nodes.append(value)


@cache
def _fields(kind: type[ast.AST]) -> tuple[str, ...]:
    skipped = _SKIPPED | {"body", "orelse"} if kind in _COMPOUND else _SKIPPED
    operators = [field for field in ("op", "ops") if field in kind._fields]
    return (*(field for field in CHILD_FIELDS[kind] if field not in skipped), *operators)


def _is_table(node: Any) -> bool:
    return len(node.values if type(node) is ast.Dict else node.elts) >= _LEAST_TABLE


def _pattern(names: list[str]) -> list[int]:
    """`a b a` and `x y x` both give 1 2 1."""
    first = dict(zip(reversed(names), range(len(names), 0, -1), strict=True))
    return list(map(first.__getitem__, names))


@lru_cache(maxsize=4096)
def _number(name: str) -> int:
    return zlib.crc32(name.encode())


class _Numbers(dict[type, int]):
    def __missing__(self, kind: type) -> int:
        self[kind] = _number(kind.__name__.removeprefix("Async").replace("AnnAssign", "Assign"))
        return self[kind]


_NUMBERS = _Numbers()
