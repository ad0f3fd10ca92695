"""Which files a change can affect, for each aspect that a Python rule lists in `depends-on`.

Each function in `ASPECTS` returns the paths to check again, or None if any file may be affected.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.project.paths import folder_of, folders_above
from lintwell.core.project.project import Project
from lintwell.packs.python.contracts.presence import has_contracts
from lintwell.packs.python.copies import Copies
from lintwell.packs.python.crash.prefilter import CrashPrefilter
from lintwell.packs.python.facts import (
    Deprecation,
    Global,
    ImportTimeCall,
    Load,
    Reference,
    VariableRead,
)
from lintwell.packs.python.graph_diff import ImportGraphDiff
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.steps import BindStrings, Program, Raise, flatten


class EditedModules:
    def __init__(self, diff: ProjectDiff) -> None:
        self._diff = diff
        self.pairs: list[tuple[Module, Module]] = []
        """Each module that was edited, as it was before and as it is after."""
        for path in sorted(diff.changed):
            old, new = diff.before.code.get(path), diff.after.code.get(path)
            if isinstance(old, Module) and isinstance(new, Module):
                self.pairs.append((old, new))

    def differ_in(self, measure: Callable[[Module], object]) -> bool:
        return any(measure(old) != measure(new) for old, new in self.pairs)

    @cached_property
    def graph_diff(self) -> ImportGraphDiff:
        return ImportGraphDiff(self._diff.before, self._diff.after, self.pairs)


def changes_the_layout(diff: ProjectDiff) -> bool:
    """Whether a manifest changed, or a module came, went, or got another name or role."""
    edited = diff.view(EditedModules)
    changed_code = diff.changed.intersection([*diff.before.code, *diff.after.code])
    if len(changed_code) > len(edited.pairs) or edited.differ_in(lambda m: (m.role, m.is_read)):
        return True
    return diff.before.view(Modules).layout.signature != diff.after.view(Modules).layout.signature


def _package(diff: ProjectDiff) -> Affected:
    """Return the files that may report the size of a package around a changed file."""
    files = diff.after.files
    above = {folder for path in diff.changed for folder in folders_above(path)}
    affected: set[str] = set()
    for path in files:
        folder = folder_of(path)
        if folder in above:
            affected.add(path)
        elif folder_of(folder) in above:
            init = f"{folder}/__init__.py"
            if path == init or init not in files:
                affected.add(path)
    return affected


def _copies(diff: ProjectDiff) -> Affected:
    """Return the modules that duplicate code in an edited one."""
    affected: set[str] = set()
    for old, new in diff.view(EditedModules).pairs:
        for project, module in ((diff.before, old), (diff.after, new)):
            copies = project.view(Copies)
            for copy in copies.in_module(module):
                affected.update(twin.module.path for twin in copies.group(copy))
    return affected


def _neighbours(diff: ProjectDiff) -> Affected:
    """Return the modules whose imports changed, and the modules that those import."""
    edited = diff.view(EditedModules)
    return None if edited.differ_in(_signs_of_script_or_test) else edited.graph_diff.neighbours()


def _imports(diff: ProjectDiff) -> Affected:
    """If any import in the project changed, every file is affected."""
    return None if diff.view(EditedModules).graph_diff.modules else diff.view(_neighbours)


def _contracts(diff: ProjectDiff) -> Affected:
    """A changed import matters only if the project declares layers or forbidden imports."""
    return diff.view(_imports) if diff.after.view(has_contracts) else set()


def _names(diff: ProjectDiff) -> Affected:
    """A changed top-level name affects every file, unless no other module uses it."""
    edited = diff.view(EditedModules)
    for old, new in edited.pairs:
        names = {binding.name for binding in set(old.facts(Global)) ^ set(new.facts(Global))}
        if names and _may_be_used_elsewhere(names, new, diff.after):
            return None
    return None if edited.differ_in(lambda m: (m.facts(Deprecation), _star_imports(m))) else set()


def _variables(diff: ProjectDiff) -> Affected:
    """A change to the environment variables read, or to their defaults, affects every file."""
    edited = diff.view(EditedModules)
    if edited.differ_in(lambda m: [(read.name, read.default) for read in m.facts(VariableRead)]):
        return None
    return set()


def _loading(diff: ProjectDiff) -> Affected:
    """A change that could cause or fix an import crash affects every file."""
    edited = diff.view(EditedModules)
    before, after = diff.before.view(CrashPrefilter), diff.after.view(CrashPrefilter)
    if any(before.can_crash(old) or after.can_crash(new) for old, new in edited.pairs):
        return None
    if any(_exports_every_name(new, diff.after) for _, new in edited.pairs):
        return None
    return None if edited.differ_in(_effects_on_other_imports) else set()


ASPECTS: dict[str, Callable[[ProjectDiff], Affected]] = {
    "contracts": _contracts,
    "copies": _copies,
    "cycles": lambda diff: diff.view(EditedModules).graph_diff.cycle_members(),
    "imports": _imports,
    "loading": _loading,
    "names": _names,
    "neighbours": _neighbours,
    "package": _package,
    "package-cycles": lambda diff: diff.view(EditedModules).graph_diff.package_cycle_importers(),
    "stages": lambda diff: diff.view(EditedModules).graph_diff.stage_heads(),
    "variables": _variables,
}


def _exports_every_name(module: Module, project: Project) -> bool:
    """Whether the module is a package, or another module imports it with a star."""
    if module.is_package:
        return True
    for loader in project.view(CachedImportGraph).loaders_of(module):
        for load in loader.facts(Load):
            if "*" in load.names and load.module.rpartition(".")[2] == module.location[-1]:
                return True
    return False


def _may_be_used_elsewhere(names: set[str], module: Module, project: Project) -> bool:
    if "*" in names or _exports_every_name(module, project):
        return True
    last_part = module.location[-1]
    return any(_refers_to(fact, last_part, names) for fact in _possible_uses(module, project))


def _possible_uses(module: Module, project: Project) -> Iterator[tuple[Any, ...]]:
    """Yield the facts of the other modules in which this one's name could occur."""
    last_part = module.location[-1]
    for fact_type in (Global, Reference, ImportTimeCall):
        for file, text in project.view(Modules).encoded_facts(fact_type):
            # JSON escapes a name that is not ASCII, so the text cannot rule that one out.
            if file is not module and (last_part in text or not last_part.isascii()):
                yield from file.facts(fact_type)


def _refers_to(fact: tuple[Any, ...], module: str, names: set[str]) -> bool:
    """Whether a fact uses one of these names of the module, or gives the module an alias."""
    if isinstance(fact, Global):
        parts = (fact.origin or "").split(".")
        if parts[-1] == module and fact.name != module:
            return True
    else:
        parts = fact[0].split(".")
    return any(owner == module and name in names for owner, name in pairwise(parts))


def _star_imports(module: Module) -> object:
    return [(s.module, s.timing, s.versions) for s in module.imports if "*" in s.names]


def _signs_of_script_or_test(module: Module) -> object:
    summary = module.summary
    return summary.has_shebang, summary.has_main_guard, summary.defines_tests


def _effects_on_other_imports(module: Module) -> object:
    """Return a module's `__all__`, raises and Django set-up, which matter even off any cycle."""
    programs = [program.decoded() for program in module.facts(Program)]
    steps = flatten([step for program in programs for step in program.body])
    lists = [step[1:] for step in steps if isinstance(step, BindStrings | Raise)]
    return lists, [(p.django_settings, p.discovers, list(p.ready)) for p in programs]
