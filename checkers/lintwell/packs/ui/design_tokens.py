"""Finds the design token (a CSS custom property or SCSS variable) that can replace a literal."""

import re
from collections import defaultdict

from lintwell.core.model.wording import name_words
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, join, name_of
from lintwell.core.project.project import Project
from lintwell.packs.ui import KINDS_BY_SUFFIX
from lintwell.packs.ui.facts import DesignToken, StyleValue, TokenOverride

_APP_ASSET_FOLDERS = ("static", "templates")
_SEPARATE_SITE_FOLDERS = ("docs", "doc", "website", "examples", "demo", "public")
_MAX_ABBREVIATION_LENGTH = 3  # As in `sm`, `xxl` or a project's prefix.


class DesignTokens:
    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        table = project.catalogue.table("data/design-tokens")
        # A role pairs words in a token's name, such as "border", with the properties they suit.
        self._roles_by_kind = {kind: table[kind] for kind in ("colour", "size")}
        self._scale_words = table["scale"]
        self._palette_words = table["palette"]
        self._component_words = set(table["parts"])
        files = [file for file in project.files.values() if file.kind in KINDS_BY_SUFFIX.values()]
        project.prepare(files)
        self._redefined_names: set[str] = set()
        self._by_value: defaultdict[str, list[tuple[File, DesignToken]]] = defaultdict(list)
        first_values: dict[str, str] = {}
        for file in files:
            self._redefined_names.update(override.name for override in file.facts(TokenOverride))
            for token in file.facts(DesignToken):
                self._by_value[token.value].append((file, token))
                if first_values.setdefault(token.name, token.value) != token.value:
                    self._redefined_names.add(token.name)

    def find_token(
        self, value: StyleValue, file: File, *, same_file_only: bool
    ) -> tuple[File, DesignToken] | None:
        """Return the fitting token with the fewest words in its name, and the file defining it."""
        fitting = []
        for source, token in self._by_value.get(value.value, ()):
            if source is file:
                # An SCSS variable is only defined from its line on.
                is_visible = token.name.startswith("--") or token.line <= value.line
            else:
                is_visible = not same_file_only and self._can_use(file, token, source)
            if is_visible and self._name_fits(token, value, file):
                fitting.append((source, token))
        return min(fitting, key=lambda pair: len(_words(pair[1].name)), default=None)

    def _can_use(self, file: File, token: DesignToken, source: File) -> bool:
        if not token.is_shared or (not token.name.startswith("--") and file.kind != "scss"):
            return False
        return self._app_root(source.path) == self._app_root(file.path)

    def _name_fits(self, token: DesignToken, value: StyleValue, file: File) -> bool:
        """Whether the name suits the property, selector and file. Equal values may be chance."""
        words, context = _words(token.name), _words(f"{value.selector} {name_of(file.path)}")
        if "a" in context:
            context.add("link")
        kind = "size" if value.value[0].isdigit() else "colour"
        roles = [role for role in self._roles_by_kind[kind] if words.intersection(role["words"])]
        suits_property = any(re.search(role["properties"], value.property) for role in roles)
        other_words = words.difference(context, *(role["words"] for role in roles))
        if kind == "size":
            unexplained = other_words.difference(self._scale_words)
            return suits_property and all(len(w) <= _MAX_ABBREVIATION_LENGTH for w in unexplained)
        if roles and not suits_property:
            return False
        return self._are_generic(other_words) and not self._may_break_contrast(token, value)

    def _are_generic(self, words: set[str]) -> bool:
        """Whether these words from a colour's name leave it fit for any part of a page."""
        specific = [word for word in words.difference(self._palette_words) if len(word) > 2]
        return len(specific) <= 1 and self._component_words.isdisjoint(words)

    def _may_break_contrast(self, token: DesignToken, value: StyleValue) -> bool:
        """Whether a theme could then change only one of a text colour and its background."""
        is_page_colour = bool(_words(token.name) & {"body", "page"})
        return value.is_paired and (is_page_colour or token.name in self._redefined_names)

    def _app_root(self, path: str) -> str:
        for folder in folders_above(path):
            name = name_of(folder)
            if self._tree.has(join(folder, "package.json")) or name in _SEPARATE_SITE_FOLDERS:
                return folder
            if name in _APP_ASSET_FOLDERS and name_of(folder_of(folder)) != "src":
                return folder_of(folder)
        return ""


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in name_words(text)}
