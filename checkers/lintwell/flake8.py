"""The flake8 plugin, which flake8 finds by its entry point `LW`."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from lintwell.core.garbage_collection import freezing_objects_afterwards, unfreeze_objects
from lintwell.core.import_path import ImportingFrom, library_path

with ImportingFrom(library_path()):
    from lintwell.core.project.git import GitListing

if TYPE_CHECKING:
    from lintwell.core.engine.analysis import Result
    from lintwell.session import Session


class Plugin:
    _session: ClassVar["Session | None"] = None
    """What all files share. It is made late, as grimp and SQLite must not run before a fork."""

    def __init__(self, tree: ast.AST, filename: str, lines: list[str]) -> None:
        # flake8 passes arguments by name. Asking for `tree` makes it run the plugin once per file.
        self._filename = "stdin.py" if filename == "stdin" else filename
        self._text = "".join(lines)

    @classmethod
    def parse_options(cls, options: object) -> None:
        """Reset the session as each run starts, since an editor may keep flake8 alive."""
        if cls._session:
            cls._session.reset()
            cls._session = None
            unfreeze_objects()

    def run(self) -> Iterator[tuple[int, int, str, type]]:
        session = self._session
        result = session.check(self._filename, self._text) if session else self._check_first_file()
        for finding in result.findings:
            yield finding.line, finding.column - 1, f"{finding.code} {finding.message}", type(self)

    def _check_first_file(self) -> "Result":
        """Start the session. Git lists the project's files while lintwell is being imported."""
        GitListing.start_early(Path(self._filename).absolute().parent)
        with freezing_objects_afterwards():
            with ImportingFrom(library_path()):
                from lintwell.session import Session

            Plugin._session = session = Session()
            result = session.check(self._filename, self._text)
        GitListing.drop_early()
        return result
