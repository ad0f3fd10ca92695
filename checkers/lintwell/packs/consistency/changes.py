"""Works out which files to check again after a change, for each aspect of the project.

An aspect is something outside a file that its findings depend on, such as which paths exist.
Each `_affected_by_*` function returns the paths to check again, or None for every file.
"""

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.file_names import (
    LOCK_FILE,
    OTHER_LIST,
    is_requirements,
)
from lintwell.packs.consistency.house_rules.rules import house_rules
from lintwell.packs.consistency.text_search import is_searched
from lintwell.packs.python import standard
from lintwell.packs.python.changes import EditedModules
from lintwell.packs.python.facts import Load
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module
from lintwell.packs.python.packaging import Release


def _affected_by_paths(diff: ProjectDiff) -> Affected:
    """Return None (every file) if a file was added or removed."""
    return set() if diff.before.tree.existing_paths == diff.after.tree.existing_paths else None


def _affected_by_versions(diff: ProjectDiff) -> Affected:
    """Return None (every file) if a manifest or a module may state another version."""
    edited = diff.view(EditedModules)
    if len(diff.changed) > len(edited.pairs) or edited.differ_in(lambda m: m.facts(Release)):
        return None
    return set()


def _affected_by_house_rules(diff: ProjectDiff) -> Affected:
    """Return what added or removed files affect, as a house rule can require a file to exist."""
    return diff.view(_affected_by_paths) if diff.after.view(house_rules) else set()


def _affected_by_definitions(diff: ProjectDiff) -> Affected:
    """Return None (every file) if anything that a document or a pipeline could name may be gone."""
    return diff.view(_affected_by_paths) if diff.view(_only_adds_lines) else None


def _affected_by_requirements(diff: ProjectDiff) -> Affected:
    if diff.view(_affected_by_paths) is None:
        return None
    edited, modules = diff.view(_edited_paths), diff.view(EditedModules)
    if any(
        is_requirements(p)
        or LOCK_FILE.search(p)
        or OTHER_LIST.search(p)
        or p.endswith(".gitignore")
        for p in edited
    ):
        return None
    files = diff.after.files
    if any(
        files[path].kind == "requirements" for path in diff.changed & files.keys()
    ) or modules.differ_in(_imported_libraries):
        return None
    affected = (
        _newly_loaded(diff)
        if modules.graph_diff.changed_paths or modules.differ_in(_load_steps)
        else set()
    )
    # A line that is gone could have been the last use of a library that any list requires.
    if not diff.view(_only_adds_lines):
        affected.update(p for p, file in files.items() if file.kind in ("manifest", "requirements"))
    return affected


ASPECTS = {
    "definitions": _affected_by_definitions,
    "house-rules": _affected_by_house_rules,
    "paths": _affected_by_paths,
    "requirements": _affected_by_requirements,
    "versions": _affected_by_versions,
}


def _imported_libraries(module: Module) -> object:
    own_top = module.name.partition(".")[0]
    outside = (s for s in module.imports if s.module.partition(".")[0] not in ("", own_top))
    return {
        (s.module, *s.names[:1]) for s in outside if s.module not in standard.permanent_modules()
    }


def _load_steps(module: Module) -> object:
    return [(s.module, s.timing, s.guarded, s.readiness) for s in module.imports], module.facts(
        Load
    )


def _newly_loaded(diff: ProjectDiff) -> set[str]:
    """Return the modules that an edited one may load, and so a plain install may now reach."""
    paths: set[str] = set()
    for project, modules in zip(
        (diff.before, diff.after), zip(*diff.view(EditedModules).pairs, strict=True), strict=False
    ):
        loaded = project.view(CachedImportGraph).loaded_by(modules)
        paths.update(module.path for module in loaded)
    return paths


def _only_adds_lines(diff: ProjectDiff) -> bool:
    """Whether every file still has all of its lines, so that no name can have been removed."""
    for path in diff.view(_edited_paths):
        before, after = diff.before.text_of(path), diff.after.text_of(path)
        if not set(before.split("\n")) <= set(after.split("\n")):
            return False
    return True


def _edited_paths(diff: ProjectDiff) -> set[str]:
    """Return the changed paths, including files that no pack reads but that a rule searches."""
    edited = set(diff.changed)
    for path in diff.after.source.paths():
        if path in diff.after.files:
            continue
        is_consulted = path.endswith(
            (".md", ".gitignore", ".lock", ".ipynb", ".txt")
        ) or is_searched(path)
        if is_consulted and _digest(diff.before, path) != _digest(diff.after, path):
            edited.add(path)
    return edited


def _digest(project: Project, path: str) -> str | None:
    try:
        return project.source.digest(path)
    except OSError:
        return None
