"""Works out which files to check again after a change, for each aspect of the project.

An aspect is something outside a file that its findings depend on, such as which paths exist.
Each `_affected_by_*` function returns the paths to check again, or None for every file.
"""

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.file_names import is_conda_or_docker
from lintwell.packs.consistency.dependencies.usage import Dependencies
from lintwell.packs.consistency.house_rules.rules import house_rules
from lintwell.packs.consistency.text_search import is_searched
from lintwell.packs.python.changes import EditedModules
from lintwell.packs.python.modules import Module
from lintwell.packs.python.packaging import Release

_TEXT_SUFFIXES = (".md", ".markdown", ".rst", ".txt", ".gitignore")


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
    files = diff.after.files
    if diff.view(_affected_by_paths) is None:
        return None
    if any(path not in files or files[path].kind == "requirements" for path in diff.changed):
        return None
    edited = diff.view(_edited_paths)
    if any(path.endswith(_TEXT_SUFFIXES) or is_conda_or_docker(path) for path in edited):
        return None
    if diff.view(EditedModules).differ_in(_imported_libraries):
        return None
    affected = _modules_with_changed_exposure(diff)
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
    imports = {(s.module.split(".")[0], s.guarded, s.versions) for s in module.imports}
    return imports, module.summary.edits_path


def _modules_with_changed_exposure(diff: ProjectDiff) -> set[str]:
    """Return the modules that every user of a distribution loads on only one side of the change."""
    if not diff.view(EditedModules).graph_diff.changed_paths:
        return set()
    before = diff.before.view(Dependencies).exposure()
    after = diff.after.view(Dependencies).exposure()
    return {path for path, *_ in before ^ after}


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
        is_consulted = path.endswith((".md", ".gitignore")) or is_searched(path)
        if is_consulted and _digest(diff.before, path) != _digest(diff.after, path):
            edited.add(path)
    return edited


def _digest(project: Project, path: str) -> str | None:
    try:
        return project.source.digest(path)
    except OSError:
        return None
