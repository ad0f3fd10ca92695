"""The files of a project, as checks see them."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from lintwell.core.model.facts import Import, Summary
from lintwell.core.project.roles import SIDE_FOLDERS, TOOL_SCRIPTS, Role
from lintwell.core.project.settings import Settings
from lintwell.core.project.store import F, FactStore
from lintwell.packs.python.imports.import_roots import Location

if TYPE_CHECKING:
    from lintwell.core.project.project import Project


class File:
    def __init__(self, path: str, kind: str, settings: Settings, store: FactStore) -> None:
        self.path = path
        self.kind = kind
        self.settings = settings
        self._store = store

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.path}>"

    def facts(self, kind: type[F]) -> Sequence[F]:
        """Decoded anew each time, so that a large project's facts are never all in memory."""
        return self._store.facts(self.path, kind)

    def first(self, kind: type[F]) -> F | None:
        return next(iter(self.facts(kind)), None)

    def has(self, kind: type) -> bool:
        return self.has_any(kind.__name__)

    def has_any(self, kind: str) -> bool:
        return self._store.has(self.path, kind)

    @cached_property
    def summary(self) -> Summary:
        return self._store.summary(self.path)

    @property
    def is_read(self) -> bool:
        return self.has(Summary)

    @property
    def key(self) -> str:
        """Changes with its content."""
        return self._store.key(self.path) or ""

    @property
    def role(self) -> Role:
        return "source"


class Module(File):
    def __init__(self, path: str, settings: Settings, store: FactStore, project: "Project") -> None:
        super().__init__(path, "python", settings, store)
        self._project = project

    @cached_property
    def imports(self) -> Sequence[Import]:
        return self.facts(Import)

    @cached_property
    def location(self) -> Location:
        layout = self._project.layout
        return layout.locations.get(self.path) or layout.location(self.path)

    @cached_property
    def folder(self) -> Location:
        return self.location if self.is_package else self.location[:-1]

    @cached_property
    def name(self) -> str:
        return self._project.layout.name(self.location)

    @cached_property
    def role(self) -> Role:
        return self._project.roles.of(self.path, self.summary, lambda: self.imports)

    @property
    def is_in_test_folder(self) -> bool:
        return self._project.roles.is_in_test_folder(self.path)

    @property
    def is_script(self) -> bool:
        return (
            self.summary.shebang or self.summary.main_guard or self.location[-1:] == ("__main__",)
        )

    @cached_property
    def is_beside_product(self) -> bool:
        """Whether it builds, documents or demonstrates the product rather than being part of it."""
        layout = self._project.layout
        depth = len(layout.base(self.location))
        outside_packages = self.location[len(layout.prefix) : depth + 1]
        is_tool = len(self.location) == depth + 1 and self.location[-1] in TOOL_SCRIPTS
        return is_tool or not SIDE_FOLDERS.isdisjoint(map(str.lower, outside_packages))

    @property
    def is_package(self) -> bool:
        return self.path.rpartition("/")[2] == "__init__.py"
