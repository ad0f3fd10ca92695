"""The findings about import crashes, which the cache keeps so that most edits need no replay."""

from collections.abc import Iterator
from typing import Any

from lintwell.core.model.finding import Hit
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.steps import Program


class RecordedCrashes:
    def __init__(self, project: Project) -> None:
        cache, code = project.cache, project.code
        steps = project.view(CachedImportGraph).steps_digest(project.view(Modules).all)
        # An earlier commit takes its settings from the current one.
        manifests = [*project.manifests.values(), *project.current.manifests.values()]
        key = f"crashes:{steps}:{short_hash(repr([(file.path, file.key) for file in manifests]))}"
        # The digest has no line numbers. It decides which files the findings name, and the first
        # memo lists those. The second holds the findings for the lines that those files have now.
        paths = cache.get_or_compute(key, lambda: _paths_named(project))
        lines_key = short_hash(repr([code[path].store.text_of(path, Program) for path in paths]))
        record = cache.get_or_compute(f"{key}:{lines_key}", lambda: project.view(_replay))
        self._hits_by_path, self._entries_by_group = record

    def hits_in(self, module: Module) -> Iterator[Hit]:
        for hit in map(Hit._make, self._hits_by_path.get(module.path, ())):
            entries = self._entries_by_group[hit.data["group"]]
            yield hit._replace(data={**hit.data, "entries": entries})


def _paths_named(project: Project) -> list[str]:
    hits_by_path, _ = project.view(_replay)
    errors = (hit.data["error"] for hits in hits_by_path.values() for hit in hits)
    return sorted({*hits_by_path, *(error["path"] for error in errors)})


def _replay(project: Project) -> tuple[dict[str, list[Hit]], dict[str, Any]]:
    """Return the hits by path. Each cause's entries, which can be thousands, are kept once."""
    from lintwell.packs.python.crash.crashes import Crashes

    hits_by_path: dict[str, list[Hit]] = {}
    causes = [cause for cause in project.view(Crashes).causes if cause.sites]
    for cause in causes:
        for (path, _, _), (site, failure) in cause.sites.items():
            crash, innermost = failure.crash, failure.crash.chain[-1]
            error = {"path": innermost.unit.path, "line": innermost.line}
            error |= {"name": crash.name, "type": crash.error}
            data = {"group": cause.group, "entries": [], "error": error, "command": failure.command}
            hit = Hit(
                f"`{failure.command}` raises {crash.description}",
                *(site.statement or (site.line, 1)),
                symbol=site.imported,
                severity="high" if cause.is_severe else "medium",
                data=data,
            )
            hits_by_path.setdefault(path, []).append(hit)
    return hits_by_path, {cause.group: cause.entries for cause in causes}
