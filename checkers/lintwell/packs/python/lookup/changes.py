"""Which files a change can affect through the names that they look up in other modules."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.graph.cycles import reachable
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import (
    Deprecation,
    DottedString,
    Global,
    Import,
    ImportTimeCall,
    UsedName,
)
from lintwell.packs.python.lookup import facts
from lintwell.packs.python.lookup.discovery import is_configuration
from lintwell.packs.python.lookup.libraries import Libraries
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.lookup.unseen import UnseenModules, may_supply_modules
from lintwell.packs.python.module_diff import ModuleDiff
from lintwell.packs.python.modules import Module, Modules

_Known: TypeAlias = set[tuple[str, object]]
"""Names, each paired with something that is known of it."""

_FACTS_THAT_ASK = (
    *(Import, UsedName, ImportTimeCall, DottedString),
    *(facts.AttributeRead, facts.UnboundRead),
)


def via_names(diff: ProjectDiff) -> Affected:
    """Return the files that mention a name whose meaning the change may have altered."""
    if _alters_any_name(diff):
        return None
    before, after, changed = diff.before, diff.after, diff.view(ModuleDiff)
    names: set[str] = set()
    paths: set[str] = set()
    for old, new in changed.edits:
        own = _names_that_differ(_top_level(old, before), _top_level(new, after))
        if passed_on := _passed_on(own, new, after):
            names |= passed_on
            paths |= _reaching_by_stars(new, after)
        paths |= _asking_directly(own - passed_on, new, after)
    for new in changed.added:
        names.update(_new_parts(new, before))
        if new in after.view(_star_importers):
            names |= _names_that_differ(set(), _top_level(new, after))
            paths |= _reaching_by_stars(new, after)
    words = _names_that_differ(_side_names(changed.old, before), _side_names(changed.new, after))
    paths |= _mentioning(_with_aliases(names, after) | words, after)
    return paths.union(filter(is_configuration, after.files))


def via_classes(diff: ProjectDiff) -> Affected:
    """Return the files that mention an attribute which a class gained or lost."""
    names: set[str] = set()
    for old, new in diff.view(ModuleDiff).edits:
        kept = (
            diff.before.view(Namespaces).of(old).names.keys()
            & diff.after.view(Namespaces).of(new).names
        )
        if kept & _names_that_differ(_bases(old), _bases(new)):
            return None
        names |= _names_that_differ(_attributes(old), _attributes(new))
    return {module.path for module in _modules_mentioning(names, DottedString, diff.after)}


def via_libraries(diff: ProjectDiff) -> Affected:
    """Return the files whose imports may have been supplied by something that the change took."""
    before, after = diff.before, diff.after
    if not diff.changed.isdisjoint(after.manifests):
        old, new = before.view(UnseenModules), after.view(UnseenModules)
        if old.said_by_manifests != new.said_by_manifests:
            return None
    if before.view(Libraries).names != after.view(Libraries).names:
        return None
    paths = after.tree.existing_paths
    if any(before.text_of(p) != after.text_of(p) for p in paths if p.endswith(".gitignore")):
        return None
    deleted = set(before.tree.existing_paths).difference(paths)
    if not deleted:
        return set()
    if any(path.endswith(".gitignore") or may_supply_modules(path) for path in deleted):
        return None
    gone = deleted | (before.tree.folders - after.tree.folders)
    return _mentioning({name_of(path).partition(".")[0] for path in gone}, after)


def _alters_any_name(diff: ProjectDiff) -> bool:
    """Whether a module's star imports changed, or something else that no single name shows."""
    changed = diff.view(ModuleDiff)
    for old, new in changed.edits:
        old_namespace = diff.before.view(Namespaces).of(old)
        new_namespace = diff.after.view(Namespaces).of(new)
        if _without_names(old_namespace) != _without_names(new_namespace):
            return True
    return changed.differs_in(_effects_on_others) or changed.edits_differ_in(_wildcards)


def _names_that_differ(old: _Known, new: _Known) -> set[str]:
    return {name for name, _ in old ^ new}


def _without_names(namespace: facts.Namespace) -> object:
    exported = None if namespace.exported is None else ()
    return namespace._replace(names={}, versions={}, absent={}, exported=exported)


def _bases(module: Module) -> _Known:
    return {(body.name, repr(body.bases)) for body in module.facts(facts.ClassBody)}


def _effects_on_others(module: Module) -> object:
    writes = [write for write in module.facts(facts.AttributeWrite) if write.attribute == "*"]
    return [
        *writes,
        *module.facts(facts.RegisteredModule),
        *filter(None, [module.summary.edits_path]),
    ]


def _wildcards(module: Module) -> object:
    stars = [(s.module, s.timing, s.versions) for s in module.imports if "*" in s.names]
    return stars, any(binding.name == "*" for binding in module.facts(Global))


def _top_level(module: Module, project: Project) -> _Known:
    """Return each of the module's top-level names, with all that other modules can learn of it."""
    namespace = project.view(Namespaces).of(module)
    known: _Known = {*namespace.absent.items(), *namespace.versions.items()}
    known.update((name, repr(origin)) for name, origin in namespace.names.items())
    known.update((name, "in __all__") for name in namespace.exported or ())
    known.update((binding.name, binding) for binding in module.facts(Global))
    known.update((marked.name.partition(".")[0], marked) for marked in module.facts(Deprecation))
    return known


def _passed_on(names: set[str], module: Module, project: Project) -> set[str]:
    """Return those of a module's names that a file can get without naming the module."""
    if not names or module.is_package or module in project.view(_star_importers):
        return names
    passed: set[str] = set()
    module_names = _names_of(module, project)
    for importer in _modules_mentioning(module_names, Global, project):
        for binding in importer.facts(Global):
            parts = _bound_to(binding)
            if not module_names.isdisjoint(parts):
                passed.update(names.intersection(parts))
    return passed


def _asking_directly(names: set[str], module: Module, project: Project) -> set[str]:
    """Return the files that mention both the module and one of these names."""
    if not names:
        return set()
    return _mentioning(names, project, among=_mentioning(_names_of(module, project), project))


def _names_of(module: Module, project: Project) -> set[str]:
    return project.view(_module_aliases)(module.location[-1])


def _module_aliases(project: Project) -> Callable[[str], set[str]]:
    return cache(lambda name: _with_aliases({name}, project, are_modules=True))


def _attributes(module: Module) -> _Known:
    bodies = module.facts(facts.ClassBody)
    return {(attribute, body.name) for body in bodies for attribute in body.attributes}


def _side_names(modules: Sequence[Module], project: Project) -> _Known:
    """Return the attributes that modules set elsewhere, and the libraries with familiar names."""
    known: _Known = set()
    for module in modules:
        writes = module.facts(facts.AttributeWrite)
        known.update((write.attribute, (module.path, write.owner)) for write in writes)
        known.update(_lookalikes(module, project))
    return known


def _new_parts(module: Module, before: Project) -> Iterator[str]:
    """Yield the name of an added module, and those of the folders that came with it."""
    location = module.location
    while location and not before.view(Modules).layout.exists(location):
        yield location[-1]
        location = location[:-1]


def _lookalikes(module: Module, project: Project) -> _Known:
    """Return the libraries that it imports and that are named like something in the project."""
    layout = project.view(Modules).layout
    found: _Known = set()
    for statement in module.imports:
        top = statement.module.partition(".")[0]
        is_alike = top in layout.path_parts and top not in standard.modules()
        if is_alike and layout.locate(module.location, top) is None:
            found.add((top, repr((module.path, statement.module, statement.names))))
    return found


def _with_aliases(names: set[str], project: Project, *, are_modules: bool = False) -> set[str]:
    """Add the names that any module binds to one of these, as `from a import b as c` does.

    Unless they `are_modules` that have not changed, add the names bound to their attributes too.
    """
    found, newest = set(names), names
    while newest:
        aliases = set()
        for module in _modules_mentioning(newest, Global, project):
            for binding in module.facts(Global):
                parts = _bound_to(binding)
                if parts[-1] in newest or not (are_modules or newest.isdisjoint(parts)):
                    aliases.add(binding.name)
        newest = aliases - found
        found |= newest
    return found


def _bound_to(binding: Global) -> list[str]:
    """Return the parts of the dotted name that a global is imported from or assigned."""
    return (binding.origin or binding.alias_of or "").split(".")


def _mentioning(names: set[str], project: Project, among: Affected = None) -> set[str]:
    """Return the paths of the modules that may ask for one of these names."""
    return {
        m.path for kind in _FACTS_THAT_ASK for m in _modules_mentioning(names, kind, project, among)
    }


def _modules_mentioning(
    names: set[str], fact_type: type, project: Project, among: Affected = None
) -> Iterator[Module]:
    if not names:
        return
    words = [json.dumps(name).strip('"') for name in names]
    holds_one = re.compile(rf"""[".:](?:{"|".join(map(re.escape, words))})[".:]""").search
    for module, text in project.view(_encoded_facts)(fact_type):
        if among is not None and module.path not in among:
            continue
        if any(word in text for word in words) and holds_one(text):
            yield module


def _encoded_facts(project: Project) -> Callable[[type], list[tuple[Module, str]]]:
    return cache(lambda fact_type: list(project.view(Modules).encoded_facts(fact_type)))


def _reaching_by_stars(module: Module, project: Project) -> set[str]:
    """Return the modules whose star imports lead to this one, and so may ask it for any name."""
    star_importers = project.view(_star_importers)
    return {other.path for other in reachable([module], lambda m: star_importers.get(m, ()))}


def _star_importers(project: Project) -> dict[Module | None, list[Module]]:
    importers: dict[Module | None, list[Module]] = {}
    for module, text in project.view(_encoded_facts)(Import):
        for starred in project.view(Namespaces).starred_by(module) if '"*"' in text else ():
            importers.setdefault(starred, []).append(module)
    return importers
