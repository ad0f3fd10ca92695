"""The project's design tokens, and which of them could stand for a literal value."""

import re
from collections import defaultdict
from collections.abc import Iterable

from lintwell.graph.views import Views
from lintwell.model.ui import StyleValue, Token
from lintwell.project.discovery import folder_of, join, name_of
from lintwell.project.extras import WEB_KINDS
from lintwell.project.files import File

_OF_AN_APP = ("static", "templates")
_APART = ("docs", "doc", "website", "examples", "demo")


class Tokens:
    def __init__(self, views: Views) -> None:
        project = views.project
        self._tree = project.tree
        table = project.catalogue.table("data/design-tokens")
        self._roles = [
            (re.compile(role["properties"]), role["value"], set(role["words"]))
            for role in table["roles"]
        ]
        self._parts = set(table["parts"])
        files = [file for file in project.files.values() if file.kind in WEB_KINDS.values()]
        project.prepare(files)
        self._by_value: defaultdict[str, list[tuple[File, Token]]] = defaultdict(list)
        for file in files:
            for token in file.facts(Token):
                self._by_value[token.value].append((file, token))

    def for_value(
        self, value: StyleValue, file: File, *, is_alone: bool
    ) -> tuple[File, Token] | None:
        """The one whose name says least. A file that is alone has only its own."""
        fitting = (
            (home, token)
            for home, token in self._by_value.get(value.value, ())
            if home is file or (not is_alone and self._can_use(file, token, home))
            if self._fits(token, value, file)
        )
        return min(fitting, key=lambda pair: len(_words(pair[1].name)), default=None)

    def _can_use(self, file: File, token: Token, home: File) -> bool:
        is_spoken = token.name.startswith("--") or file.kind == "scss"
        return token.is_shared and is_spoken and self._app(home.path) == self._app(file.path)

    def _fits(self, token: Token, value: StyleValue, file: File) -> bool:
        """Equal values are chance, unless the token is for this kind of thing, in this place."""
        words, kind = _words(token.name), "size" if value.value[0].isdigit() else "colour"
        named = [(p, k) for p, k, theirs in self._roles if k == kind and words & theirs]
        if (named or kind == "size") and not any(p.search(value.property) for p, _ in named):
            return False
        return words & self._parts <= _words(f"{value.selector} {name_of(file.path)}")

    def _app(self, path: str) -> str:
        """The folder of the site or application that a file belongs to."""
        while path := folder_of(path):
            if self._tree.has(join(path, "package.json")) or name_of(path) in _APART:
                return path
            if name_of(path) in _OF_AN_APP and name_of(folder_of(path)) != "src":
                return folder_of(path)
        return ""


def _words(text: str) -> set[str]:
    found: Iterable[str] = re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", text)
    return {word.lower().removesuffix("s") for word in found}
