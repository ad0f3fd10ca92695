"""The source files, as the checks see them, and the build files that they belong to."""

import re
from collections.abc import Iterator
from functools import cached_property
from posixpath import splitext

from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.paths import folder_of, folders_above, is_within
from lintwell.core.project.project import Project
from lintwell.core.project.roles import Role
from lintwell.packs.languages import LANGUAGE_BY_SUFFIX, PACK, TITLES
from lintwell.packs.languages.discovery import find_files
from lintwell.packs.languages.facts import Build, Outline

_MAX_MAIN_DEFINITIONS = 3
_SCRIPT_TEST = re.compile(
    r"(?:^|/)(?:tests?|__tests__|__mocks__|e2e|cypress|spec)/|\.(?:test|spec|cy|stories)\.\w+$"
)
_TEST_PATH = {
    "javascript": _SCRIPT_TEST,
    "go": re.compile(r"_test\.go$"),
    "java": re.compile(r"(?:^|/)src/(?:test\w*|\w+Test|it|jmh)/|^tests?/"),
}
_FAMILY_BY_BUILD_KIND = {"go_mod": "go", "pom": "java", "gradle": "java"}


class SourceFile(CodeFile):
    comment_start = "//"

    @cached_property
    def language(self) -> str:
        return TITLES[LANGUAGE_BY_SUFFIX[splitext(self.path)[1]]]

    @property
    def family(self) -> str:
        """The same for languages that import each other."""
        return "javascript" if self.language == "TypeScript" else self.language.lower()

    @cached_property
    def outline(self) -> Outline:
        return self.first(Outline) or Outline("", (), is_partial=False)

    @cached_property
    def role(self) -> Role:
        if re.search(r"\.d\.[cm]?ts$", self.path):
            return "stub"
        return "test" if _TEST_PATH[self.family].search(self.path) else "source"

    @cached_property
    def unit(self) -> str:
        """The path of what an import of it takes: the file itself, or else its package's folder."""
        return self.path if self.family == "javascript" else folder_of(self.path)

    @property
    def is_in_its_unit(self) -> bool:
        """A package's tests are not part of it for those who import it, and nor is a program."""
        return self.family == "javascript" or (
            self.role != "test" and self.outline.package != "main"
        )

    @cached_property
    def location(self) -> tuple[str, ...]:
        return tuple(self.unit.split("/")) if self.unit else ()

    @cached_property
    def name(self) -> str:
        """A path without its suffix. In Java, a class's full name."""
        stem = splitext(self.path)[0]
        if self.family == "java":
            return f"{self.outline.package}.{stem.rpartition('/')[2]}".lstrip(".")
        return stem

    @property
    def unit_name(self) -> str:
        if self.family == "javascript":
            return self.name
        return (self.family == "go" and self.unit) or self.outline.package or "(default package)"

    @property
    def contract_name(self) -> str:
        """The name that layers and forbidden imports know it by."""
        return self.unit_name if self.family == "go" else self.name

    def name_of_neighbour(self, path: str) -> str:
        """Return the name of a nearby file or folder. In Java's source root, that is a package."""
        root = self.unit.removesuffix(self.outline.package.replace(".", "/"))
        if self.family == "java" and root != self.unit and path.startswith(root):
            return path.removeprefix(root).replace("/", ".")
        stem, suffix = splitext(path)
        return stem if self.family == "javascript" and suffix in LANGUAGE_BY_SUFFIX else path

    def main_definitions(self) -> list[str]:
        return sorted(self.outline.definitions[:_MAX_MAIN_DEFINITIONS])

    def defines(self, name: str) -> bool:
        return name in self.outline.definitions

    def count_imported_names(self, line: int, column: int) -> int:
        return 1


class Sources:
    """The files that the pack has found, except those whose content shows them to be generated."""

    def __init__(self, project: Project) -> None:
        files = []
        for path, kind in project.view(find_files).items():
            file = project.read_as(path, kind)
            if file and not project.source.is_opaque(path):
                settings = file.folder_settings.for_other_languages()
                file_class = SourceFile if PACK.kinds[kind].is_code else File
                files.append(file_class(path, kind, settings, file.store))
        project.prepare(files)
        self.by_path = {file.path: file for file in files if not file.summary.has_generated_header}
        self.code = {p: file for p, file in self.by_path.items() if isinstance(file, SourceFile)}
        self._builds: dict[tuple[str, str], list[Build]] = {}
        for file in files:
            if build := file.first(Build):
                family = _FAMILY_BY_BUILD_KIND.get(file.kind, "javascript")
                self._builds.setdefault((family, folder_of(file.path)), []).append(build)

    def families(self, scope: str) -> Iterator[tuple[str, list[SourceFile]]]:
        """Yield each family of languages with its files below a folder, without the tests."""
        files = [f for f in self.code.values() if f.role == "source" and is_within(f.path, scope)]
        for family in sorted({file.family for file in files}):
            yield family, [file for file in files if file.family == family]

    def builds(self, family: str) -> Iterator[tuple[str, Build]]:
        """Yield what each build file of a family of languages declares, with its folder."""
        for (own_family, folder), builds in self._builds.items():
            if own_family == family:
                yield from ((folder, build) for build in builds)

    def builds_above(self, file: SourceFile) -> Iterator[tuple[str, Build]]:
        """Yield those that may hold a file, the nearest first."""
        for folder in folders_above(file.path):
            yield from ((folder, build) for build in self._builds.get((file.family, folder), ()))

    def oldest_version(self, file: SourceFile) -> list[int]:
        """Return the oldest Node.js, Go or Java that a file must run on. It may be empty."""
        return next((list(b.version) for _, b in self.builds_above(file) if b.version), [])
