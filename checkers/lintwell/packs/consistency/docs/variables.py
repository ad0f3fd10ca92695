"""Checks that the project reads a documented environment variable that has the project's prefix."""

import re

from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.names import NameChecker
from lintwell.packs.consistency.docs.verdict import UNKNOWN, Verdict
from lintwell.packs.consistency.text_search import TextSearch
from lintwell.packs.python.facts import VariableRead
from lintwell.packs.python.modules import Modules
from lintwell.packs.python.packaging import normalized

# A package that wraps one of these tools shares its name, and documents the tool's variables.
_WRAPPED_TOOLS = {"", "aws", "azure", "conda", "cuda", "docker", "git", "google", "http", "ssh"}
_ENV_PREFIX_ARGUMENT = r"\b(?:auto_)?env\w*_prefix\W*[=:] *f?[^\s\"']"


class VariableChecker:
    def __init__(self, project: Project) -> None:
        self._search = project.view(TextSearch)
        names = {*project.view(NameChecker).packages, project.settings.name or ""}
        self._prefixes = sorted(re.sub(r"\W", "_", name).upper() for name in names - _WRAPPED_TOOLS)
        readers = (module for module in project.view(Modules).all if module.has(VariableRead))
        self._reader_paths = {read.name: m.path for m in readers for read in m.facts(VariableRead)}
        distributions = project.view(Distributions).all.values()
        required = {name for distribution in distributions for name in distribution.available}
        required -= {normalized(distribution.name or "") for distribution in distributions}
        # A required `acme-core` may read the variables that `acme` or `acme-cli` documents.
        self._library_prefixes = {name.partition("-")[0].upper() for name in required}
        self._uses_dynaconf = "dynaconf" in required  # It reads its prefix from the environment.

    def check(self, name: str) -> Verdict | None:
        """Return whether the variable is read, or None if it belongs to another program."""
        if not any(name.startswith(f"{prefix}_") for prefix in self._prefixes):
            return None
        if name in self._reader_paths:
            return Verdict(True, path=self._reader_paths[name])
        prefixes = [name[: match.start()] for match in re.finditer("_", name)]
        if (
            prefixes[0] in self._library_prefixes
            or self._uses_dynaconf
            or self._search.files_with("_prefix", _ENV_PREFIX_ARGUMENT)
            or self._search.files_with(name, rf"\b{name}\b")
            or any(map(self._builds_names_from, prefixes))
        ):
            return UNKNOWN
        return Verdict(False, f"nothing in the project reads {name}")

    def _builds_names_from(self, prefix: str) -> bool:
        """Whether the code may join this prefix to a name, as pydantic, click and Flask can."""
        joined = rf"""["']{prefix}_?["'{{%]|(?i:prefix\w*\W+{prefix}|["']{prefix}_["'{{])"""
        pattern = rf"""{joined}|(?i:(?:conf|env|settings)\w*\(\s*(?:\w+=)?["']{prefix}["'])"""
        return bool(self._search.files_with(prefix, pattern))
