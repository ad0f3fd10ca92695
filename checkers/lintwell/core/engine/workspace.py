"""A `Workspace` is a project root and its cache. It analyses the tree, git's index or a commit."""

from collections.abc import Sequence
from pathlib import Path

from lintwell.core.catalogue import read_pages
from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import read_baseline
from lintwell.core.engine.extras import enabled_packs
from lintwell.core.project.addons import installed_catalogue
from lintwell.core.project.cache import Cache
from lintwell.core.project.configuration import Configuration
from lintwell.core.project.git import GitListing
from lintwell.core.project.project import Project
from lintwell.core.project.revision import GitObjects, Index, Revision
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import Source, WorkingTree
from lintwell.core.project.store import Progress


class Workspace:
    def __init__(self, root: Path, *, use_cache: bool = True) -> None:
        self.root = root
        self._git_listing = GitListing.of(root)
        self.cache = Cache(root, enabled=use_cache)
        self._git_objects = GitObjects(root)
        self.catalogue = installed_catalogue(self.cache.get_or_compute("catalogue", read_pages))
        self.tree = WorkingTree(root, self.cache, self._git_listing)

    def index(self) -> Source:
        """Return the files as the next commit will have them."""
        return Index(self._git_objects)

    def whole_tree(self) -> Source:
        """Return the working tree, with any files that a sparse checkout has left out."""
        if not self.tree.is_sparse:
            return self.tree
        from lintwell.core.project.sparse import CompletedTree

        return CompletedTree(self.tree, Revision.of_merged_files(self._git_objects))

    def commit(self, commit: str, current: Source) -> Source:
        """Return the files of a commit. If `current` is the index, git lists them faster."""
        if isinstance(current, Index):
            return current.rewound_to(commit)
        return Revision.of_commit(self._git_objects, commit)

    def analyse(
        self,
        source: Source | None = None,
        selection: Selection | None = None,
        *,
        use_baseline: bool = True,
        jobs: int | None = 1,
        progress: Progress | None = None,
        base_sources: Sequence[Source] = (),
    ) -> Analysis:
        """Read the code of a source, by default the working tree, and get ready to check it."""
        source = source or self.tree
        baseline = read_baseline(source) if use_baseline else None
        selection = selection or Selection()
        project = self.project(source, jobs, selection.select, base_sources)
        project.prepare(project.code.values(), progress)
        return Analysis(project, selection, baseline)

    def project(
        self,
        source: Source,
        jobs: int | None,
        select: Sequence[str] | None = None,
        base_sources: Sequence[Source] = (),
    ) -> Project:
        """Return the project that a source holds, with only its settings read so far."""
        selected = None if select is None else self.catalogue.selected_by(select)
        configuration = Configuration(source, self.cache, self.catalogue, current=None)
        configuration.check_source_roots()
        packs = enabled_packs(configuration, selected)
        return Project(
            self.root,
            source,
            self.cache,
            configuration,
            packs,
            jobs=jobs,
            base_sources=base_sources,
        )

    def close(self) -> None:
        if self._git_listing:
            self._git_listing.close()
        self._git_objects.close()
        self.cache.close()
