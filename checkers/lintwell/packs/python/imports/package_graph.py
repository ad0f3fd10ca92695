"""The import graph of parts of the code: a package's children, or the main packages (stages)."""

from collections.abc import Sequence
from typing import TypeAlias

from lintwell.core.project.files import CodeFile
from lintwell.core.project.parts import PartGraph, graph_of, side_by_side
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.packages import CodePart
from lintwell.packs.python.imports.stages import Stages
from lintwell.packs.python.modules import Module

PackageGraph: TypeAlias = PartGraph[Module]


def package_graph(parts: Sequence[CodePart], project: Project) -> PackageGraph:
    return graph_of(parts, project.view(CachedImportGraph).run_time_targets)


def stage_graph(project: Project) -> PackageGraph:
    return package_graph(project.view(Stages).all, project)


def all_languages_graph(project: Project, folder: str = "") -> PartGraph[CodeFile]:
    """Return the graph of the stages, or of a folder's parts, in Python and any other language."""
    python = package_graph(project.view(Stages).parts_at(folder), project)
    others = [each.graph for code in project.codebases for each in code.stage_graphs(folder)]
    return side_by_side([python, *others])
