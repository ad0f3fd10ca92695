"""Hashes of runs of consecutive statements, which find copied logic without comparing code.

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
_MIN_VARIETY = 5
_MIN_NODES = 50
# A function's whole body is a unit of meaning, and needs less.
_MIN_BODY_VARIETY = 3
_MIN_BODY_NODES = 35
_DISTINCTIVE_VARIETY = 7
_MAX_RUN = 30

_BRANCHES = frozenset({ast.If, ast.For, ast.AsyncFor, ast.While, ast.ExceptHandler, ast.match_case})
_COMPUTING = _BRANCHES | {ast.Call, ast.BinOp, ast.BoolOp, ast.Compare, ast.AugAssign, ast.IfExp}
_DEFINITIONS = (*DEFS, ast.ClassDef)
_COMPOUND = _BRANCHES | {*_DEFINITIONS, ast.Try, ast.TryStar, ast.With, ast.AsyncWith, ast.Match}
_NO_LOGIC = frozenset({ast.Import, ast.ImportFrom, ast.Pass})
_TABLES = frozenset({ast.List, ast.Tuple, ast.Set, ast.Dict})
_MIN_TABLE = 4
_SKIPPED = frozenset({"annotation", "returns", "cases", "handlers", "finalbody"})


class _Row(NamedTuple):
    """One statement, without the statements nested in it."""

    node: Any
    depth: int
    shape: int
    nodes: int
    variables: list[str]
    members: list[str]
    computes: bool


class _Run(NamedTuple):
    """A slice of the rows, with its first and last statements, which are in the same block."""

    start: int
    end: int
    first: ast.stmt
    last: ast.stmt


def read_fingerprints(parsed: ParsedModule, walk: Walk, lines: Lines) -> list[Fingerprint]:
    functions = [node for node, _, _ in walk.functions() if lines.count_in(node) > _MIN_VARIETY]
    by_span = {}
    for owner in (None, *sorted(functions, key=first_line)):
        for fingerprint in _fingerprints(owner, parsed, walk, lines):
            # A run in a nested function is seen twice, and the inner function wins.
            by_span[fingerprint.first_line, fingerprint.last_line] = fingerprint
    return sorted(
        by_span.values(), key=lambda fingerprint: (fingerprint.first_line, -fingerprint.last_line)
    )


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
        stack: list[tuple[Any, int, int | None]] = self._add_block(statements, 0)
        while stack:
            node, depth, start = stack.pop()
            if start is not None:
                self._spans[node] = start, len(self.rows)
                continue
            stack.append((node, depth, len(self.rows)))
            self.rows.append(_row(node, depth))
            if type(node) in _COMPOUND and self._includes(node):
                for number, block in reversed(list(enumerate(blocks_of(node), 1))):
                    stack += self._add_block(block, depth + number)
        self._nodes = [0, *accumulate(row.nodes for row in self.rows)]
        self._computing = [row.shape if row.computes else None for row in self.rows]

    def runs(self) -> list[_Run]:
        if not self._has_enough(0, len(self.rows), _MIN_BODY_VARIETY, _MIN_BODY_NODES):
            return []
        runs = set()
        if self._in_function:
            runs.add(self._run(self._blocks[0][0], self._blocks[0][-1]))
        for block in self._blocks:
            whole = self._run(block[0], block[-1])
            if self._has_enough(whole.start, whole.end, _MIN_VARIETY):
                tails = (block[start : start + _MAX_RUN] for start in range(len(block)))
                runs.update(filter(None, map(self._shortest_run, tails)))
        return sorted(runs, key=lambda run: (run.start, run.end))

    def key(self, run: _Run) -> int:
        rows = self.rows[run.start : run.end]
        shapes = [(row.depth - rows[0].depth, row.shape) for row in rows]
        members = list(chain.from_iterable([row.members for row in rows]))
        # A short run without branches is mostly the names of what it calls, so those must match.
        branches = sum(type(row.node) in _BRANCHES for row in rows)
        variety = _DISTINCTIVE_VARIETY - 2 * min(branches, 2)
        is_distinctive = self._has_enough(run.start, run.end, variety)
        called = _pattern(members) if is_distinctive else map(_name_hash, members)
        # A tuple of integers hashes alike in every process. No key is as small as a line number.
        variables = _pattern(list(chain.from_iterable([row.variables for row in rows])))
        return abs(hash((*shapes, *variables, *called))) | 1 << 40

    def _add_block(self, block: list[Any], depth: int) -> list[tuple[Any, int, int | None]]:
        kept = [node for node in block if not _has_no_logic(node)]
        if kept and isinstance(kept[0], ast.stmt):
            self._blocks.append(kept)
        return [(node, depth, None) for node in reversed(kept)]

    def _shortest_run(self, statements: Sequence[ast.stmt]) -> _Run | None:
        start = self._spans[statements[0]][0]
        for last in takewhile(self._includes, statements):
            if self._has_enough(start, self._spans[last][1], _MIN_VARIETY, _MIN_NODES):
                return self._run(statements[0], last)
        return None

    def _has_enough(self, start: int, end: int, variety: int, nodes: int = 0) -> bool:
        if self._nodes[end] - self._nodes[start] < nodes:
            return False
        return len(set(self._computing[start:end]) - {None}) >= variety

    def _includes(self, node: ast.AST) -> bool:
        """Whether a node is part of this body. A module's definitions are not."""
        return self._in_function or not isinstance(node, _DEFINITIONS)

    def _run(self, first: ast.stmt, last: ast.stmt) -> _Run:
        return _Run(self._spans[first][0], self._spans[last][1], first, last)


def _has_no_logic(node: Any) -> bool:
    kind = type(node)
    return kind in _NO_LOGIC or (kind is ast.Expr and type(node.value) is ast.Constant)


def _row(statement: Any, depth: int) -> _Row:
    """Summarize a statement. This sees every node of every long function, so it must be fast."""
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
            _add_children(node, nodes)
    kinds = list(map(type, nodes))
    shape = hash(tuple([_TYPE_HASHES[kind] for kind in kinds]))
    computes = not _COMPUTING.isdisjoint(kinds)
    return _Row(statement, depth, shape, len(kinds), variables, members, computes)


def _add_children(node: Any, nodes: list[Any]) -> None:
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
    return len(node.values if type(node) is ast.Dict else node.elts) >= _MIN_TABLE


def _pattern(names: list[str]) -> list[int]:
    """Replace each name with its first position: `a b a` and `x y x` both give 1 2 1."""
    first = dict(zip(reversed(names), range(len(names), 0, -1), strict=True))
    return [first[name] for name in names]


@lru_cache(maxsize=4096)
def _name_hash(name: str) -> int:
    return zlib.crc32(name.encode())


class _TypeHashes(dict[type, int]):
    def __missing__(self, kind: type) -> int:
        self[kind] = _name_hash(kind.__name__.removeprefix("Async").replace("AnnAssign", "Assign"))
        return self[kind]


_TYPE_HASHES = _TypeHashes()
