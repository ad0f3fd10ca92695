import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distributions, normalized
from lintwell.packs.consistency.dependencies.file_names import is_sample
from lintwell.packs.consistency.dependencies.readers import Mentioned
from lintwell.packs.consistency.dependencies.supply import Supplies, Supply
from lintwell.packs.python.facts import DottedString
from lintwell.packs.python.modules import Modules
from lintwell.packs.python.packaging import GeneratedList, Requirement

_CONFIGURES = re.compile(r"^(?:[^/]+/){0,3}[^/]+\.(?:ya?ml|toml|ini|cfg)$")
_RUNS = re.compile(
    r"(?:Procfile|Makefile|[jJ]ustfile|\.sh|\.ipynb|\.service)$|ockerfile|^(?:[^/]+/){0,3}[^/]+\.ya?ml$"
)
_PINS_OF_A_FREEZE = 3


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(Requirement) or file.has(GeneratedList) or is_sample(file.path):
        return
    project, ignored = context.project, set(map(normalized, context.options["ignore"]))
    for supply in project.view(Supplies).by_home.values():
        own = [r for found, r in supply.home.at_run_time if found.path == file.path]
        for idle in _idle(own, supply) if own and _can_be_judged(supply, project) else ():
            if idle.name not in ignored and not _is_used_elsewhere(idle.name, supply, project):
                message = f"`{idle.name}` is declared, but nothing imports, runs or configures it"
                yield Hit(message, idle.line, symbol=idle.name)


def _can_be_judged(supply: Supply, project: Project) -> bool:
    """Without code of its own, a distribution is there to install the others."""
    modules = project.view(Distributions).modules[supply.home]
    has_code = any(m.role == "source" and not m.is_support_code for m in modules)
    return supply.home.is_measured and has_code and all(m.is_read for m in modules)


def _idle(requirements: list[Requirement], supply: Supply) -> list[Requirement]:
    """A marker or a source shows that a line is there on purpose, and so does a need for it."""
    index, names = supply.index, supply.home.always_installed
    idle = [r for r in requirements if not (index.is_tool(r.name) or supply.is_imported(r.name))]
    # What `pip freeze` wrote has the usual indirect requirements, each at one version.
    indirect = [r for r in idle if r.specifier.startswith("==") and r.name in index.often_brought]
    if len(indirect) > _PINS_OF_A_FREEZE:
        return []
    pins = [r for r in idle if index.is_needed_by_others(r.name, names, supply.home)]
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
    return supply.is_imported(name, project.view(_names_run_or_configured))


def _names_run_or_configured(project: Project) -> set[str]:
    """Return the dotted strings in code and settings, the tools set up, and the programs run."""
    settings = (project.read_as(p, "configuration") for p in project.paths if _CONFIGURES.match(p))
    scripts = (project.read_as(p, "mentions") for p in project.paths if _RUNS.search(p))
    files = [*project.view(Modules).all, *filter(None, settings)]
    names = {string.text.partition(":")[0] for file in files for string in file.facts(DottedString)}
    names.update(name for home in project.view(Distributions).all.values() for name in home.tools)
    return names.union(
        *(found.names for f in filter(None, scripts) for found in f.facts(Mentioned))
    )
