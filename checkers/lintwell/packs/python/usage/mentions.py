"""Finds the files that spell a name where it cannot be resolved: in strings, settings and docs."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache

from lintwell.core.engine.baseline import FILE_NAME as BASELINE
from lintwell.core.project.files import File
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.modules import MODULES_IN_MEMORY, Module, Modules
from lintwell.packs.python.notebooks import NOTEBOOK_SUFFIX
from lintwell.packs.python.usage.facts import Mentions
from lintwell.packs.python.usage.search import WordSearch

_SUFFIXES_BY_KIND = {
    "code text": (".py", ".pyx", ".pxd", ".pxi", ".qmd", ".wsgi"),
    "notebook text": (NOTEBOOK_SUFFIX,),
    "document text": (".md", ".mdx", ".rst"),
    "template text": (".html", ".j2", ".jinja", ".jinja2", ".mako", ".pt", ".tmpl", ".tpl"),
    "settings text": (
        *(".cfg", ".conf", ".ini", ".json", ".toml", ".xml", ".yaml", ".yml", ".zcml"),
        *(".bat", ".desktop", ".env", ".example", ".mk", ".ps1", ".service", ".sh", ".spec", ".tf"),
        *(".dev", ".Dockerfile", ".flaskenv", ".local", ".prod", ".production", ".staging"),
    ),
}
_KIND_BY_SUFFIX = {suffix: kind for kind, found in _SUFFIXES_BY_KIND.items() for suffix in found}
_NOT_WRITTEN_FOR_CODE = (
    *(".ipynb_checkpoints/", "cassettes/", "locale/", "locales/", "translations/"),
    *("lock.", "ruff.toml", BASELINE),
)


def other_files(project: Project) -> dict[str, str]:
    """Return the kind of each file that may name code, and that is not read as a module."""
    kinds = {}
    for path in project.configuration.own_files.paths_ending(tuple(_KIND_BY_SUFFIX)):
        module = project.code.get(path)
        if isinstance(module, Module) and module.is_read:
            continue
        if not is_vendored(path) and not any(part in path for part in _NOT_WRITTEN_FOR_CODE):
            suffix = "." + name_of(path).rpartition(".")[2]
            kinds[path] = _KIND_BY_SUFFIX.get(suffix, "settings text")
    return kinds


class MentionSearch:
    """Each search yields modules first, so the other files are read only if it must go on."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._mentions_in = lru_cache(MODULES_IN_MEMORY)(_mentions_in)
        self._in_modules = cache(lambda word: self._module_search.files_with(word))
        self._in_others = cache(lambda word: self._other_search.files_with(word))

    def spelling(self, word: str) -> Iterator[File]:
        """Yield the files that have this word, alone or in a dotted name."""
        for file in self._files_with(word):
            if word in self._mentions_in(file).words or any(self._dotted_with(word, file)):
                yield file

    def spelling_method(self, name: str) -> Iterator[File]:
        yield from (
            file for file in self._in_modules(name) if name in self._mentions_in(file).members
        )
        yield from self.spelling(name)

    def naming_member(self, location: Location, name: str) -> Iterator[File]:
        """Yield the files that have a dotted name like `module.name`."""
        for file, before, _ in self._occurrences(name):
            if _is_name_of(location, before):
                yield file

    def naming_module(self, location: Location) -> Iterator[File]:
        """Yield the files that name this module, and not just its file or something in it."""
        for file, before, after in self._occurrences(location[-1]):
            if not after and _is_name_of(location, [*before, location[-1]]):
                yield file

    def naming_anything_in(self, location: Location) -> Iterator[tuple[File, str]]:
        """Yield each file with a name that starts so, and its next part, which may be `py`."""
        for file, before, after in self._occurrences(location[-1]):
            if _is_name_of(location, [*before, location[-1]]):
                yield file, "".join(after[:1])

    def is_documented(self, package: Location) -> bool:
        """Whether a document's example or directive names something in this package."""
        for path, kind in self._project.view(other_files).items():
            file = self._project.read_as(path, kind) if kind == "document text" else None
            names = self._mentions_in(file).dotted if file else ()
            if any(name.startswith(f"{package[-1]}.") for name in names):
                return True
        return False

    def _occurrences(self, word: str) -> Iterator[tuple[File, list[str], list[str]]]:
        """Yield each file that has the word in a dotted name, with the parts before and after."""
        for file in self._files_with(word):
            for parts in self._dotted_with(word, file):
                for index, part in enumerate(parts):
                    if part == word:
                        yield file, parts[:index], parts[index + 1 :]

    def _dotted_with(self, word: str, file: File) -> Iterator[list[str]]:
        for name in self._mentions_in(file).dotted:
            if word in name and word in (parts := name.split(".")):
                yield parts

    def _files_with(self, word: str) -> Iterator[File]:
        yield from self._in_modules(word)
        yield from self._in_others(word)

    @cached_property
    def _module_search(self) -> WordSearch[Module]:
        return WordSearch(self._project.view(Modules).encoded_facts(Mentions))

    @cached_property
    def _other_search(self) -> WordSearch[File]:
        kinds = self._project.view(other_files)
        files = list(filter(None, (self._project.read_as(*pair) for pair in kinds.items())))
        self._project.prepare(files)
        rows = self._project.cache.rows_of_type(Mentions.__name__)
        return WordSearch((f, rows.get(f.key) or json.dumps(f.facts(Mentions))) for f in files)


def _mentions_in(file: File) -> Mentions:
    return file.first(Mentions) or Mentions()


def _is_name_of(location: Location, parts: Sequence[str]) -> bool:
    """Whether a dotted name is the module's own, from any folder above it."""
    pairs = zip(reversed(location), reversed(parts), strict=False)
    return bool(parts) and all(own == part for own, part in pairs)
