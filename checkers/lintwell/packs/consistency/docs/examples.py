"""Finds the imported names that a document's Python examples use. Examples are never run."""

import ast
import re
import textwrap
from collections.abc import Iterator

from lintwell.core.formats.markdown import CodeBlock
from lintwell.packs.consistency.facts import ExampleUse
from lintwell.packs.python.readers.parse import parse_text
from lintwell.packs.python.readers.walk import Walk, dotted

_PROMPT = re.compile(r"\s*(?:>>>|\.\.\.)(?: |$)")
_EXPECTS_FAILURE = re.compile(r"Traceback \(most|\b(?:TypeError|ImportError|AttributeError)\b")
_MARKED_BAD = re.compile(r"(?i)#.*\b(?:old|before|deprecated|removed|wrong|bad|don't|error|v\d)\b")


class ExampleReader:
    """Reads one document's examples in order. An import holds until its name is bound again."""

    def __init__(self, defined: set[str]) -> None:
        self._defined = defined
        """The names that the document tells its audience to define, so the project lacks them."""
        self._imported: dict[str, str] = {}
        """The full dotted name behind each name that an import has bound."""

    def uses_in(self, block: CodeBlock, lines: list[str]) -> Iterator[ExampleUse]:
        # Python normalizes names that are not ASCII, so a search of the text could miss those.
        may_use_import = any(word in block.text for word in ("import", *self._imported))
        if not may_use_import and block.text.isascii():
            return
        tree = _parse_example(block.text)
        if not tree or _EXPECTS_FAILURE.search(block.text) or _MARKED_BAD.search(block.text):
            return
        walk = Walk(tree)
        imports = list(self._record_imports(walk))
        for name in _rebound_names(walk):
            self._imported.pop(name, None)
        for name, keyword, node in (*imports, *self._find_uses(walk)):
            line = block.line + node.lineno - 1
            word = keyword or name.rpartition(".")[2]
            if self._defined.isdisjoint(name.split(".")[1:]):
                yield ExampleUse(name, keyword, line, max(lines[line - 1].find(word), 0) + 1)

    def _record_imports(self, walk: Walk) -> Iterator[tuple[str, None, ast.alias]]:
        for node, _, _ in walk.find(ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self._imported[alias.asname or top] = alias.name if alias.asname else top
                yield alias.name, None, alias
        for statement, _, _ in walk.find(ast.ImportFrom):
            module = "." * statement.level + (statement.module or "")
            for alias in statement.names:
                name = f"{module}.{alias.name}".removesuffix(".*")
                self._imported[alias.asname or alias.name] = name
                yield name, None, alias

    def _find_uses(self, walk: Walk) -> Iterator[tuple[str, str | None, ast.expr | ast.keyword]]:
        for node, _, (parent, _, _) in walk.find(ast.Attribute):
            is_full_read = isinstance(node.ctx, ast.Load) and not isinstance(parent, ast.Attribute)
            if is_full_read and (name := self._resolve(node)):
                yield name, None, node
        for call, _, _ in walk.find(ast.Call):
            if name := self._resolve(call.func):
                yield from ((name, kwarg.arg, kwarg) for kwarg in call.keywords if kwarg.arg)

    def _resolve(self, node: ast.expr) -> str | None:
        head, dot, rest = (dotted(node) or "").partition(".")
        return self._imported[head] + dot + rest if head in self._imported else None


def _parse_example(text: str) -> ast.Module | None:
    if ">>>" in text:  # Output becomes blank lines, so that the line numbers stay.
        prompts = ((_PROMPT.match(line), line) for line in text.split("\n"))
        text = "\n".join(line[prompt.end() :] if prompt else "" for prompt, line in prompts)
    try:
        return parse_text(textwrap.dedent(text)).tree
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _rebound_names(walk: Walk) -> Iterator[str]:
    yield from (node.id for node, _, _ in walk.find(ast.Name) if isinstance(node.ctx, ast.Store))
    yield from (node.arg for node, _, _ in walk.find(ast.arg))
    yield from (getattr(node, "name", "") for node in walk.scopes)
