"""Checks that the links and the paths in a document lead to something that exists."""

import re
from functools import cache, cached_property

from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, is_within, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.docs.commands import CommandChecker
from lintwell.packs.consistency.docs.names import NameChecker
from lintwell.packs.consistency.docs.sites import DocSites
from lintwell.packs.consistency.docs.verdict import UNKNOWN, Verdict
from lintwell.packs.consistency.facts import Anchors, anchor_key
from lintwell.packs.python.packaging import normalized

_CONTRIBUTOR_DOC_PATH = re.compile(
    r"(?i)contribut|internals|\badrs?\b"
    r"|(?:^|/)(?:agents|architecture|claude|decisions|develop\w+|hacking|readme)\.\w+$"
)
PLACEHOLDER_NAME = re.compile(
    r"(?i)(?:^|[/_.-])(?:foo|bar|baz|xxx+|xyz|[xn]|(?:my|your|some)[a-z]*|new|name|example|path/to"
    r"|test_(?:file|module|script)|[^\0-\x7f]+)"
    r"(?=$|[/_.-])|\.\.\."
)
_PLACEHOLDER_LINK = re.compile(r"(?i)path/to|\.\.\.|(?:^|/)(?:foo|xxx+|your[-_])")
_EMAIL = re.compile(r"[\w.+-]+@[A-Za-z][\w.-]*\.[a-z]+")
_COMMON_SUFFIXES = frozenset({"", "md", "py", "rst", "sh", "toml", "txt", "yaml", "yml"})
# Any project may have these, so a guide for users means the reader's.
_GENERIC_FOLDERS = frozenset(
    {".github", ".circleci", "app", "bin", "conf", "config", "data", "docs", "lib", "src", "static"}
    | {"templates", "test", "tests", ".claude", ".vscode"}
)
_TEMPLATE_MARKS = ("dist", "example", "in", "sample", "template")
_PIPELINE_FILES = frozenset({".gitlab-ci.yml", ".travis.yml", "Jenkinsfile", "azure-pipelines.yml"})
_BUILT_IN_ANCHOR = re.compile(r"top|readme|L\d.*|fn.*|")


def is_for_contributors(path: str) -> bool:
    return bool(_CONTRIBUTOR_DOC_PATH.search(path))


class LinkChecker:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._sites = DocSites(project)
        self._names = project.view(NameChecker)
        self._check_exists = project.view(CommandChecker).check_exists
        self._anchors_in = cache(self._read_anchors)

    def check_link(self, link: str, page: File) -> Verdict:
        url, _, anchor = link.partition("#")
        target = url.partition("?")[0]
        path = resolve(folder_of(page.path), target) if target else page.path
        if path is None or not re.fullmatch(r"[\w./ @+-]*", target):
            return UNKNOWN
        verdict = self._check_exists(path)
        if verdict.holds is False and _EMAIL.fullmatch(target):
            return verdict._replace(problem="without `mailto:` it leads to a file")
        if verdict.holds is False:
            may_work = _PLACEHOLDER_LINK.search(target) or self._sites.may_serve(target, path, page)
            return UNKNOWN if may_work else verdict
        if not target and self._sites.is_under_sphinx(page):
            return UNKNOWN
        return self._check_anchor(anchor, path) if verdict.holds and anchor else verdict

    def check_path(self, text: str, page: File) -> Verdict | None:
        """Check a path in inline code. Return None if it is not about this repository."""
        repository, _, workflow = text.partition(":.github/")  # A badge is `repository:path`.
        if workflow:
            is_ours = page.path.lower().startswith("readme") and self._is_project_name(repository)
            return self._check_exists(f".github/{workflow}") if is_ours else None
        target = text.partition(":")[0].removeprefix("./")
        if target in _PIPELINE_FILES:
            return self._check_exists(target) if "contribut" in page.path.lower() else None
        if not (bases := self._base_folders(target, page)):
            return None
        verdicts = [self._check_exists(resolve(base, target) or "") for base in bases]
        if all(v.holds is False for v in verdicts) and self._should_exist(target, bases[0], page):
            return verdicts[0]
        return next((verdict for verdict in verdicts if verdict.holds), UNKNOWN)

    def _base_folders(self, target: str, page: File) -> list[str]:
        """Return the folders that a path may start from: those that hold or held its first part."""
        first, slash, _ = target.partition("/")
        if not first or not slash:
            return []
        # A path may also start from a source root, or from inside a package.
        roots = [*map(folder_of, self._package_folders), *self._package_folders]
        roots.sort(key=lambda root: not is_within(page.path, root))
        bases = dict.fromkeys([folder_of(page.path), "", *roots])
        trees = [project.tree for project in (self._project, *self._project.base_projects)]
        return [base for base in bases if any(join(base, first) in tree.folders for tree in trees)]

    def _should_exist(self, target: str, base: str, page: File) -> bool:
        """Whether a missing path means our file, not a branch, build output or reader's file."""
        path, first = join(base, target), target.partition("/")[0]
        suffix = "" if target.endswith("/") else name_of(target).rpartition(".")[2]
        nearby = (p for p in self._project.source.paths() if p.startswith(f"{join(base, first)}/"))
        is_file_like = suffix in _COMMON_SUFFIXES or any(p.endswith(f".{suffix}") for p in nearby)
        if not is_file_like or PLACEHOLDER_NAME.search(target) or self._has_template(path):
            return False
        if self._may_be_untracked(target, path) or self._exists_from_other_folder(target):
            return False
        if any(path.startswith(f"{package}/") for package in self._package_folders):
            return True
        is_generic = first in _GENERIC_FOLDERS or base not in ("", folder_of(page.path))
        return is_for_contributors(page.path) or not (is_generic or "tutorial" in page.path)

    def _may_be_untracked(self, target: str, path: str) -> bool:
        """Whether .gitignore mentions a path, or it may be a folder that a build fills."""
        if re.search(rf"{re.escape(target)}(?!(?<=\w)\w)", self._project.text_of(".gitignore")):
            return True
        return not self._project.tree.lacks(f"{path.rstrip('/')}/a.md")

    def _has_template(self, path: str) -> bool:
        """Whether a template such as `config.example.yml` exists, for each reader to copy."""
        stem, _, suffix = path.rpartition(".")
        exists = self._project.tree.has_file
        return any(exists(f"{path}.{m}") or exists(f"{stem}.{m}.{suffix}") for m in _TEMPLATE_MARKS)

    def _exists_from_other_folder(self, target: str) -> bool:
        """Whether a path exists when read from a deeper folder, or from above the clone."""
        first, _, rest = target.partition("/")
        is_deeper = any(f"/{target}" in other for other in self._project.source.paths())
        is_clone = self._is_project_name(first) or first in self._package_folders
        return is_deeper or (is_clone and "/" in rest and self._project.tree.has(rest.rstrip("/")))

    def _check_anchor(self, anchor: str, path: str) -> Verdict:
        anchors = self._anchors_in(path)
        if not anchors or _BUILT_IN_ANCHOR.fullmatch(anchor):
            return UNKNOWN
        bare = anchor.removeprefix("user-content-")
        without_number = re.sub(r"[-_]\d+$", "", bare)
        if anchor_key(bare) in anchors.names or anchor_key(without_number) in anchors.names:
            return Verdict(True, path=path)
        is_object = "." in anchor and self._names.starts_in_project(anchor)
        if anchors.may_have_more or is_object or not anchor.isascii():
            return UNKNOWN
        return Verdict(False, f"{path} has no heading for #{anchor}", path)

    def _read_anchors(self, path: str) -> Anchors | None:
        page = self._project.read_as(path, "markdown") if path.endswith(".md") else None
        if page and (anchors := page.first(Anchors)):
            return anchors._replace(names=set(anchors.names))
        return None

    def _is_project_name(self, name: str) -> bool:
        return normalized(name) == normalized(self._project.settings.name or "")

    @cached_property
    def _package_folders(self) -> list[str]:
        return [folder_of(m.path) for m in self._names.packages.values() if m.is_package]
