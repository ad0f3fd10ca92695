"""The packs whose readers need an extra: which have files here, are wanted, and can run."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from lintwell.core.model.rule import Rule
from lintwell.core.model.wording import count
from lintwell.core.project.paths import is_template, is_within
from lintwell.core.project.roles import SAMPLE_FOLDERS, is_copied

if TYPE_CHECKING:
    from lintwell.core.project.project import Project

WEB_KINDS = {
    **dict.fromkeys((".html", ".htm", ".jinja", ".jinja2", ".j2", ".djhtml"), "html"),
    **dict.fromkeys((".jsx", ".tsx"), "jsx"),
    ".vue": "vue",
    ".svelte": "svelte",
    ".css": "css",
    ".scss": "scss",
}
_NOT_THE_PRODUCT = SAMPLE_FOLDERS | {
    "bower_components",
    "htmlcov",
    "coverage",
    "_site",
    "e2e",
    "cypress",
    "__mocks__",
}
_NO_PAGE = re.compile(
    r"[.-](?:min|test|spec|stories|cy)\.\w+$"
    r"|\.(?!html?\.)\w+\.(?:j2|jinja2?)$"  # As nginx.conf.j2 is none.
)
_IN_TEMPLATE_MODULE = re.compile(
    r"(?:^|/)source/(?!presets/)[^/]+/(?:classes\.edn|properties\.edn|README\.md)$"
)


class Pack(NamedTuple):
    libraries: Collection[str]
    signs: tuple[str, ...]
    """The suffixes of the files by which it is known to apply."""
    kind_of: Callable[[str], str | None]
    noun: str
    codes: str


def _web_kind(path: str) -> str | None:
    kind = WEB_KINDS.get(path[path.rfind(".") :])
    is_ours = kind and _NOT_THE_PRODUCT.isdisjoint(path.split("/")) and not _NO_PAGE.search(path)
    return kind if is_ours and not is_copied(path) else None


def _logseq_kind(path: str) -> str | None:
    if not _IN_TEMPLATE_MODULE.search(path):
        return None
    return "edn" if path.endswith(".edn") else "template readme"


_GRAMMARS = ("tree_sitter_html", "tree_sitter_svelte", "tree_sitter_typescript")
PACKS = {
    "ui": Pack(
        ("tinycss2", "tree_sitter", *_GRAMMARS), (*WEB_KINDS,), _web_kind, "web file", "LW7"
    ),
    "logseq": Pack(("edn_format",), (".edn",), _logseq_kind, "Logseq template file", "LW8"),
}
"""By the name of their extra."""


class Extras:
    def __init__(self, project: "Project", selected: Collection[str] | None) -> None:
        """`selected` are the rules that the command line puts in place of the configured ones."""
        self._project = project
        self._selected = selected

    @cached_property
    def installed(self) -> set[str]:
        return {name for name, pack in PACKS.items() if all(map(find_spec, pack.libraries))}

    def allow(self, rule: Rule) -> bool:
        """Whether the one that it needs, if any, is installed."""
        return not rule.extra or rule.extra in self.installed

    @cached_property
    def wanted(self) -> set[str]:
        """Those of which a rule is switched on."""
        today = self._project.today
        if today is not self._project:
            return today.extras.wanted
        enabled = (file.settings.enabled for file in today.manifests.values())
        names = today.settings.enabled.union(*enabled) if self._selected is None else self._selected
        return {extra for name in names if (extra := today.catalogue.rules[name].extra)}

    @cached_property
    def needed(self) -> set[str]:
        """Those of them that have files here."""
        return {name for name in self.wanted if self._signs(PACKS[name])}

    @cached_property
    def running(self) -> set[str]:
        return self.needed & self.installed

    @property
    def kinds(self) -> dict[str, str]:
        """Of the files that are to be read."""
        packs = (PACKS[name] for name in sorted(self.running))
        kinds = ((path, pack.kind_of(path)) for pack in packs for path in self._project.paths)
        return {path: kind for path, kind in kinds if kind and not is_template(path)}

    def gaps(self, places: Collection[str], among: Collection[str] = PACKS.keys()) -> Iterator[str]:
        """The files in these places that go unread, with what would have them read."""
        for name in sorted(set(among) - self.running):
            pack = PACKS[name]
            inside = (any(is_within(path, place) for place in places) for path in self._signs(pack))
            if number := sum(inside):
                steps = [f"pip install 'lintwell[{name}]'"] * (name not in self.installed)
                steps += [f"select {pack.codes}"] * (name not in self.wanted)
                yield f"{count(number, pack.noun)} ({' and '.join(steps)})"

    def _signs(self, pack: Pack) -> list[str]:
        if not any(path.endswith(pack.signs) for path in self._project.source.paths()):
            return []
        paths = self._project.paths_ending(pack.signs)
        return [path for path in paths if pack.kind_of(path) and not is_template(path)]
