"""The object that stands for a Python file in the check of a third-party rule."""

import ast
import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from lintwell.core.model.finding import Hit
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.walk import NodeSite, Walk

Options = Mapping[str, Any]
"""The options that the rule's page declares, with the values configured for the module."""


class Module:
    """A Python file. To test a check, construct one from source text."""

    def __init__(self, source: str | bytes, path: str = "module.py", name: str = "module") -> None:
        self._parsed = parse(source.encode() if isinstance(source, str) else source)
        self.path = path
        """The path from the project's root, with `/` as the separator."""
        self.name = name
        """The dotted name under which the module is imported."""
        self.text = self._parsed.text
        self.tree = self._parsed.tree
        """The syntax tree. All rules share it, and must not change it."""

    def resolve(self, node: ast.expr) -> str | None:
        """Return the full name of a name or attribute if it is certain, as in `os.path.join`.

        A built-in is named as in `builtins.print`.
        """
        head = node
        while isinstance(head, ast.Attribute):
            head = head.value
        resolver, sites = self._resolver_and_sites
        return resolver.resolve(node, sites[head]) if head in sites else None

    def hit(
        self,
        at: ast.AST | int,
        message: str,
        *,
        symbol: str | None = None,
        value: float | None = None,
    ) -> Hit:
        """Return a finding at a node or line. One with a value counts only above the `limit`."""
        if not isinstance(message, str) or not isinstance(symbol, str | None):
            raise TypeError("`message` and `symbol` must be strings")
        if value is not None and not math.isfinite(value):
            raise ValueError("`value` must be finite")
        line, column = self._position(at)
        return Hit(message, line, column, symbol, value)

    def _position(self, at: Any) -> tuple[int, int]:
        if hasattr(at, "lineno"):
            return at.lineno, self._parsed.column(at)
        if isinstance(at, int) and 0 < at <= len(self._parsed.lines):
            return at, 1
        if at is self.tree:
            return 1, 1
        raise ValueError(f"`at` must be a line of the file or a node that has one, not {at!r}")

    @cached_property
    def _resolver_and_sites(self) -> tuple[NameResolver, dict[ast.AST, NodeSite]]:
        walk = Walk(self.tree)
        return NameResolver(walk), {node: site for node, site, _ in walk.find(ast.Name)}
