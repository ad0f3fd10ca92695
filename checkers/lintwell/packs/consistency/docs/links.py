"""Whether a document's links and paths lead anywhere."""

import re
from functools import cached_property

from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, is_within, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import normalized
from lintwell.packs.consistency.docs.api import UNKNOWN, Api, Verdict
from lintwell.packs.consistency.docs.commands import Commands
from lintwell.packs.consistency.docs.sites import Sites
from lintwell.packs.consistency.facts import Anchors, anchor_key

_FOR_CONTRIBUTORS = re.compile(
    r"(?i)contribut|internals|\badrs?\b"
    r"|(?:^|/)(?:agents|architecture|claude|decisions|develop\w+|hacking|readme)\.\w+$"
)
STAND_IN = re.compile(
    r"(?i)(?:^|[/_.-])(?:foo|bar|baz|xxx+|xyz|[xn]|(?:my|your|some)[a-z]*|new|name|example|path/to"
    r"|test_(?:file|module|script)|[^\0-\x7f]+)"
    r"(?=$|[/_.-])|\.\.\."
)
_NO_PLACE = re.compile(r"(?i)path/to|\.\.\.|(?:^|/)(?:foo|xxx+|your[-_])")
_MAILBOX = re.compile(r"[\w.+-]+@[A-Za-z][\w.-]*\.[a-z]+")
_USUAL = frozenset({"", "md", "py", "rst", "sh", "toml", "txt", "yaml", "yml"})
# Any project may have these, so a guide for users means the reader's.
_ANYONES = frozenset(
    {".github", ".circleci", "app", "bin", "conf", "config", "data", "docs", "lib", "src", "static"}
    | {"templates", "test", "tests", ".claude", ".vscode"}
)
_MODELS = ("dist", "example", "in", "sample", "template")
_PIPELINES = frozenset({".gitlab-ci.yml", ".travis.yml", "Jenkinsfile", "azure-pipelines.yml"})
_BUILT_IN_ANCHOR = re.compile(r"top|readme|L\d.*|fn.*|")


def is_for_contributors(path: str) -> bool:
    return bool(_FOR_CONTRIBUTORS.search(path))


class Places:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._project = project
        self._sites = Sites(project)
        self._has_path = project.view(Commands).has_path

    def link(self, target: str, file: File) -> Verdict:
        written, _, anchor = target.partition("#")
        written = written.partition("?")[0]
        path = resolve(folder_of(file.path), written) if written else file.path
        if path is None or not re.fullmatch(r"[\w./ @+-]*", written):
            return UNKNOWN
        verdict = self._has_path(path)
        if verdict.holds is False and _MAILBOX.fullmatch(written):
            return verdict._replace(fault="without `mailto:` it leads to a file")
        if verdict.holds is False:
            is_moot = _NO_PLACE.search(written) or self._sites.may_serve(written, path, file)
            return UNKNOWN if is_moot else verdict
        if not written and self._sites.is_under_sphinx(file):
            return UNKNOWN
        return self._anchor(anchor, path) if verdict.holds and anchor else verdict

    def path(self, text: str, file: File) -> Verdict | None:
        """None unless it starts in one of the repository's own folders."""
        repository, _, pipeline = text.partition(":.github/")
        if pipeline:
            is_own = file.path.lower().startswith("readme") and self._is_named(repository)
            return self._has_path(f".github/{pipeline}") if is_own else None
        written = text.partition(":")[0].removeprefix("./")
        if written in _PIPELINES:
            return self._has_path(written) if "contribut" in file.path.lower() else None
        return self._in_folders(written, file)

    def _in_folders(self, written: str, file: File) -> Verdict | None:
        first, slash, _ = written.partition("/")
        nearest = sorted(self._package_folders, key=lambda base: not is_within(file.path, base))
        bases = dict.fromkeys([folder_of(file.path), "", *nearest])
        states = self._project, *self._project.base_projects
        homes = [b for b in bases if any(join(b, first) in state.tree.folders for state in states)]
        if not (homes and first and slash):
            return None
        verdicts = [self._has_path(resolve(base, written) or "") for base in homes]
        if all(v.holds is False for v in verdicts) and self._is_meant(written, homes[0], file):
            return verdicts[0]
        return next((verdict for verdict in verdicts if verdict.holds), UNKNOWN)

    def _is_meant(self, written: str, base: str, file: File) -> bool:
        """Not a branch, a repository's name, a build's output or a file of the reader's."""
        path, first, tree = join(base, written), written.partition("/")[0], self._project.tree
        suffix = "" if written.endswith("/") else name_of(written).rpartition(".")[2]
        kin = (p for p in self._project.source.paths() if p.startswith(f"{join(base, first)}/"))
        is_usual = suffix in _USUAL or any(other.endswith(f".{suffix}") for other in kin)
        if not is_usual or STAND_IN.search(written) or not tree.lacks(f"{path.rstrip('/')}/a.md"):
            return False
        ignored = re.search(
            rf"{re.escape(written)}(?!(?<=\w)\w)", self._project.text_of(".gitignore")
        )
        if self._starts_elsewhere(written) or ignored or self._has_model(path):
            return False
        if any(path.startswith(f"{package}/") for package in self._own_packages):
            return True
        is_anyones = first in _ANYONES or base not in ("", folder_of(file.path))
        return is_for_contributors(file.path) or not (is_anyones or "tutorial" in file.path)

    def _has_model(self, path: str) -> bool:
        """Which each reader is to copy."""
        stem, _, suffix = path.rpartition(".")
        models = (m for mark in _MODELS for m in (f"{path}.{mark}", f"{stem}.{mark}.{suffix}"))
        return any(map(self._project.tree.has_file, models))

    def _starts_elsewhere(self, written: str) -> bool:
        """From a folder of templates, say, or from above the clone."""
        first, _, rest = written.partition("/")
        is_deeper = any(f"/{written}" in other for other in self._project.source.paths())
        is_clone = self._is_named(first) or first in self._own_packages
        return is_deeper or (is_clone and "/" in rest and self._project.tree.has(rest.rstrip("/")))

    def _anchor(self, anchor: str, path: str) -> Verdict:
        page = self._project.read_as(path, "markdown") if path.endswith(".md") else None
        anchors = page and page.first(Anchors)
        if not anchors or _BUILT_IN_ANCHOR.fullmatch(anchor):
            return UNKNOWN
        bare = anchor.removeprefix("user-content-")
        if {anchor_key(bare), anchor_key(re.sub(r"[-_]\d+$", "", bare))} & set(anchors.names):
            return Verdict(True, path=path)
        is_object = "." in anchor and self._project.view(Api).is_own(anchor)
        is_open = anchors.is_open or is_object or not anchor.isascii()
        return UNKNOWN if is_open else Verdict(False, f"{path} has no heading for #{anchor}", path)

    def _is_named(self, repository: str) -> bool:
        return normalized(repository) == normalized(self._project.settings.name or "")

    @cached_property
    def _own_packages(self) -> list[str]:
        return [
            folder_of(m.path) for m in self._project.view(Api).packages.values() if m.is_package
        ]

    @cached_property
    def _package_folders(self) -> list[str]:
        """A path may also start from a source root, or from inside the package."""
        return [*map(folder_of, self._own_packages), *self._own_packages]
