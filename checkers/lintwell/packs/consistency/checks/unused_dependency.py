import re
from collections.abc import Iterator
from itertools import chain

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.consistency.dependencies.file_names import DEV_LIST, is_sample
from lintwell.packs.consistency.dependencies.index import spellings
from lintwell.packs.consistency.dependencies.supply import Supplies, Supply
from lintwell.packs.consistency.facts import Mentioned
from lintwell.packs.python import standard
from lintwell.packs.python.facts import DottedString
from lintwell.packs.python.modules import Modules
from lintwell.packs.python.packaging import GeneratedList, Requirement, normalized

_CONFIGURES = re.compile(r"^(?:[^/]+/){0,3}[^/]+\.(?:ya?ml|toml|ini|cfg)$")
_RUNS = re.compile(
    r"(?:Procfile|Makefile|[jJ]ustfile|\.sh|\.service)$|ockerfile|^(?:[^/]+/){0,3}[^/]+\.ya?ml$"
)
_MAX_EXACT_PINS = 3
_MAX_PINS = 15


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement) or file.has(GeneratedList) or is_sample(file.path):
        return
    if DEV_LIST.fullmatch(name_of(file.path)):
        return
    project, ignored = context.project, set(map(normalized, context.options["ignore"]))
    for supply in project.view(Supplies).by_home.values():
        own = _always_installed_by(file, supply.home)
        if not own or not _can_be_judged(supply, project):
            continue
        for idle in _idle(own, supply):
            if idle.name not in ignored and not _is_used_elsewhere(idle.name, supply, project):
                yield Hit(_message(idle.name), idle.line, symbol=idle.name)


def _message(name: str) -> str:
    if name in standard.permanent_modules():
        return f"`{name}` is declared, but `import {name}` always gives the standard module"
    return f"`{name}` is declared, but nothing imports, runs or configures it"


def _always_installed_by(file: File, home: Distribution) -> list[Requirement]:
    """A list that pip-compile wrote stands for the one that it was compiled from."""
    compiled = {name_of(found.path) for found, _ in home.at_run_time if found.has(GeneratedList)}
    is_source = re.sub(r"\.in$", ".txt", name_of(file.path)) in compiled
    entries = home.listed if is_source else home.at_run_time
    return list(dict.fromkeys(r for found, r in entries if found.path == file.path))


def _can_be_judged(supply: Supply, project: Project) -> bool:
    """Without code of its own, a distribution is there to install the others."""
    modules = project.view(Distributions).modules[supply.home]
    has_code = any(m.role == "source" and not m.is_support_code for m in modules)
    return supply.home.is_measured and has_code and all(m.is_read for m in modules)


def _idle(requirements: list[Requirement], supply: Supply) -> list[Requirement]:
    """A marker or a source shows that a line is there on purpose, and so does a need for it."""
    index, names = supply.index, supply.home.always_installed
    idle = [r for r in requirements if not (index.is_tool(r.name) or supply.is_imported(r.name))]
    pins = [r for r in idle if index.is_needed_by_others(r.name, names, supply.home)]
    # A frozen list has the usual indirect requirements, each at one version, or very many.
    exact = [r for r in idle if r.specifier.startswith("==") and r.name in index.often_brought]
    if len(exact) > _MAX_EXACT_PINS or len(pins) > _MAX_PINS:
        return []
    plugins = tuple(f"{host}-" for host in names)  # They are named after what loads them.
    return [
        r for r in idle if not (r in pins or r.marker or r.has_source or r.name.startswith(plugins))
    ]


def _is_used_elsewhere(name: str, supply: Supply, project: Project) -> bool:
    """Only between two manifests is it clear whose code is whose."""
    for home, other in project.view(Supplies).by_home.items():
        has_its_own = name in home.available and home.manifests and supply.home.manifests
        is_imported = not has_its_own and supply.is_imported(name, other.imported)
        if is_imported or name == normalized(home.name or ""):
            return True
    is_configured = any(supply.index.installs([name], text) for text in project.view(_strings))
    return is_configured or not project.view(_programs).isdisjoint(spellings(name))


def _strings(project: Project) -> set[str]:
    """Return the dotted strings in code and settings."""
    settings = (project.read_as(p, "configuration") for p in project.paths if _CONFIGURES.match(p))
    files = [*project.view(Modules).all, *filter(None, settings)]
    return {string.text.partition(":")[0] for file in files for string in file.facts(DottedString)}


def _programs(project: Project) -> set[str]:
    """Return the tools that are set up, and what scripts run, without separators."""
    scripts = (project.read_as(p, "mentions") for p in project.paths if _RUNS.search(p))
    found = (
        mentioned.names for file in filter(None, scripts) for mentioned in file.facts(Mentioned)
    )
    names = chain(*found, *(home.tools for home in project.view(Distributions).all.values()))
    return {normalized(name.partition(".")[0]).replace("-", "") for name in names}
