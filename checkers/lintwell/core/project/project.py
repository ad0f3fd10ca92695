"""One state of a project, such as the working tree or a commit, with its files and settings."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from lintwell.core.formats.text import decode_text
from lintwell.core.model.finding import Finding
from lintwell.core.pack import Pack, file_kinds, manifest_readers, packs_by_code_kind
from lintwell.core.project.cache import Cache
from lintwell.core.project.configuration import Configuration
from lintwell.core.project.files import File, Files
from lintwell.core.project.limits import ReadLimit
from lintwell.core.project.paths import folder_of, is_template, is_within, name_of
from lintwell.core.project.source import Source
from lintwell.core.project.store import FactStore, Progress
from lintwell.core.project.tree import PathIndex

if TYPE_CHECKING:
    from lintwell.core.project.codebase import Codebase

T = TypeVar("T")


class Project:
    def __init__(
        self,
        root: Path,
        source: Source,
        cache: Cache,
        configuration: Configuration,
        packs: Sequence[Pack],
        *,
        jobs: int | None = 1,
        base_sources: Sequence[Source] = (),
        current: "Project | None" = None,
    ) -> None:
        self.root = root
        self.source = source
        self.cache = cache
        self.configuration = configuration
        self.catalogue = configuration.catalogue
        self.settings = configuration.settings_for("")
        """The settings of the root folder."""
        self.packs = packs
        """The packs that are switched on."""
        self.current = current or self
        """For an earlier commit, the state that is being checked. Otherwise, this one."""
        self.tree = PathIndex(source, cache)  # Tells which paths exist.
        self.limit = ReadLimit()
        self._jobs = jobs  # The number of worker processes, or None for one on each core.
        self._base_sources = base_sources
        self._stores_by_reader: dict[str, FactStore] = {}
        self._views: dict[Callable[[Project], Any], Any] = {}

    def view(self, make: Callable[["Project"], T]) -> T:
        """Return a *view*: the result of `make(project)`, computed once and shared by callers."""
        if make not in self._views:
            self._views[make] = make(self)
        view: T = self._views[make]
        return view

    def earlier_state(self, source: Source) -> "Project":
        """Return the project as another source has it, under the current settings."""
        configuration = Configuration(source, self.cache, self.catalogue, self.configuration)
        return Project(
            self.root, source, self.cache, configuration, self.packs, jobs=self._jobs, current=self
        )

    @cached_property
    def base_projects(self) -> list["Project"]:
        """The earlier states that this one is compared with, to tell which findings are new."""
        return [self.earlier_state(source) for source in self._base_sources]

    @cached_property
    def code(self) -> Mapping[str, File]:
        """The source files and manifests (such as pyproject.toml) by path. Every run reads them."""
        code: dict[str, File] = {}
        for pack in self.packs:
            if pack.find_code:
                code.update(pack.load(pack.find_code)(self))
        return code

    @cached_property
    def manifests(self) -> Mapping[str, File]:
        names = manifest_readers()
        return {path: file for path, file in self.code.items() if name_of(path) in names}

    @cached_property
    def codebases(self) -> Sequence["Codebase"]:
        """The code in other languages, from each pack that is on and can read some."""
        return [self.view(p.load(p.codebase)) for p in self.packs if p.codebase and p.is_installed]

    @cached_property
    def other_code(self) -> Mapping[str, File]:
        """The codebases' files by path. Where another pack has the path too, `files` has that."""
        return {path: file for codebase in self.codebases for path, file in codebase.files.items()}

    @cached_property
    def other_names(self) -> dict[str, str] | None:
        """The codebases' names by their spellings, or None if a pack lacks its libraries."""
        if any(pack.codebase and not pack.is_installed for pack in self.packs):
            return None
        return {text: name for each in self.codebases for text, name in each.names().items()}

    @cached_property
    def files(self) -> Mapping[str, File]:
        """Every file that some pack reads, by path."""
        return Files(self.code, self._find_other_files)

    @cached_property
    def kinds(self) -> set[str]:
        return {file.kind for file in (*self.files.values(), *self.other_code.values())}

    @cached_property
    def paths(self) -> list[str]:
        """The path of every file that is not ignored or excluded, in any language."""
        return self.configuration.paths_ending(("",))

    def found_by(self, pack: Pack) -> Mapping[str, str]:
        """Return the kind of each file that the pack's `find_files` claims, by path."""
        return self.view(pack.load(pack.find_files)) if pack.find_files else {}

    def readings_of(self, file: File) -> list[File]:
        """Return the file, and the same file as a codebase has it, if two packs read it."""
        as_code = file if file.path in self.code else self.other_code.get(file.path, file)
        return [file] if as_code is file else [file, as_code]

    def file_of(self, finding: Finding) -> File:
        """Return the reading of its file that a finding was made in."""
        file, *others = self.readings_of(self.files[finding.path])
        kinds = self.catalogue.rules[finding.rule].files
        return next((other for other in others if other.kind in kinds), file)

    def is_in_other_language(self, finding: Finding) -> bool:
        return self.file_of(finding).kind in packs_by_code_kind()

    def has_fix(self, finding: Finding) -> bool:
        rule = self.catalogue.rules[finding.rule]
        return bool(rule.fix) and not self.is_in_other_language(finding)

    def files_within(self, scope: str) -> list[File]:
        """Return the file at this path, or all files below this folder."""
        if scope in self.files:
            return [self.files[scope]]
        return [file for path, file in self.files.items() if is_within(path, scope)]

    def name_of(self, scope: str) -> str:
        """Return what reports call this file or folder: for the root, the project's name."""
        return scope or self.settings.name or self.root.name

    def read_as(self, path: str, kind: str) -> File | None:
        """Open any file as one of this kind. Return None if it is missing or no pack reads that."""
        if kind not in file_kinds():
            return None
        store = self.store_for(file_kinds()[kind].reader)
        if not store.exists(path):
            return None
        return File(path, kind, self.configuration.settings_for(folder_of(path)), store)

    def text_of(self, path: str) -> str:
        """Return a file's text, or an empty string if it cannot be opened."""
        try:
            return decode_text(self.source.read(path), "replace")
        except OSError:
            return ""

    def store_for(self, reader: str) -> FactStore:
        """Return the cached results of the parser that `reader` names as `module:function`."""
        if reader not in self._stores_by_reader:
            self._stores_by_reader[reader] = FactStore(self.source, self.cache, reader, self.limit)
        return self._stores_by_reader[reader]

    def prepare(self, files: Iterable[File], progress: Progress | None = None) -> None:
        """Read these files now, on several cores, and not one by one as they are asked for."""
        paths: defaultdict[FactStore, list[str]] = defaultdict(list)
        for file in files:
            paths[file.store].append(file.path)
        for store in paths:
            store.read_uncached(paths[store], self._jobs, progress)

    def _find_other_files(self) -> dict[str, File]:
        claims = []
        for pack in self.packs:
            if pack.is_installed and not pack.codebase:
                for path, kind in self.found_by(pack).items():
                    claims.append((file_kinds()[kind].priority, path, kind))
        kinds = {path: kind for _, path, kind in sorted(claims)}
        files = dict(self.other_code)
        for path in sorted(kinds.keys() - self.code.keys()):
            if is_template(path) or not (file := self.read_as(path, kinds[path])):
                continue
            # A symlink is checked at its target, since relative links in the file start there.
            # One that leads nowhere has no key, and stays to be reported.
            if not (self.source.is_opaque(path) and file.key):
                files[path] = file
        return files
