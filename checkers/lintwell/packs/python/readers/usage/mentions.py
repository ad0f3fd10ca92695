"""Finds the names that a module spells as attributes or in strings, where none can be resolved."""

import ast
import re
from collections.abc import Iterator

from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.usage.declarations import is_private_method
from lintwell.packs.python.readers.usage.texts import doctest_code, dotted_names
from lintwell.packs.python.readers.usage.uses import Uses
from lintwell.packs.python.readers.walk import Walk, dotted
from lintwell.packs.python.usage.facts import DOCTEST, Mentions

_PLACEHOLDER = r"(?:%s|\{\w*\})?"
# A piece of a computed name, such as the literal part of f"shop.plugins.{name}".
_PIECE = re.compile(rf"{_PLACEHOLDER}([.:]?)([^\W\d]\w*(?:\.\w+)*)(\.?){_PLACEHOLDER}")
_SIGN_OF_CODE = re.compile(r"import |-m |\w:[^\W\d]|\.py\b|\._\w")
_MAY_HOLD_A_NAME = re.compile(r"[.:(\[|]\S|\| |\.$|import |-m ").search
_RUNS_CODE = frozenset({"eval", "exec", "timeit", "repeat", "Timer", "run", "runctx", "ForwardRef"})


class MentionReader:
    def __init__(self, parsed: ParsedModule, walk: Walk, names: NameResolver, uses: Uses) -> None:
        """A string that names one of the module's own globals is added to `uses`."""
        self._walk = walk
        self._globals = names.globals
        self._uses = uses
        self._imports_by_name = "import_module" in parsed.text or "__getattr__" in names.globals
        self._dotted: set[str] = set()
        self._words: set[str] = set()
        self._members: set[str] = set()
        for attribute, _, _ in walk.find(ast.Attribute):
            owner, name = getattr(attribute.value, "id", None), attribute.attr
            if owner != "self" and owner not in names.imported:
                self._words.add(name)
            elif name[0] == "_":
                self._members.add(name)
        logger_names = set(_logger_names(walk)) if "loggers" in parsed.text else set()
        for node, _, (parent, _, _) in walk.find(ast.Constant):
            if type(node.value) is str and node not in logger_names:
                self._add_string(node.value, node.lineno, parent)

    def used_words(self) -> set[str]:
        in_strings = (name.split(".") for name in self._dotted if "._" in name)
        return self._words.union(self._members, *in_strings)

    def fact(self) -> Mentions:
        members = set(self._members)
        for node, site, _ in self._walk.functions():
            if site.scope.kind == "class" and is_private_method(node):
                members.add(node.name)
        return Mentions(sorted(self._words), sorted(self._dotted), sorted(members))

    def _add_string(self, text: str, line: int, parent: ast.AST) -> None:
        if text.isidentifier():
            self._words.add(text)
            if text in self._globals:
                self._uses.add_code(text, self._uses.user_at(line))
        elif ">>>" in text:
            self._uses.add_code(doctest_code(text), DOCTEST)
            self._dotted.update(dotted_names(doctest_code(text)))
        elif type(parent) is not ast.Expr and _MAY_HOLD_A_NAME(text):
            self._add_text(text, line, parent)

    def _add_text(self, text: str, line: int, parent: ast.AST) -> None:
        function = ""
        if type(parent) is ast.Call:
            function = (dotted(parent.func) or "").rpartition(".")[2]
        if function in _RUNS_CODE or type(parent) is ast.Subscript:
            self._uses.add_code(text, self._uses.user_at(line))
        if function.lower().endswith("logger"):
            return
        if " " in text:
            if _SIGN_OF_CODE.search(text):
                self._dotted.update(dotted_names(text))
        elif "." in text or ":" in text:
            self._dotted.update(dotted_names(text))
            if piece := _PIECE.fullmatch(text):
                self._add_piece(*piece.groups())

    def _add_piece(self, before: str, name: str, after: str) -> None:
        if before:
            self._words.add(name)
        # Elsewhere, a string like ".epub" is more often the suffix of a file than a relative name.
        if after or (before == "." and self._imports_by_name):
            self._dotted.add(name)


def _logger_names(walk: Walk) -> Iterator[ast.expr | None]:
    """Yield the keys of each table of `loggers`, as `logging.config.dictConfig` takes it."""
    for table, _, _ in walk.find(ast.Dict):
        for key, value in zip(table.keys, table.values, strict=True):
            match key, value:
                case ast.Constant("loggers"), ast.Dict(names):
                    yield from names
