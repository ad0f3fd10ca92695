"""Finds the docs, requirements files, manifests and CI pipelines that these rules read."""

import re
from collections.abc import Collection, Iterator

from lintwell.core.project.paths import folder_of, is_template, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS, is_vendored
from lintwell.packs.consistency.ci.python_hints import PIPELINE_PATH
from lintwell.packs.consistency.dependencies.file_names import is_requirements
from lintwell.packs.consistency.house_rules.rules import house_rules
from lintwell.packs.python.packaging import Include

GIT_CONFIG = ".git/config"
_DOC_SUFFIXES = (".md", ".markdown", ".rst")
_PATH_ENDINGS = (*_DOC_SUFFIXES, ".txt", ".in", ".yml", ".yaml", ".json", ".toml", "/conf.py")
_GUIDE_FILE_NAME = re.compile(
    r"(?i)(?:readme|contributing|architecture|decisions|development|hacking|claude|agents|house-rules|adr-.*)"
    r"(?:[._-][a-z]{2}(?:[-_][a-z]+)?)?\.(?:md|markdown|rst)"
)
_DOCS_FOLDER = re.compile(r"(?i)(?:^|/)(?:docs?|documentation|adrs?)/")
# A document about the past or the future makes no claim about the current code.
_HISTORY_OR_PLAN_PATH = re.compile(
    r"(?i)(?:^|[/_.-])(?:change.?logs?|changes|history|news|releases?(?:.?notes?)?|whats.?new|migrat\w*|upgrad\w*"
    r"|deprecat\w*|plans?|todo|roadmap|proposals?|rfcs?|specs|drafts?|blog|archived?|v?\d+\.\d+\w*"
    r"|(?:designs?|research)(?=/)|phase.?\d+|(?<=[_-])(?:audit|scope)(?=\.))(?=[/_.-])"
)
_SKIPPED_FOLDERS = SAMPLE_FOLDERS | {"_sources", "e2e", "include", "templates"}
_KIND_BY_MANIFEST_NAME = {"package.json": "npm", "Cargo.toml": "cargo"}
_KIND_OF_LIST = {
    **dict.fromkeys(("Pipfile", "pixi.toml"), "other list"),
    **dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", "pylock.toml"), "lock"),
}


def find_files(project: Project) -> dict[str, str]:
    """Return each file's kind, by path. The kind decides which reader parses the file."""
    kinds = dict.fromkeys(_paths_for_house_rules(project), "text")
    kinds.update(dict.fromkeys(_included_requirements(project), "requirements"))
    kinds.update(_classify_docs_and_build_files(project))
    kinds.update((path, kind) for path, kind in _KIND_OF_LIST.items() if project.tree.has(path))
    kinds[GIT_CONFIG] = "remotes"
    return kinds


def _paths_for_house_rules(project: Project) -> Iterator[str]:
    for rule in project.current.view(house_rules):
        yield rule.path
        yield from (path for path in project.paths if rule.covers(path, is_python=False))


def _included_requirements(project: Project) -> Iterator[str]:
    """Yield the files that manifests take their requirements from, whatever they are called."""
    for path, manifest in project.manifests.items():
        for include in manifest.facts(Include):
            if included := resolve(folder_of(path), include.path):
                yield included


def _classify_docs_and_build_files(project: Project) -> Iterator[tuple[str, str]]:
    roots = _package_roots(project)
    paths = [p for p in project.configuration.paths_ending(_PATH_ENDINGS) if not is_template(p)]
    sphinx_folders = tuple(folder_of(path) + "/" for path in paths if path.endswith("/conf.py"))
    for path in paths:
        if path.endswith(".py") or not _SKIPPED_FOLDERS.isdisjoint(path.split("/")[:-1]):
            continue
        kind = _build_file_kind(path, roots) or _document_kind(path, sphinx_folders)
        if kind and not is_vendored(path):
            yield path, kind


def _package_roots(project: Project) -> set[str]:
    """Return the folders that are released on their own, and so have one version each."""
    roots = {"", *map(folder_of, project.manifests)}
    for pack in project.packs:
        if pack.package_roots:
            roots.update(pack.load(pack.package_roots)(project))
    return roots


def _build_file_kind(path: str, package_roots: Collection[str]) -> str | None:
    if is_requirements(path):
        return "requirements"
    if PIPELINE_PATH.fullmatch(path):
        return "pipeline"
    if name_of(path) in _KIND_BY_MANIFEST_NAME and folder_of(path) in package_roots:
        return _KIND_BY_MANIFEST_NAME[name_of(path)]
    return "jenkins" if path == "Jenkinsfile" else None


def _document_kind(path: str, sphinx_folders: tuple[str, ...]) -> str | None:
    is_sphinx_page = path.endswith(".txt") and path.startswith(sphinx_folders) and "/_" not in path
    if not is_sphinx_page and not path.endswith(_DOC_SUFFIXES):
        return None
    is_doc = _GUIDE_FILE_NAME.fullmatch(name_of(path)) or _DOCS_FOLDER.search(path)
    if not is_doc or _HISTORY_OR_PLAN_PATH.search(path):
        return None
    return "restructured" if path.endswith((".rst", ".txt")) else "markdown"
