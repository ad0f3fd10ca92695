"""Which modules a distribution installs, and which other distributions come along with it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from lintwell.core.graph.cycles import reachable
from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.model.errors import ConfigError
from lintwell.core.project import config_values
from lintwell.core.project.paths import folder_of, is_within
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.consistency.dependencies.file_names import LOCK_FILE
from lintwell.packs.python.packaging import Locked, normalized

_BUILD_SUFFIX = re.compile(r"-(?:binary|cpu|gpu|headless|lts|nightly|slim|wheels?|cu(?:da)?\d\w*)$")
_CODE = re.compile(r"\.(?:py|pyd|so)$")
_PREFIX = re.compile(r"^(?:python3?-|py-?|django-)")
_SUFFIX = re.compile(r"(?:-python3?|-?py|-sdk|-client|-core|-api|-lib|-?\d+)$")


def validate_settings(value: object) -> dict[str, Any]:
    def read_modules(table: object) -> dict[str, list[str]]:
        lists = config_values.dotted(table, config_values.strings)
        return {normalized(name): modules for name, modules in lists.items()}

    readers = {"modules": read_modules, "environment": config_values.string}
    return config_values.read(value, "key", readers)


class DistributionIndex:
    def __init__(self, project: Project) -> None:
        self._project = project
        table = project.catalogue.table("data/distributions")
        self.never_installed = set(table["never-installed"].split())
        self.is_tool = re.compile("|".join(table["never-imported"].split())).fullmatch
        self._modules = {name: text.split() for name, text in table["modules"].items()}
        self._needs = {name: text.split() for name, text in table["brings"].items()}
        self.often_brought = set(" ".join(table["brings"].values()).split())
        for member in project.view(Distributions).all.values():
            self._read_member(member)
        if folder := project.settings.pack_tables["dependencies"].get("environment"):
            self._read_environment(folder)
        for settings in project.configuration.members.values():
            self._modules |= settings.pack_tables["dependencies"].get("modules", {})
        self._keys_of = cache(self._keys)

    def knows(self, name: str) -> bool:
        """Whether the distribution's modules are known, and not just guessed from its name."""
        return name in self._modules or name in self._needs

    def distribution_for(self, module: str) -> str | None:
        """Return the distribution that is known to have a module, if it is named otherwise."""
        known = (name for name in self._modules if self.installs([name], module))
        return module[:-1] if module.endswith(":") else next(known, None)

    def along_with(self, names: Iterable[str], home: Distribution) -> frozenset[str]:
        """Return these distributions, and all that installing them brings."""
        locked: dict[str, list[str]] = {}
        in_force = [entry for folder, entry in self._locked if is_within(home.folder, folder)]
        for entry in (*in_force, *(e for f in home.requirements_files for e in f.facts(Locked))):
            locked.setdefault(entry.name, []).extend(entry.needs)

        def needs(name: str) -> list[str]:
            known = self._needs.get(_BUILD_SUFFIX.sub("", name), []) if name else []
            extras = [f"{name}[{extra}]" for extra in home.extras_asked.get(name, ())]
            return [*(locked.get(name) or known), *extras]

        return frozenset(reachable(["", *names], needs) - {""})

    def is_needed_by_others(self, name: str, names: set[str], home: Distribution) -> bool:
        others = names - {name, normalized(home.name or "")}
        return name in self.along_with(others, home) - self.along_with([], home)

    def installs(self, names: Iterable[str], module: str) -> bool:
        """`module` is a dotted name, which may go on past the modules."""
        return not self._keys_of(frozenset(names)).isdisjoint(_keys_of_module(module))

    def _keys(self, names: frozenset[str]) -> set[str]:
        """Return the known modules, each with a final dot, and the spellings of the names."""
        plain = [name if name in self._modules else _BUILD_SUFFIX.sub("", name) for name in names]
        keys = {f"{module}." for name in plain for module in self._modules.get(name, ())}
        return keys.union((f"{name}:" for name in names), *map(spellings, plain))

    def _read_member(self, member: Distribution) -> None:
        self._needs[normalized(member.name or "")] = [r.name for _, r in member.at_run_time]
        if names := [name for found in member.packagings for name in found.import_names]:
            self._modules[normalized(member.name or "")] = names

    def _read_environment(self, folder: str) -> None:
        from importlib import metadata

        from lintwell.packs.python.readers.packaging.requirements import name_in

        root = self._project.root / folder
        sites = [*root.glob("lib/python*/site-packages"), *root.glob("Lib/site-packages")]
        installed = list(metadata.distributions(path=list(map(str, sites or [root]))))
        if not installed:
            raise ConfigError(f"dependencies: environment: nothing is installed in {folder}")
        for found in installed:
            name, declared = name_in(found.name), found.metadata.get_all("Import-Name")
            self._modules[name] = declared or _modules_among(map(str, found.files or ()))
            always = (text for text in found.requires or () if "extra ==" not in text)
            self._needs[name] = list(map(name_in, always))

    @cached_property
    def _locked(self) -> list[tuple[str, Locked]]:
        paths = (p for p in self._project.source.paths() if "lock" in p and LOCK_FILE.search(p))
        files = filter(None, (self._project.read_as(path, "lock") for path in paths))
        return [(folder_of(file.path), entry) for file in files for entry in file.facts(Locked)]


@cache
def _keys_of_module(module: str) -> set[str]:
    if module.endswith(":"):
        return {f"{normalized(module[:-1])}:"}
    prefixes = list(dotted_prefixes(module))
    joined = {re.sub(r"[._]", "", prefix).lower() for prefix in prefixes}
    unversioned = {re.sub(r"v\d\w*$", "", path) for path in joined}  # As in `pubsub_v1`.
    return joined | unversioned | {f"{prefix}." for prefix in prefixes}


def _modules_among(files: Iterable[str]) -> list[str]:
    """Return what an installed distribution's files can be imported as, to three levels."""
    paths = (re.sub(r"(?:/__init__)?\..*", "", file) for file in filter(_CODE.search, files))
    return sorted({".".join(path.split("/")[:3]) for path in paths if path})


def spellings(name: str) -> Iterator[str]:
    """Yield the ordinary names of a distribution's module, without any separators."""
    for start in (name, _PREFIX.sub("", name)):
        for whole in (start, _SUFFIX.sub("", start)):
            yield whole.replace("-", "")
