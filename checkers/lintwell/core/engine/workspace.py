"""A root folder with its cache and catalogue, from which any of its sources can be analysed."""

from collections.abc import Collection
from pathlib import Path

from lintwell.core.catalogue import read_pages
from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import read_baseline
from lintwell.core.engine.gate import Past
from lintwell.core.project.addons import installed_catalogue
from lintwell.core.project.cache import Cache
from lintwell.core.project.git import Listing
from lintwell.core.project.project import Project
from lintwell.core.project.revision import Index, Objects, Revision
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import Source, WorkingTree
from lintwell.core.project.store import Progress


class Workspace:
    def __init__(self, root: Path, *, use_cache: bool = True) -> None:
        self.root = root
        self._listing = Listing.of(root)
        self._cache = Cache(root, enabled=use_cache)
        self._objects = Objects(root)
        self.catalogue = installed_catalogue(self._cache.remember("catalogue", read_pages))
        self.tree = WorkingTree(root, self._cache, self._listing)

    def index(self) -> Source:
        return Index(self._objects)

    def analyse(
        self,
        source: Source | None = None,
        selection: Selection | None = None,
        *,
        use_baseline: bool = True,
        jobs: int | None = 1,
        progress: Progress | None = None,
    ) -> Analysis:
        source = source or self.tree
        baseline = read_baseline(source) if use_baseline else None
        selection = selection or Selection()
        selected = (
            None if selection.select is None else self.catalogue.selected_by(selection.select)
        )
        project = self.project(source, jobs, selected=selected)
        project.prepare(project.code.values(), progress)
        return Analysis(project, selection, baseline)

    def project(
        self,
        source: Source,
        jobs: int | None,
        today: Project | None = None,
        selected: Collection[str] | None = None,
    ) -> Project:
        """With none of its files read yet."""
        return Project(
            self.root,
            source,
            self._cache,
            self.catalogue,
            jobs=jobs,
            today=today,
            selected=selected,
        )

    def past(self, commit: str, today: Analysis, *, jobs: int | None = 1) -> Past:
        """A commit, under today's configuration."""
        now = today.project.source
        source = (
            now.rewound_to(commit)
            if isinstance(now, Index)
            else Revision.of_commit(self._objects, commit)
        )
        project = self.project(source, jobs, today.project)
        project.prepare(project.code.values())
        return Past(commit, Analysis(project, today.selection, today.baseline))

    def close(self) -> None:
        if self._listing:
            self._listing.close()
        self._objects.close()
        self._cache.close()
