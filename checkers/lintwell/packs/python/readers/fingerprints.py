"""Fingerprints: hashes of runs of consecutive statements, which reveal copied logic.

A run is hashed by its node types and by the pattern in which its names recur, so a consistent
renaming or another literal makes no difference. Each statement starts the shortest run that holds
enough logic, which keeps the number of hashes linear.
"""

import ast
import zlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, count, takewhile
from typing import Any, NamedTuple

from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import CHILD_FIELDS, DEFS, Def, Walk, blocks_of, first_line

# A run needs this many computations (different statements that compute something) and nodes.
_MIN_COMPUTATIONS = 5
_MIN_NODES = 50
# A function's whole body is meaningful by itself, and needs less.
_MIN_BODY_COMPUTATIONS = 3
_MIN_BODY_NODES = 35
_DISTINCTIVE_COMPUTATIONS = 7
_MAX_RUN_STATEMENTS = 30

_BRANCHES = frozenset({ast.If, ast.For, ast.AsyncFor, ast.While, ast.ExceptHandler, ast.match_case})
_COMPUTING = _BRANCHES | {ast.Call, ast.BinOp, ast.BoolOp, ast.Compare, ast.AugAssign, ast.IfExp}
_DEFINITIONS = (*DEFS, ast.ClassDef)
_COMPOUND = _BRANCHES | {*_DEFINITIONS, ast.Try, ast.TryStar, ast.With, ast.AsyncWith, ast.Match}
_NO_LOGIC = frozenset({ast.Import, ast.ImportFrom, ast.Pass})
_COLLECTIONS = frozenset({ast.List, ast.Tuple, ast.Set, ast.Dict})
_MIN_LARGE_LITERAL_ITEMS = 4
_SKIPPED_FIELDS = frozenset(
    {"annotation", "returns", "cases", "handlers", "finalbody", "type_params"}
)


class _StatementSummary(NamedTuple):
    """One statement, without the statements nested in it."""

    node: Any
    depth: int
    shape_hash: int
    node_count: int
    variables: list[str]
    members: list[str]
    computes: bool


class _Run(NamedTuple):
    """A slice of a body's summaries, with its first and last statements, which share a block."""

    start: int
    end: int
    first_node: ast.stmt
    last_node: ast.stmt


def read_fingerprints(parsed: ParsedModule, walk: Walk, lines: Lines) -> list[Fingerprint]:
    functions = [f for f, _, _ in walk.functions() if lines.count_in(f) > _MIN_COMPUTATIONS]
    by_span = {}
    numbers: dict[ast.AST, int] = {}
    for owner in (None, *sorted(functions, key=first_line)):
        for fingerprint in _fingerprints(owner, parsed, walk, lines, numbers):
            # A run in a nested function is seen twice, and the inner function wins.
            by_span[fingerprint.first_line, fingerprint.last_line] = fingerprint
    return sorted(by_span.values(), key=lambda run: (run.first_line, -run.last_line))


def _fingerprints(
    owner: Def | None, parsed: ParsedModule, walk: Walk, lines: Lines, numbers: dict[ast.AST, int]
) -> Iterator[Fingerprint]:
    """Yield the runs of one body, and add its statements to `numbers`, which the module shares."""
    body = _Body((owner or parsed.tree).body, in_function=bool(owner))
    name = walk.scopes[owner].qualified_name if owner else None
    for summary in body.summaries:
        numbers.setdefault(summary.node, len(numbers))
    for run in body.runs():
        is_whole = run.end - run.start == len(body.summaries)
        position = (owner.lineno, parsed.column(owner)) if owner and is_whole else None
        start_line, column = first_line(run.first_node), parsed.column(run.first_node)
        end_line = run.last_node.end_lineno or run.last_node.lineno
        counts = lines.count(1, start_line - 1), lines.count(1, end_line)
        span = numbers[run.first_node], numbers[run.first_node] + run.end - run.start
        key = body.hash_run(run)
        yield Fingerprint(key, start_line, end_line, column, counts, *span, name, position)


class _Body:
    """The statements of one function or module, in order."""

    def __init__(self, statements: list[ast.stmt], *, in_function: bool) -> None:
        self.summaries: list[_StatementSummary] = []
        self._blocks: list[list[Any]] = []
        self._index_ranges: dict[ast.AST, tuple[int, int]] = {}
        self._in_function = in_function
        stack: list[tuple[Any, int, int | None]] = self._register_block(statements, 0)
        while stack:
            node, depth, start = stack.pop()
            if start is not None:
                self._index_ranges[node] = start, len(self.summaries)
                continue
            stack.append((node, depth, len(self.summaries)))
            self.summaries.append(_summarize(node, depth))
            if type(node) in _COMPOUND and self._includes(node):
                for number, block in reversed(list(enumerate(blocks_of(node), 1))):
                    stack += self._register_block(block, depth + number)
        self._nodes_before = [0, *accumulate(summary.node_count for summary in self.summaries)]
        self._computations = [s.shape_hash if s.computes else None for s in self.summaries]

    def runs(self) -> list[_Run]:
        if not self._has_enough(0, len(self.summaries), _MIN_BODY_COMPUTATIONS, _MIN_BODY_NODES):
            return []
        runs = set()
        if self._in_function:
            runs.add(self._run_between(self._blocks[0][0], self._blocks[0][-1]))
        for block in self._blocks:
            whole = self._run_between(block[0], block[-1])
            if self._has_enough(whole.start, whole.end, _MIN_COMPUTATIONS):
                tails = (block[start : start + _MAX_RUN_STATEMENTS] for start in range(len(block)))
                runs.update(filter(None, map(self._shortest_run, tails)))
        return sorted(runs, key=lambda run: (run.start, run.end))

    def hash_run(self, run: _Run) -> int:
        summaries = self.summaries[run.start : run.end]
        shapes = [(summary.depth - summaries[0].depth, summary.shape_hash) for summary in summaries]
        members = list(chain.from_iterable([s.members for s in summaries]))
        # A short run without branches is mostly the names of what it calls, so those must match.
        branch_count = sum(type(summary.node) in _BRANCHES for summary in summaries)
        min_computations = _DISTINCTIVE_COMPUTATIONS - 2 * min(branch_count, 2)
        is_distinctive = self._has_enough(run.start, run.end, min_computations)
        called = _recurrence_pattern(members) if is_distinctive else map(_name_hash, members)
        # A tuple of integers hashes alike in every process. No key is as small as a line number.
        variables = _recurrence_pattern(list(chain.from_iterable([s.variables for s in summaries])))
        return abs(hash((*shapes, *variables, *called))) | 1 << 40

    def _register_block(self, block: list[Any], depth: int) -> list[tuple[Any, int, int | None]]:
        kept = [node for node in block if not _has_no_logic(node)]
        if kept and isinstance(kept[0], ast.stmt):
            self._blocks.append(kept)
        return [(node, depth, None) for node in reversed(kept)]

    def _shortest_run(self, statements: Sequence[ast.stmt]) -> _Run | None:
        start = self._index_ranges[statements[0]][0]
        for last in takewhile(self._includes_all_of, statements):
            if self._has_enough(start, self._index_ranges[last][1], _MIN_COMPUTATIONS, _MIN_NODES):
                return self._run_between(statements[0], last)
        return None

    def _has_enough(self, start: int, end: int, min_computations: int, min_nodes: int = 0) -> bool:
        if self._nodes_before[end] - self._nodes_before[start] < min_nodes:
            return False
        if end - start < min_computations:
            return False
        return len(set(self._computations[start:end]) - {None}) >= min_computations

    def _includes(self, node: ast.AST) -> bool:
        """Whether a node is part of this body. A module's definitions are not."""
        return self._in_function or not isinstance(node, _DEFINITIONS)

    def _includes_all_of(self, node: ast.AST) -> bool:
        start, end = self._index_ranges[node]
        return self._in_function or all(self._includes(s.node) for s in self.summaries[start:end])

    def _run_between(self, first: ast.stmt, last: ast.stmt) -> _Run:
        return _Run(self._index_ranges[first][0], self._index_ranges[last][1], first, last)


def _has_no_logic(node: Any) -> bool:
    kind = type(node)
    return kind in _NO_LOGIC or (kind is ast.Expr and type(node.value) is ast.Constant)


def _summarize(statement: Any, depth: int) -> _StatementSummary:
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
        elif kind is ast.Call:
            nodes += node.func, *node.args, *node.keywords
        elif kind is ast.keyword:
            members.append(node.arg or "")
            nodes.append(node.value)
        elif kind is not ast.Constant and not (kind in _COLLECTIONS and _is_large_literal(node)):
            _add_children(node, nodes)
    kinds = list(map(type, nodes))
    shape = hash(tuple(map(_TYPE_HASHES.__getitem__, kinds)))
    computes = not _COMPUTING.isdisjoint(kinds)
    return _StatementSummary(statement, depth, shape, len(kinds), variables, members, computes)


def _add_children(node: Any, nodes: list[Any]) -> None:
    for field in _hashed_fields(node.__class__):
        value = getattr(node, field)
        if type(value) is list:
            nodes += filter(None, value)
        elif value:
            nodes.append(value)


@cache
def _hashed_fields(kind: type[ast.AST]) -> tuple[str, ...]:
    skipped = _SKIPPED_FIELDS | {"body", "orelse"} if kind in _COMPOUND else _SKIPPED_FIELDS
    operators = [field for field in ("op", "ops") if field in kind._fields]
    return (*(field for field in CHILD_FIELDS[kind] if field not in skipped), *operators)


def _is_large_literal(node: Any) -> bool:
    return len(node.values if type(node) is ast.Dict else node.elts) >= _MIN_LARGE_LITERAL_ITEMS


def _recurrence_pattern(names: list[str]) -> list[int]:
    """Replace each name with its first position: `a b a` and `x y x` both give 1 2 1."""
    first_position: dict[str, int] = {}
    return list(map(first_position.setdefault, names, count(1)))


@lru_cache(maxsize=4096)
def _name_hash(name: str) -> int:
    return zlib.crc32(name.encode())


class _TypeHashes(dict[type, int]):
    def __missing__(self, kind: type) -> int:
        self[kind] = _name_hash(kind.__name__.removeprefix("Async").replace("AnnAssign", "Assign"))
        return self[kind]


_TYPE_HASHES = _TypeHashes()
