"""Which files a change can affect through the names that they look up in other modules."""

import json
import re
from collections.abc import Iterable

from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import DottedString, Import
from lintwell.packs.python.lookup import facts
from lintwell.packs.python.lookup.discovery import is_configuration
from lintwell.packs.python.lookup.libraries import is_requirements_file
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules

_FACTS_THAT_ASK = (Import, facts.AttributeRead, facts.UnboundRead, DottedString)


def affected_via_lookups(diff: ProjectDiff, edited: Iterable[tuple[Module, Module]]) -> Affected:
    """Return the files that mention a name which an edited module gained or lost."""
    if diff.view(affected_via_libraries) is None:
        return None
    names: set[str] = set()
    starring: set[str] = set()
    for old, new in edited:
        before, after = _offers(old, diff.before), _offers(new, diff.after)
        changed = {name for name, _ in before.items() ^ after.items()}
        # Through a name that now stands for another module, any attribute can come or go.
        if "*" in changed or any(before[name] != after[name] for name in before.keys() & after):
            return None
        if _lookalikes(old, diff.before) != _lookalikes(new, diff.after):
            return None
        names |= changed
        if any(map(_passes_through_stars, changed)):
            starring |= _reaching_by_stars(new, diff.after)
    if not names:
        return set()
    configuration = filter(is_configuration, diff.after.files)
    return _mentioning(names, diff.after).union(starring, configuration)


def affected_via_libraries(diff: ProjectDiff) -> Affected:
    """Return None (every file) if the files differ that tell which libraries there are."""
    paths = diff.after.tree.existing_paths
    if not diff.before.tree.existing_paths <= paths:
        return None
    telling = [p for p in paths if p.endswith(".gitignore") or is_requirements_file(p)]
    return None if any(diff.before.text_of(p) != diff.after.text_of(p) for p in telling) else set()


def _offers(module: Module, project: Project) -> dict[str, str]:
    """Return a text for each name that the module offers. `*` has what concerns every name."""
    namespace = project.view(Namespaces).of(module)
    exported, bodies = namespace.exported, module.facts(facts.ClassBody)
    writes = module.facts(facts.AttributeWrite)
    offers = {name: f"absent {why}" for name, why in namespace.absent.items()}
    for name, origin in namespace.names.items():
        offers[name] = repr((origin, namespace.versions.get(name)))
    for body in bodies:
        offers[body.name] = repr(body.bases)
        offers.update((f"{name} in {body.name}", "") for name in body.attributes)
    offers.update((f"{name} in __all__", "") for name in exported or ())
    offers.update((f"{write.attribute} on {write.owner}", "") for write in writes)
    whole = namespace._replace(names={}, versions={}, absent={}, exported=None)
    starred = [write for write in writes if write.attribute == "*"]
    registered, edits_path = module.facts(facts.RegisteredModule), module.summary.edits_path
    return offers | {"*": repr((whole, exported is None, starred, registered, edits_path))}


def _lookalikes(module: Module, project: Project) -> object:
    """Return the imports of libraries that are named like one of the project's modules."""
    layout = project.view(Modules).layout
    outside = [s for s in module.imports if layout.locate(module.location, s.module) is None]
    tops = {s.module.partition(".")[0] for s in outside} & project.view(_module_names)
    return [(s.module, s.names) for s in outside if s.module.partition(".")[0] in tops]


def _module_names(project: Project) -> set[str]:
    return {part for location in project.view(Modules).layout.files for part in location}


def _mentioning(keys: Iterable[str], project: Project) -> set[str]:
    """Return the modules whose facts hold one of these names."""
    words = {json.dumps(key.partition(" ")[0]).strip('"') for key in keys}
    holds_one = re.compile(rf"""[".:](?:{"|".join(map(re.escape, words))})[".:]""").search
    return {
        module.path
        for fact_type in _FACTS_THAT_ASK
        for module, text in project.view(Modules).encoded_facts(fact_type)
        if any(word in text for word in words) and holds_one(text)
    }


def _passes_through_stars(key: str) -> bool:
    """Whether a key of `_offers` is for anything but an attribute in a class."""
    return " in " not in key or key.endswith(" in __all__")


def _reaching_by_stars(module: Module, project: Project) -> set[str]:
    """Return the modules whose star imports lead to this one, and so may ask it for any name."""
    star_importers = project.view(_star_importers)
    return {other.path for other in reachable([module], lambda m: star_importers.get(m, ()))}


def _star_importers(project: Project) -> dict[Module | None, list[Module]]:
    importers: dict[Module | None, list[Module]] = {}
    for module, text in project.view(Modules).encoded_facts(Import):
        for starred in project.view(Namespaces).starred_by(module) if '"*"' in text else ():
            importers.setdefault(starred, []).append(module)
    return importers
