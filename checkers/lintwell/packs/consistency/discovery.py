"""Which files make claims about a project: its docs, requirements, manifests and pipelines."""

import re
from collections.abc import Collection, Iterator, Sequence

from lintwell.core.project.paths import folder_of, is_requirements, name_of
from lintwell.core.project.roles import SAMPLE_FOLDERS, is_copied

GIT_CONFIG = ".git/config"
_GUIDE = re.compile(
    r"(?i)(?:readme|contributing|architecture|decisions|development|hacking|claude|agents|house-rules|adr-.*)"
    r"(?:[._-][a-z]{2}(?:[-_][a-z]+)?)?\.(?:md|markdown|rst)"
)
_IN_DOCS = re.compile(r"(?i)(?:^|/)(?:docs?|documentation|adrs?)/")
# What tells of the past or the future makes no claim about today.
_NOT_TODAY = re.compile(
    r"(?i)(?:^|[/_.-])(?:change.?logs?|changes|history|news|releases?(?:.?notes?)?|whats.?new|migrat\w*|upgrad\w*"
    r"|deprecat\w*|plans?|todo|roadmap|proposals?|rfcs?|specs|drafts?|blog|archived?|v?\d+\.\d+\w*"
    r"|(?:designs?|research)(?=/)|phase.?\d+|(?<=[_-])(?:audit|scope)(?=\.))(?=[/_.-])"
)
_NOT_OURS = SAMPLE_FOLDERS | {"_sources", "e2e", "include", "templates"}
_PIPELINE = re.compile(
    r"(?:\.github/workflows/[^/]+|\.gitlab-ci|\.circleci/config|\.?azure-pipelines)\.ya?ml"
)
_MANIFESTS = {"package.json": "npm", "Cargo.toml": "cargo"}


def kinds_of(paths: Sequence[str], members: Collection[str]) -> Iterator[tuple[str, str]]:
    """`members` are the folders of the project's distributions and plugins."""
    sphinx = tuple(folder_of(path) + "/" for path in paths if path.endswith("/conf.py"))
    for path in paths:
        if path.endswith((".py", ".po", ".mo")) or not _NOT_OURS.isdisjoint(path.split("/")[:-1]):
            continue
        if (kind := _setting(path, members) or _prose(path, sphinx)) and not is_copied(path):
            yield path, kind


def _setting(path: str, members: Collection[str]) -> str | None:
    if is_requirements(path):
        return "requirements"
    if _PIPELINE.fullmatch(path):
        return "pipeline"
    if name_of(path) in _MANIFESTS and folder_of(path) in members:
        return _MANIFESTS[name_of(path)]
    return "jenkins" if path == "Jenkinsfile" else None


def _prose(path: str, sphinx: tuple[str, ...]) -> str | None:
    is_text = path.endswith(".txt") and path.startswith(sphinx) and "/_" not in path
    if not is_text and not path.endswith((".md", ".markdown", ".rst")):
        return None
    is_doc = _GUIDE.fullmatch(name_of(path)) or _IN_DOCS.search(path)
    if not is_doc or _NOT_TODAY.search(path):
        return None
    return "restructured" if path.endswith((".rst", ".txt")) else "markdown"
