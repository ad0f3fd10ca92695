"""A root folder with its cache and catalogue, from which any of its sources can be analysed."""

from pathlib import Path

from lintwell.catalogue import Catalogue, read_pages
from lintwell.engine.analysis import Analysis
from lintwell.project.cache import Cache
from lintwell.project.project import Project
from lintwell.project.settings import Selection
from lintwell.project.source import Source, WorkingTree
from lintwell.project.store import Progress


class Workspace:
    def __init__(self, root: Path, *, use_cache: bool = True) -> None:
        self.root = root
        self._cache = Cache(root, enabled=use_cache)
        self.catalogue = Catalogue(self._cache.remember("catalogue", read_pages))
        self.tree = WorkingTree(root, self._cache)

    def analyse(
        self,
        source: Source | None = None,
        selection: Selection | None = None,
        *,
        jobs: int | None = 1,
        progress: Progress | None = None,
    ) -> Analysis:
        project = Project(
            self.root,
            source or self.tree,
            self._cache,
            self.catalogue,
            jobs=jobs,
            progress=progress,
        )
        return Analysis(project, selection or Selection())

    def close(self) -> None:
        self._cache.close()
