"""Which files a change can affect, so that only those are checked again.

A rule lists in `depends-on` the aspects of the project that it reads, such as its imports. Each
function in `ASPECTS` returns the paths to check again, or None if any file may be affected.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.project.paths import folder_of, folders_above
from lintwell.core.project.project import Project
from lintwell.packs.python.contracts.presence import has_contracts
from lintwell.packs.python.copies import CopyFinder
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
from lintwell.packs.python.lookup.changes import affected_via_libraries, affected_via_lookups
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.steps import BindStrings, Program, Raise, flatten


class EditedModules:
    def __init__(self, diff: ProjectDiff) -> None:
        self._diff = diff
        self.pairs: list[tuple[Module, Module]] = []
        """The old and the new version of each module that was edited."""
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


def _affected_via_package(diff: ProjectDiff) -> Affected:
    """Return the files that may report the size of a package around a changed file."""
    files = diff.after.files
    outer_folders = {folder for path in diff.changed for folder in folders_above(path)}
    affected: set[str] = set()
    for path in files:
        folder = folder_of(path)
        if folder in outer_folders:
            affected.add(path)
        elif folder_of(folder) in outer_folders:
            init = f"{folder}/__init__.py"
            if path == init or init not in files:
                affected.add(path)
    return affected


def _affected_via_copies(diff: ProjectDiff) -> Affected:
    affected: set[str] = set()
    for old, new in diff.view(EditedModules).pairs:
        for project, module in ((diff.before, old), (diff.after, new)):
            finder = project.view(CopyFinder)
            for copy in finder.copies_in(module):
                affected.update(twin.module.path for twin in finder.group_of(copy))
    return affected


def _affected_via_neighbours(diff: ProjectDiff) -> Affected:
    """Return the modules whose imports changed, and the modules that those import."""
    edited = diff.view(EditedModules)
    return None if edited.differ_in(_signs_of_script_or_test) else edited.graph_diff.neighbours()


def _affected_via_imports(diff: ProjectDiff) -> Affected:
    if diff.view(EditedModules).graph_diff.changed_paths:
        return None
    return diff.view(_affected_via_neighbours)


def _affected_via_contracts(diff: ProjectDiff) -> Affected:
    """A changed import matters only if the project declares layers or forbidden imports."""
    return diff.view(_affected_via_imports) if diff.after.view(has_contracts) else set()


def _affected_via_names(diff: ProjectDiff) -> Affected:
    """A changed top-level name affects every file, unless no other module uses it."""
    edited = diff.view(EditedModules)
    for old, new in edited.pairs:
        names = {binding.name for binding in set(old.facts(Global)) ^ set(new.facts(Global))}
        if names and _may_be_used_elsewhere(names, new, diff.after):
            return None
    return None if edited.differ_in(lambda m: (m.facts(Deprecation), _star_imports(m))) else set()


def _affected_via_variables(diff: ProjectDiff) -> Affected:
    edited = diff.view(EditedModules)
    if edited.differ_in(lambda m: [(read.name, read.default) for read in m.facts(VariableRead)]):
        return None
    return set()


def _affected_via_loading(diff: ProjectDiff) -> Affected:
    """A change that could cause or fix an import crash affects every file."""
    edited = diff.view(EditedModules)
    before, after = diff.before.view(CrashPrefilter), diff.after.view(CrashPrefilter)
    if any(before.can_crash(old) or after.can_crash(new) for old, new in edited.pairs):
        return None
    if any(_exports_every_name(new, diff.after) for _, new in edited.pairs):
        return None
    return None if edited.differ_in(_effects_on_other_imports) else set()


ASPECTS: dict[str, Callable[[ProjectDiff], Affected]] = {
    "contracts": _affected_via_contracts,
    "copies": _affected_via_copies,
    "cycles": lambda diff: diff.view(EditedModules).graph_diff.cycle_members(),
    "imports": _affected_via_imports,
    "libraries": affected_via_libraries,
    "loading": _affected_via_loading,
    "lookups": lambda diff: affected_via_lookups(diff, diff.view(EditedModules).pairs),
    "names": _affected_via_names,
    "neighbours": _affected_via_neighbours,
    "package": _affected_via_package,
    "package-cycles": lambda diff: diff.view(EditedModules).graph_diff.package_cycle_importers(),
    "variables": _affected_via_variables,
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
    short_name = module.location[-1]
    return any(_refers_to(fact, short_name, names) for fact in _possible_uses(module, project))


def _possible_uses(module: Module, project: Project) -> Iterator[tuple[Any, ...]]:
    """Yield the globals, references and calls of the other modules that may name this one."""
    short_name = module.location[-1]
    for fact_type in (Global, Reference, ImportTimeCall):
        for file, text in project.view(Modules).encoded_facts(fact_type):
            # JSON escapes a name that is not ASCII, so the text cannot rule that one out.
            if file is not module and (short_name in text or not short_name.isascii()):
                yield from file.facts(fact_type)


def _refers_to(fact: tuple[Any, ...], module_name: str, names: set[str]) -> bool:
    """Whether a global, reference or call uses one of the module's `names`, or aliases it."""
    if isinstance(fact, Global):
        parts = (fact.origin or "").split(".")
        if parts[-1] == module_name and fact.name != module_name:
            return True
    else:
        parts = fact[0].split(".")  # The first field is the dotted name.
    return any(owner == module_name and name in names for owner, name in pairwise(parts))


def _star_imports(module: Module) -> object:
    return [(s.module, s.timing, s.versions) for s in module.imports if "*" in s.names]


def _signs_of_script_or_test(module: Module) -> object:
    summary = module.summary
    return summary.has_shebang, summary.has_main_guard, summary.defines_tests


def _effects_on_other_imports(module: Module) -> object:
    """Return a module's `__all__`, raises and Django set-up, which matter even off any cycle."""
    programs = [program.decoded() for program in module.facts(Program)]
    steps = flatten([step for program in programs for step in program.body])
    exports_and_raises = [step[1:] for step in steps if isinstance(step, BindStrings | Raise)]
    return exports_and_raises, [
        (p.django_settings, p.autodiscovers, list(p.ready)) for p in programs
    ]
