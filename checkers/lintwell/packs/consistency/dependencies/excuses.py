"""Signs that a library is left out of the lists on purpose, because only some users need it."""

import re
from functools import cached_property

from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distribution
from lintwell.packs.consistency.dependencies.file_names import is_conda_or_docker
from lintwell.packs.consistency.dependencies.usage import Dependencies
from lintwell.packs.python.facts import Import
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module

_TELLS_OF_A_CHOICE = re.compile(r"(?i)optional|install|extra|requir|depend|integrat|support|if you")
_DEMANDS = re.compile(r"(?m)^except \(?(?:Import|ModuleNotFound)Error.*\s+raise\b")
_INSTALLS = re.compile(r"(?:\bpip3?|conda|mamba) install (?:[^\n\\&;#]|\\\s)*")
_LISTS_NEEDS = re.compile(r"(?m)^(?:dependencies|requirements):")
_SMALL = 8
"""A distribution of up to this many modules has no forgotten corners."""


class Excuses:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._project = project
        self._dependencies = project.view(Dependencies)

    def cover(self, statement: Import, module: Module, home: Distribution) -> bool:
        core, top = self._dependencies.core(home), statement.module.partition(".")[0]
        text = self._project.text_of(module.path)
        if not core.offers(module) or _is_seen_to(top, text) or _is_in_folder_for(top, module):
            return True
        if self._dependencies.lacking_on(top, statement.versions):
            return self._is_for_newer_pythons(statement, module, text)
        waits = statement.timing == "call"
        if waits and (not core.has(module) or self._waits_on_purpose(top, text, home)):
            return True
        is_demo = self._dependencies.distributions.may_be_a_demo(module, home)
        if self._is_installed_otherwise(top, home) or (is_demo and self._is_listed(top, home)):
            return True
        is_for_all = (core.enters(module) and not waits) or self._dependencies.comes_anyway(
            top, home
        )
        return not is_for_all and self._may_be_missing(statement, module, home, text)

    def _may_be_missing(
        self, statement: Import, module: Module, home: Distribution, text: str
    ) -> bool:
        """The import fails after a plain install, and nobody has minded."""
        top = statement.module.partition(".")[0]
        loaders = (
            m
            for m in self._project.view(CachedImportGraph).loaders_of(module)
            if m.role == "source"
        )
        is_in_support_folder = statement.timing == "call" or not any(loaders)
        is_large = len(self._dependencies.shipped(home)) > _SMALL and home.name
        is_library = any("classifiers" in self._project.text_of(m.path) for m in home.manifests)
        return (
            is_library
            or bool((is_in_support_folder and is_large) or _DEMANDS.search(text))
            or _is_named_for(top, module)
            or any(map(self._spellings(top).search, self._advice))
        )

    def _is_for_newer_pythons(self, statement: Import, module: Module, text: str) -> bool:
        """The function may have returned by then, or only they may import the module."""
        if statement.timing == "call" and "version_info" in text:
            return True
        edges = (
            e
            for e in self._project.view(ModuleImports).edges_into(module)
            if e.importer.role == "source"
        )
        versions = [edge.statement.versions & module.settings.supported for edge in edges]
        lacking = (self._dependencies.lacking_on(statement.module, some) for some in versions)
        return bool(versions) and not any(lacking)

    def _waits_on_purpose(self, top: str, text: str, home: Distribution) -> bool:
        """An import in a function is how those who know that a library is optional use it."""
        rest = re.sub(rf"(?m)^\s*(?:from|import) .*|\b{top}\.", "", text)
        is_spoken_of = re.search(rf"(?i)(?<![a-z]){_stem(top)}|optional\b(?!\[)|lazy|install", rest)
        return bool(is_spoken_of) or self._is_listed(top, home)

    def _is_listed(self, top: str, home: Distribution) -> bool:
        """In any group or list."""
        names = (requirement.name for _, requirement in (*home.declared, *home.listed))
        return any(self._dependencies.provides(name, top) for name in names)

    def _is_installed_otherwise(self, top: str, home: Distribution) -> bool:
        """By conda, in an image, or from the list that the docs have users install."""
        names = (r.name for file in home.main_files for _, r in home.requirements_in(file))
        if any(self._dependencies.provides(name, top) for name in names):
            advice = " ".join(self._advice)
            by_name = re.compile(rf"(?i)(?:install|add)\W+(?:-\S+\W+)*{_spelt(home.name or '')}\b")
            if "-r requirements" in advice and not by_name.search(advice):
                return True
        return any(map(self._spellings(top).search, self._recipes))

    def _spellings(self, top: str) -> re.Pattern[str]:
        names = [top, *self._dependencies.survey.owners_of(top)]
        return re.compile(rf"(?i)\b(?:{'|'.join(map(_spelt, names))})\b")

    @cached_property
    def _recipes(self) -> list[str]:
        """Of an image's, only the steps that install."""
        paths = filter(is_conda_or_docker, self._project.source.paths())
        texts = ((path, self._project.text_of(path)) for path in paths)
        return [
            text
            if path.endswith("ml") and _LISTS_NEEDS.search(text)
            else " ".join(_INSTALLS.findall(text))
            for path, text in texts
        ]

    @cached_property
    def _advice(self) -> list[str]:
        """The paragraphs that could say what else to install, each with the one before it."""
        files = self._project.files.values()
        paths = (file.path for file in files if file.kind in ("markdown", "restructured"))
        texts = (self._project.text_of(path).split("\n\n") for path in paths)
        pairs = (" ".join(pair) for text in texts for pair in zip(["", *text], text, strict=False))
        return list(filter(_TELLS_OF_A_CHOICE.search, pairs))


def _is_seen_to(top: str, text: str) -> bool:
    """By a call such as `require("redis")`, by a comment for deptry or PyCharm, or by the build."""
    asks = rf"""(?:check|ensure|find|has|import|is|require)\w*(?:_{top}\w*\(|\(["']{top}["'])"""
    waives = rf"PyPackageRequirements\s+(?:from|import) {top}\b|\b{top}\b.*# *deptry: *ignore"
    return bool(
        re.search(rf"(?<!def )\b_?{asks}|{waives}|{top}\W+(?:import )?declare_namespace", text)
    )


def _is_in_folder_for(top: str, module: Module) -> bool:
    return any(f"_{top}_" in f"_{folder}_" for folder in module.name.split(".")[1:-1])


def _is_named_for(top: str, module: Module) -> bool:
    first = _stem(top.partition("_")[0] or top)
    return bool(re.search(rf"(?i)[._](?:py)?{first}", module.name))


def _spelt(name: str) -> str:
    return re.sub(r"[\W_]", ".?", name)


def _stem(top: str) -> str:
    """A pattern for the library's name, as code or prose may spell it."""
    bare = re.sub(r"^py(?=...)|(?<=..)py$|\d+$", "", top.lower())
    return bare.replace("_", ".?")
