"""The project's design tokens, and which of them could stand for a literal value."""

import re
from collections import defaultdict

from lintwell.core.model.wording import name_words
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, join, name_of
from lintwell.core.project.project import Project
from lintwell.packs.ui import KINDS_BY_SUFFIX
from lintwell.packs.ui.facts import Override, StyleValue, Token

_OF_AN_APP = ("static", "templates")
_SHORT = 3
"""A word such as `sm`, `xxl` or a project's prefix."""
_APART = ("docs", "doc", "website", "examples", "demo", "public")


class Tokens:
    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        table = project.catalogue.table("data/design-tokens")
        self._roles = {kind: table[kind] for kind in ("colour", "size")}
        self._scale = table["scale"]
        self._palette = table["palette"]
        self._parts = set(table["parts"])
        files = [file for file in project.files.values() if file.kind in KINDS_BY_SUFFIX.values()]
        project.prepare(files)
        self._varying = {found.name for file in files for found in file.facts(Override)}
        self._by_value: defaultdict[str, list[tuple[File, Token]]] = defaultdict(list)
        first: dict[str, str] = {}
        for home, token in ((file, token) for file in files for token in file.facts(Token)):
            self._by_value[token.value].append((home, token))
            if first.setdefault(token.name, token.value) != token.value:
                self._varying.add(token.name)

    def for_value(
        self, value: StyleValue, file: File, *, is_alone: bool
    ) -> tuple[File, Token] | None:
        """The one whose name says least. A file that is alone has only its own."""
        fitting = (
            (home, token)
            for home, token in self._by_value.get(value.value, ())
            if (_is_defined(token, value) if home is file else not is_alone)
            if home is file or self._can_use(file, token, home)
            if self._fits(token, value, file)
        )
        return min(fitting, key=lambda pair: len(_words(pair[1].name)), default=None)

    def _can_use(self, file: File, token: Token, home: File) -> bool:
        is_spoken = token.name.startswith("--") or file.kind == "scss"
        return token.is_shared and is_spoken and self._app(home.path) == self._app(file.path)

    def _fits(self, token: Token, value: StyleValue, file: File) -> bool:
        """Equal values are chance, unless the token is for this kind of thing, in this place."""
        words, here = _words(token.name), _words(f"{value.selector} {name_of(file.path)}")
        here |= {"link"} if "a" in here else set()
        kind = "size" if value.value[0].isdigit() else "colour"
        roles = [role for role in self._roles[kind] if words.intersection(role["words"])]
        is_for_it = any(re.search(role["properties"], value.property) for role in roles)
        rest = words.difference(here, *(role["words"] for role in roles))
        if kind == "size":
            return is_for_it and all(len(word) <= _SHORT for word in rest.difference(self._scale))
        return (is_for_it or not roles) and self._is_general(rest) and self._is_safe(token, value)

    def _is_general(self, words: set[str]) -> bool:
        """Of those in a colour's name that neither its property nor its place accounts for."""
        own = [word for word in words.difference(self._palette) if len(word) > 2]
        return len(own) <= 1 and self._parts.isdisjoint(words)

    def _is_safe(self, token: Token, value: StyleValue) -> bool:
        """Half of a pair that follows a theme could become unreadable against the other half."""
        follows = token.name in self._varying or not _words(token.name).isdisjoint(("body", "page"))
        return not (value.is_paired and follows)

    def _app(self, path: str) -> str:
        """The folder of the site or application that a file belongs to."""
        for folder in folders_above(path):
            if self._tree.has(join(folder, "package.json")) or name_of(folder) in _APART:
                return folder
            if name_of(folder) in _OF_AN_APP and name_of(folder_of(folder)) != "src":
                return folder_of(folder)
        return ""


def _is_defined(token: Token, value: StyleValue) -> bool:
    """In its own file, an SCSS variable holds only from its line on."""
    return token.name.startswith("--") or token.line <= value.line


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in name_words(text)}
