"""Which files a change can affect, so that only those are checked again.

Each function belongs to an aspect that the pack declares. It returns the paths to check besides the
changed ones, or None for all. None of them is asked if the change deleted a module.
"""

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.graph.cycles import reachable
from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.project.paths import folder_of, folders_above
from lintwell.core.project.project import Project
from lintwell.packs.python.contracts.presence import has_contracts
from lintwell.packs.python.copies import modules_with_any
from lintwell.packs.python.crash.prefilter import CrashPrefilter
from lintwell.packs.python.facts import (
    DottedString,
    Fallback,
    Fingerprint,
    Function,
    Load,
    NewFeature,
    VariableRead,
)
from lintwell.packs.python.graph_diff import ImportGraphDiff
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.lookup.samples import may_be_sample
from lintwell.packs.python.module_diff import ModuleDiff
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.steps import BindStrings, Program, Raise, flatten


def via_package(diff: ProjectDiff) -> Affected:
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


def via_copies(diff: ProjectDiff) -> Affected:
    """Return the modules that share a run of statements with a changed one, or used to.

    All copies in a group have the same runs, so these include the twins of twins.
    """
    changed = diff.view(ModuleDiff)
    sources = [module for module in (*changed.old, *changed.new) if module.role == "source"]
    keys = {run.key for module in sources for run in module.facts(Fingerprint)}
    return {module.path for module in modules_with_any(keys, diff.after)}


def via_cycles(diff: ProjectDiff) -> Affected:
    return diff.view(ImportGraphDiff).cycle_members()


def via_package_cycles(diff: ProjectDiff) -> Affected:
    return diff.view(ImportGraphDiff).package_cycle_importers()


def via_neighbours(diff: ProjectDiff) -> Affected:
    """Return the modules whose imports changed, and those that are now used in another way."""
    changed = diff.view(ModuleDiff)
    if changed.edits_differ_in(_signs_of_script_or_test):
        return None
    paths = diff.view(ImportGraphDiff).neighbours() | _named_or_no_longer_named(diff)
    for project, modules in ((diff.before, changed.old), (diff.after, changed.new)):
        imports = project.view(ModuleImports)
        for module in modules:
            if module.has(Fallback):  # It can decide which Pythons run an import.
                paths.update(edge.imported.path for edge in imports.edges_out_of(module))
    return paths | _samples_behind(paths, diff.after)


def via_imports(diff: ProjectDiff) -> Affected:
    return None if diff.view(ImportGraphDiff).changed_paths else diff.view(via_neighbours)


def via_contracts(diff: ProjectDiff) -> Affected:
    """A changed import matters only if the project declares layers or forbidden imports."""
    return diff.view(via_imports) if diff.after.view(has_contracts) else set()


def via_variables(diff: ProjectDiff) -> Affected:
    return None if diff.view(ModuleDiff).differs_in(_variable_defaults) else set()


def via_features(diff: ProjectDiff) -> Affected:
    """Return the files that import a new standard module, or use a namesake of a lost method."""
    words = ['"module"']
    for old, new in diff.view(ModuleDiff).edits:
        lost = {f.name for f in old.facts(Function)} - {f.name for f in new.facts(Function)}
        words += [f'.{name.rpartition(".")[2]}"' for name in lost]
    rows = diff.after.view(Modules).encoded_facts(NewFeature)
    return {module.path for module, text in rows if any(word in text for word in words)}


def via_loading(diff: ProjectDiff) -> Affected:
    """A change that could cause or fix an import crash affects every file."""
    changed = diff.view(ModuleDiff)
    before, after = diff.before.view(CachedImportGraph), diff.after.view(CachedImportGraph)
    if before.steps_digest(changed.old) == after.steps_digest(changed.new):
        return set()  # At most, steps moved to other lines.
    if any(map(diff.before.view(CrashPrefilter).can_crash, changed.old)):
        return None
    if changed.differs_in(_effects_on_other_imports):
        return None
    if any(_exports_every_name(module, diff.after) for module in changed.new):
        return None
    modules = changed.new + _loaded_in_another_order(changed, diff)
    return None if any(map(diff.after.view(CrashPrefilter).can_crash, modules)) else set()


def _loaded_in_another_order(changed: ModuleDiff, diff: ProjectDiff) -> list[Module]:
    """Return all that the changed imports lead to, since they may enter a cycle at a new place."""
    before, after = diff.before.view(CachedImportGraph), diff.after.view(CachedImportGraph)
    starts = list(changed.added)
    for old, new in changed.edits:
        old_loads, new_loads = old.facts(Load), new.facts(Load)
        if [load for load in new_loads if load in old_loads] != old_loads:
            starts.append(new)  # An import went or moved, so the later ones may now come first.
        elif old_loads != new_loads:
            known = {module.path for module in before.directly_loaded_by(old)}
            starts += [m for m in after.directly_loaded_by(new) if m.path not in known]
    return after.loaded_by(starts)


def _named_or_no_longer_named(diff: ProjectDiff) -> set[str]:
    """Return the possible samples that a string in a changed module names, or used to name."""
    changed = diff.view(ModuleDiff)
    old, new = (
        {string.text.partition(":")[0] for m in modules for string in m.facts(DottedString)}
        for modules in (changed.old, changed.new)
    )
    names = {prefix for text in old ^ new for prefix in dotted_prefixes(text)}
    modules = diff.after.view(Modules).all if names else []
    return {module.path for module in modules if module.name in names and may_be_sample(module)}


def _samples_behind(paths: set[str], project: Project) -> set[str]:
    """A module is a sample only if its importers are, so it depends on all that leads to it."""
    imports = project.view(ModuleImports)

    def imported_by_sample(module: Module) -> list[Module]:
        edges = imports.edges_out_of(module) if may_be_sample(module) else ()
        return [edge.imported for edge in edges]

    modules = [module for module in map(project.code.get, paths) if isinstance(module, Module)]
    return {module.path for module in reachable(modules, imported_by_sample)}


def _exports_every_name(module: Module, project: Project) -> bool:
    """Whether the module is a package, or another module imports it with a star."""
    if module.is_package:
        return True
    for loader in project.view(CachedImportGraph).loaders_of(module):
        for load in loader.facts(Load):
            if "*" in load.names and load.module.rpartition(".")[2] == module.location[-1]:
                return True
    return False


def _variable_defaults(module: Module) -> object:
    return [(read.name, read.default) for read in module.facts(VariableRead)]


def _signs_of_script_or_test(module: Module) -> object:
    summary = module.summary
    return summary.has_shebang, summary.has_main_guard, summary.defines_tests


def _effects_on_other_imports(module: Module) -> object:
    """Return a module's `__all__`, raises and Django set-up, which matter even off any cycle."""
    effects: list[object] = []
    for program in map(Program.decoded, module.facts(Program)):
        steps = flatten(program.body)
        effects += [step[1:] for step in steps if isinstance(step, BindStrings | Raise)]
        effects += filter(None, [program.django_settings, *program.autodiscovers, *program.ready])
    return effects
