"""A *codebase* is a project's code in other languages than Python, as one pack reads it.

The rules that the pack lists as `shared_rules` apply to it. Its names may be used in the settings
for layers and stages, and its stages stand beside Python's in the report, the graph and the plan.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.parts import Part, PartGraph


class NamedImport(NamedTuple):
    """An import by names, since it may be of an external library."""

    importer: str
    imported: str
    position: tuple[int, int]
    is_for_types: bool
    is_external: bool


class StageGraph(NamedTuple):
    """The main parts of the code in languages that import each other."""

    sources: Sequence[CodeFile]
    """All of that code but its tests. Some, such as scripts, may be in no stage."""
    graph: PartGraph[CodeFile]


class Codebase(ABC):
    files: Mapping[str, File]
    """Its source files and build files by path. Another pack may read the same paths."""

    @abstractmethod
    def names(self) -> Mapping[str, str]:
        """Return the name of each module and package, by each way in which a setting may say it."""

    @abstractmethod
    def named_imports(self, file: File) -> Iterable[NamedImport]: ...

    @abstractmethod
    def stage_graphs(self, scope: str = "") -> Sequence[StageGraph]:
        """Return the stages of the code below a folder."""

    @abstractmethod
    def graph_inside(self, part: Part[CodeFile]) -> PartGraph[CodeFile]:
        """Return a part's children, which is none if it cannot be divided."""

    @abstractmethod
    def not_measured(self, scope: str) -> Iterable[str]:
        """Return phrases for what the rules could not check below a folder."""
