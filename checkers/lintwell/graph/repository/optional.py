"""Signs that a library is left out of the lists on purpose, because only some users need it."""

import re
from functools import cache, cached_property

from lintwell.graph.repository.dependencies import Dependencies
from lintwell.graph.repository.distributions import Distribution
from lintwell.graph.views import Views
from lintwell.model.facts import Import
from lintwell.project.files import Module

_TELLS_OF_A_CHOICE = re.compile(r"(?i)optional|install|extra|requir|depend|integrat|support|if you")


class Options:
    def __init__(self, views: Views) -> None:
        self._project = views.project
        self._dependencies = views.made_by(Dependencies)
        self._is_documented = cache(self._find_in_documents)

    def include(self, statement: Import, module: Module, home: Distribution) -> bool:
        core, top = self._dependencies.core(home), statement.module.partition(".")[0]
        text = self._project.text_of(module.path)
        if not core.offers(module) or _is_seen_to(top, text) or _is_in_folder_for(top, module):
            return True
        if statement.timing == "call":
            if not core.has(module) or self._waits_on_purpose(statement, text, home):
                return True
        elif core.enters(module):
            return False
        # Nobody has noticed that it is missing, unless that is as it should be.
        is_missing = not self._dependencies.comes_anyway(top, home)
        return is_missing and (_is_named_for(top, module) or self._is_documented(top))

    def _waits_on_purpose(self, statement: Import, text: str, home: Distribution) -> bool:
        """An import in a function is how those who know that a library is optional use it."""
        top = statement.module.partition(".")[0]
        if self._dependencies.lacking_on(top, statement.versions):
            return "version_info" in text  # The function may have returned by then.
        names = (requirement.name for _, requirement in (*home.declared, *home.listed))
        rest = re.sub(rf"(?m)^\s*(?:from|import) .*|\b{top}\.", "", text)
        is_spoken_of = re.search(rf"(?i){_stem(top)}|optional\b(?!\[)|lazy|install", rest)
        return bool(is_spoken_of) or any(self._dependencies.provides(n, top) for n in names)

    def _find_in_documents(self, top: str) -> bool:
        names = [top, *self._dependencies.survey.owners_of(top)]
        words = "|".join(re.sub(r"[\W_]", ".?", name) for name in names)
        return any(map(re.compile(rf"(?i)\b(?:{words})\b").search, self._advice))

    @cached_property
    def _advice(self) -> list[str]:
        """The paragraphs that could say what else to install, each with the one before it."""
        files = self._project.files.values()
        paths = (file.path for file in files if file.kind in ("markdown", "restructured"))
        texts = (self._project.text_of(path).split("\n\n") for path in paths)
        pairs = (" ".join(pair) for text in texts for pair in zip(["", *text], text, strict=False))
        return list(filter(_TELLS_OF_A_CHOICE.search, pairs))


def _is_seen_to(top: str, text: str) -> bool:
    """By a call such as `require("redis")`."""
    asks = rf"""(?:check|ensure|find|has|import|is|require)\w*(?:_{top}\w*\(|\(["']{top}["'])"""
    return bool(re.search(rf"(?<!def )\b_?{asks}", text))


def _is_in_folder_for(top: str, module: Module) -> bool:
    return any(f"_{top}_" in f"_{folder}_" for folder in module.name.split(".")[1:-1])


def _is_named_for(top: str, module: Module) -> bool:
    first = _stem(top.partition("_")[0] or top)
    return bool(re.search(rf"(?i)[._](?:py)?{first}", module.name))


def _stem(top: str) -> str:
    """A pattern for the library's name, as code or prose may spell it."""
    bare = re.sub(r"^py(?=...)|\d+$", "", top.lower())
    return bare.replace("_", ".?")
