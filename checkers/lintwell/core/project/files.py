"""A project's files as checks see them. Each offers its *facts*: the records parsed from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from lintwell.core.model.facts import Summary, interned
from lintwell.core.project.roles import Role
from lintwell.core.project.settings import Settings
from lintwell.core.project.store import F, FactStore

_FILES_OF_A_LARGE_PROJECT = 2000


class File:
    comment_start = "#"

    def __init__(self, path: str, kind: str, settings: Settings, store: FactStore) -> None:
        self.path = path
        self.kind = kind  # Such as "python". A rule lists the kinds that it reports in.
        self.folder_settings = settings
        self.store = store

    @cached_property
    def settings(self) -> Settings:
        """The settings of its folder, with any that the file itself overrides."""
        return self.folder_settings.for_file(self.path)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.path}>"

    def facts(self, fact_type: type[F]) -> Sequence[F]:
        """Decode the facts of one type. They are not kept, to save a large project's memory."""
        return self.store.facts(self.path, fact_type)

    def facts_to_keep(self, fact_type: type[F]) -> Sequence[F]:
        """In a large project, decode facts more slowly, so that they share their strings."""
        facts = self.facts(fact_type)
        if self.store.file_count < _FILES_OF_A_LARGE_PROJECT:
            return facts
        return [tuple.__new__(fact_type, interned(fact)) for fact in facts]

    def read(self) -> bytes:
        return self.store.content(self.path)

    def first(self, fact_type: type[F]) -> F | None:
        return next(iter(self.facts(fact_type)), None)

    def has(self, fact_type: type) -> bool:
        return self.store.has(self.path, fact_type.__name__)

    @cached_property
    def summary(self) -> Summary:
        return self.store.summary(self.path)

    @property
    def is_read(self) -> bool:
        return self.has(Summary)

    @property
    def key(self) -> str:
        """The file's key in the cache, which changes with its content."""
        return self.store.key(self.path) or ""

    @property
    def role(self) -> Role:
        return "source"

    def source_line_at(self, line: int, column: int) -> int:
        """Return the line that its facts give for a position. It differs if the file wraps code."""
        return line


class CodeFile(File, ABC):
    """A file that other files can import. Its methods let a diff follow renames."""

    @property
    def language(self) -> str:
        return "Python"

    @property
    @abstractmethod
    def location(self) -> tuple[str, ...]:
        """The names of the folders that lead to it, and its own unless it stands for its folder."""

    @property
    @abstractmethod
    def name(self) -> str:
        """The name under which it is imported."""

    @abstractmethod
    def main_definitions(self) -> list[str]:
        """Return the names of its few largest definitions, which identify it after a rename."""

    @abstractmethod
    def defines(self, name: str) -> bool:
        """Whether it has a function or class of this qualified name."""

    @abstractmethod
    def count_imported_names(self, line: int, column: int) -> int:
        """Return how many names the import statement at this position takes, at least 1."""


class Files(Mapping[str, File]):
    """All files by path. Looking up a code file does not start the search for the other files."""

    def __init__(
        self, code: Mapping[str, File], find_others: Callable[[], Mapping[str, File]]
    ) -> None:
        self._code_files = code
        self._find_others = find_others

    def __getitem__(self, path: str) -> File:
        return self._code_files.get(path) or self._all_files[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all_files)

    def __len__(self) -> int:
        return len(self._all_files)

    @cached_property
    def _all_files(self) -> dict[str, File]:
        return {**self._code_files, **self._find_others()}
