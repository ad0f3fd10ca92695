"""Which files a change can leave with unused code, found by following the uses that it altered."""

from collections.abc import Iterator

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import OWN_MODULE, Global
from lintwell.packs.python.module_diff import ModuleDiff
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage import facts
from lintwell.packs.python.usage.altered import AlteredUses
from lintwell.packs.python.usage.distributions import Distributions
from lintwell.packs.python.usage.loading import Loading
from lintwell.packs.python.usage.orphans import Orphans
from lintwell.packs.python.usage.reach import Reach, reach_without_tests
from lintwell.packs.python.usage.references import STAR, Member, References
from lintwell.packs.python.usage.registration import Registrations
from lintwell.packs.python.usage.search import WordSearch


def via_uses(diff: ProjectDiff) -> Affected:
    """Return the modules whose names are used in another way, and all that only those lead to."""
    if diff.view(_may_alter_any_use):
        return None
    project, altered = diff.after, diff.view(AlteredUses)
    modules = altered.modules | _declaring(altered.words, project)
    modules = {m for m in modules if not project.view(Loading).is_outside_product(m)}
    suspects = set(altered.members)
    for module in modules:
        names = [*project.view(Registrations).declarations_in(module)]
        names += project.view(References).own_uses_in(module).users
        suspects.update(Member(module, name) for name in names)
    members = project.configuration.members.values()
    without_tests = any(settings.options["dead-code"]["test-only"] for settings in members)
    reach = project.view(reach_without_tests if without_tests else Reach)

    def used_if_dead(member: Member) -> Iterator[Member]:
        if not reach.includes(member):
            yield from _used_by(member, project)

    dead = (member for member in reachable(suspects, used_if_dead) if not reach.includes(member))
    return {module.path for module in modules} | {member.module.path for member in dead}


def via_importers(diff: ProjectDiff) -> Affected:
    """Return the modules that are imported or named in another way, and their peers."""
    if diff.view(_may_alter_any_use):
        return None
    altered, orphans = diff.view(AlteredUses), diff.after.view(Orphans)
    modules = altered.modules.union(diff.view(ModuleDiff).new)
    for word in altered.words:
        modules.update(diff.after.view(References).modules_by_last_name.get(word, ()))
    candidates = [module for module in modules if not orphans.is_root(module)]
    return {peer.path for module in candidates for peer in (module, *orphans.peers_of(module))}


def _may_alter_any_use(diff: ProjectDiff) -> bool:
    """Whether it changed what kind of project this is, or code that reaches what it never names."""
    changed = diff.view(ModuleDiff)
    if changed.differs_in(_reflection):
        return True
    for old, new in changed.edits:
        before, after = _traits(old), _traits(new)
        if any(before[name] != after[name] for name in before.keys() & after.keys()):
            return True
    old_types, new_types = diff.before.view(Distributions), diff.after.view(Distributions)
    folders = {"", *diff.after.configuration.members}
    return any(old_types.is_application(f) != new_types.is_application(f) for f in folders)


def _reflection(module: Module) -> object:
    stars = [statement.module for statement in module.imports if STAR in statement.names]
    kinds = (facts.ComputedLookup, facts.ComputedImport, facts.SubclassSearch)
    return [*stars, *(fact for kind in kinds for fact in module.facts(kind))]


def _traits(module: Module) -> dict[str, object]:
    """Return what each top-level name is to a class that derives from it or that it decorates."""
    traits: dict[str, object] = {binding.name: binding.origin for binding in module.facts(Global)}
    for declaration in module.facts(facts.Declaration):
        if not declaration.owner:
            traits[declaration.name] = traits.get(declaration.name), declaration._replace(line=0)
    return traits


def _declaring(words: set[str], project: Project) -> set[Module]:
    """Return the modules that may declare one of these names, even if it is mangled."""
    if not words:
        return set()
    rows = project.view(Modules).encoded_facts(facts.Declaration)
    search = WordSearch(row for row in rows if not row[0].is_in_test_folder)
    unmangled = {"__" + word.partition("__")[2] for word in words if "__" in word.strip("_")}
    modules = set()
    for word in words | unmangled:
        for module in search.files_with(word):
            if any(found.name == word for found in module.facts(facts.Declaration)):
                modules.add(module)
    return modules


def _used_by(member: Member, project: Project) -> Iterator[Member]:
    references = project.view(References)
    for name, users in references.own_uses_in(member.module).users.items():
        if member.name in users:
            yield from references.members_in(member.module, OWN_MODULE + name)
    for name, users in references.imported_uses_in(member.module).users.items():
        if member.name in users:
            yield from references.members_in(member.module, name)
