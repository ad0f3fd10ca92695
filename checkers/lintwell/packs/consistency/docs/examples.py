"""The imported names that a document's Python examples use. They are parsed, never run."""

import ast
import re
import textwrap
from collections.abc import Iterator

from lintwell.core.formats.markdown import Block
from lintwell.packs.consistency.facts import Use
from lintwell.packs.python.readers.parse import parse_quietly
from lintwell.packs.python.readers.walk import Walk, dotted

_SESSION = re.compile(r"\s*(?:>>>|\.\.\.)(?: |$)")
_EXPECTS_FAILURE = re.compile(r"Traceback \(most|\b(?:TypeError|ImportError|AttributeError)\b")
_DISOWNED = re.compile(r"(?i)#.*\b(?:old|before|deprecated|removed|wrong|bad|don't|error|v\d)\b")


class Examples:
    """An import holds for the rest of the document, until its name is bound to something else."""

    def __init__(self, defined: set[str]) -> None:
        """What a document shows how to write is not there until the reader has written it."""
        self._defined = defined
        self._origins: dict[str, str] = {}

    def uses_in(self, block: Block, lines: list[str]) -> Iterator[Use]:
        tree = _parsed(block.text)
        if tree is None or _EXPECTS_FAILURE.search(block.text) or _DISOWNED.search(block.text):
            return
        walk = Walk(tree)
        imports = list(self._imports(walk))
        for name in _rebound(walk):
            self._origins.pop(name, None)
        for name, keyword, node in (*imports, *self._reads(walk)):
            line = block.line + node.lineno - 1
            shown = keyword or name.rpartition(".")[2]
            if self._defined.isdisjoint(name.split(".")[1:]):
                yield Use(name, keyword, line, max(lines[line - 1].find(shown), 0) + 1)

    def _imports(self, walk: Walk) -> Iterator[tuple[str, None, ast.alias]]:
        for node, _, _ in walk.find(ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self._origins[alias.asname or top] = alias.name if alias.asname else top
                yield alias.name, None, alias
        for source, _, _ in walk.find(ast.ImportFrom):
            for alias in source.names:
                name = f"{'.' * source.level}{source.module or ''}.{alias.name}".removesuffix(".*")
                self._origins[alias.asname or alias.name] = name
                yield name, None, alias

    def _reads(self, walk: Walk) -> Iterator[tuple[str, str | None, ast.expr | ast.keyword]]:
        for node, _, (parent, _, _) in walk.find(ast.Attribute):
            is_whole = isinstance(node.ctx, ast.Load) and not isinstance(parent, ast.Attribute)
            if is_whole and (name := self._meaning(node)):
                yield name, None, node
        for call, _, _ in walk.find(ast.Call):
            if name := self._meaning(call.func):
                yield from (
                    (name, keyword.arg, keyword) for keyword in call.keywords if keyword.arg
                )

    def _meaning(self, node: ast.expr) -> str | None:
        head, dot, rest = (dotted(node) or "").partition(".")
        return self._origins[head] + dot + rest if head in self._origins else None


def _parsed(text: str) -> ast.Module | None:
    if ">>>" in text:
        matches = ((_SESSION.match(line), line) for line in text.split("\n"))
        text = "\n".join(line[match.end() :] if match else "" for match, line in matches)
    try:
        return parse_quietly(textwrap.dedent(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _rebound(walk: Walk) -> Iterator[str]:
    yield from (node.id for node, _, _ in walk.find(ast.Name) if isinstance(node.ctx, ast.Store))
    yield from (node.arg for node, _, _ in walk.find(ast.arg))
    yield from (getattr(node, "name", "") for node in walk.scopes)
