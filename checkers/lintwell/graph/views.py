"""The whole-project views of one project, each made when it is first asked for."""

from functools import cached_property

from lintwell.graph.imports import Imports
from lintwell.graph.packages import Packages
from lintwell.graph.replay.crashes import Crashes
from lintwell.graph.symbols import Symbols
from lintwell.graph.tangles import Tangles
from lintwell.project.project import Project


class Views:
    def __init__(self, project: Project) -> None:
        self.project = project

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.project)

    @cached_property
    def imports(self) -> Imports:
        return Imports(self.project, self.symbols)

    @cached_property
    def tangles(self) -> Tangles:
        return Tangles(self.imports.run_on_import)

    @cached_property
    def crashes(self) -> Crashes:
        return Crashes(self.project)

    @cached_property
    def packages(self) -> Packages:
        return Packages(self.project)
