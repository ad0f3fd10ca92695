"""The flake8 plugin, which flake8 finds by its entry point `LW`."""

import ast
from collections.abc import Iterator

from lintwell.engine.session import Session

# Only workers use it: grimp and SQLite must not be touched before flake8 forks.
_SESSION = Session()


class Plugin:
    def __init__(self, tree: ast.AST, filename: str, lines: list[str]) -> None:
        # flake8 reads these names; asking for `tree` is what makes it run a plugin once a file.
        self._filename = "stdin.py" if filename == "stdin" else filename
        self._text = "".join(lines)

    @classmethod
    def parse_options(cls, options: object) -> None:
        """Called as each run starts, also where an editor keeps flake8 alive between runs."""
        _SESSION.reset()

    def run(self) -> Iterator[tuple[int, int, str, type]]:
        for finding in _SESSION.check(self._filename, self._text).findings:
            yield finding.line, finding.column - 1, f"{finding.code} {finding.message}", type(self)
