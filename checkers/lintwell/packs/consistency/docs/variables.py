"""Whether anything reads an environment variable that has the project's prefix."""

import re
from functools import cache

from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distributions, normalized
from lintwell.packs.consistency.docs.api import UNKNOWN, Api, Verdict
from lintwell.packs.consistency.text_search import Corpus
from lintwell.packs.python.facts import VariableRead
from lintwell.packs.python.modules import Modules

# A package that wraps one of these has its name, and its guide tells of the program's variables.
_PROGRAMS = {"", "aws", "azure", "conda", "cuda", "docker", "git", "google", "http", "ssh"}
_TAKES_A_PREFIX = r"\b(?:auto_)?env\w*_prefix\W*[=:] *f?[^\s\"']"


class Variables:
    def __init__(self, project: Project) -> None:
        self._corpus = project.view(Corpus)
        names = {*project.view(Api).packages, project.settings.name or ""}
        self._prefixes = sorted(re.sub(r"\W", "_", name).upper() for name in names - _PROGRAMS)
        readers = (module for module in project.view(Modules).all if module.has(VariableRead))
        self._read = {found.name: m.path for m in readers for found in m.facts(VariableRead)}
        homes = project.view(Distributions).all.values()
        members = {normalized(home.name or "") for home in homes}
        required = {name for home in homes for name in home.available} - members
        self._families = {name.partition("-")[0].upper() for name in required}
        """`acme-core` may read what the guide of `acme` or of `acme-cli` tells of."""
        self._has_outside_prefix = "dynaconf" in required
        """That library takes its prefix from the environment too."""
        self._is_composed = cache(self._may_be_composed)

    def is_read(self, name: str) -> Verdict | None:
        """None for another program's."""
        prefix = next((prefix for prefix in self._prefixes if name.startswith(f"{prefix}_")), None)
        if not prefix:
            return None
        if name in self._read:
            return Verdict(True, path=self._read[name])
        starts = [name[: found.start()] for found in re.finditer("_", name)]
        if starts[0] in self._families or self._has_outside_prefix:
            return UNKNOWN
        if self._corpus.files_with("_prefix", _TAKES_A_PREFIX):
            return UNKNOWN
        if self._corpus.files_with(name, rf"\b{name}\b") or any(map(self._is_composed, starts)):
            return UNKNOWN
        return Verdict(False, f"nothing in the project reads {name}")

    def _may_be_composed(self, start: str) -> bool:
        """From a prefix and a name, as pydantic, click and Flask can."""
        joined = rf"""["']{start}_?["'{{%]|(?i:prefix\w*\W+{start}|["']{start}_["'{{])"""
        pattern = rf"""{joined}|(?i:(?:conf|env|settings)\w*\(\s*(?:\w+=)?["']{start}["'])"""
        return bool(self._corpus.files_with(start, pattern))
