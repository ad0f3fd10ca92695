"""What a change uses or mentions in one state, and not in the same way in the other."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from lintwell.core.engine.diff import ProjectDiff
from lintwell.core.graph.cycles import reachable
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.store import F
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.module_diff import ModuleDiff
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage import facts
from lintwell.packs.python.usage.mentions import other_files
from lintwell.packs.python.usage.references import Member, References
from lintwell.packs.python.usage.registration import Registrations


class AlteredUses:
    def __init__(self, diff: ProjectDiff) -> None:
        self._project = diff.after
        self._modules = diff.after.view(Modules)
        self._references = diff.after.view(References)
        self.members: set[Member] = set()
        self.modules: set[Module] = set()
        """The modules that are imported, passed on or named in another way."""
        self.words: set[str] = set()
        for new in diff.view(ModuleDiff).new:
            old = diff.before.code.get(new.path)
            self._add_uses(old, new)
            self._add_mentions(old, new)
            self._add_module_itself(old, new)
            for name, _ in _bases(old) ^ _bases(new):
                self._add_ancestors(new.path, name, diff.before)
                self._add_ancestors(new.path, name, diff.after)
            self._add_descendants(new, _plain_targets(old) ^ _plain_targets(new))
        for path, kind in _changed_other_files(diff).items():
            self._add_mentions(diff.before.read_as(path, kind), diff.after.read_as(path, kind))

    def _add_uses(self, old: File | None, new: Module) -> None:
        own_before, own_after = (_fact_or(facts.OwnUses({}), file) for file in (old, new))
        for name in _altered_keys(own_before.users, own_after.users):
            self.members.update(self._references.members_in(new, OWN_MODULE + name))
        before, after = (_fact_or(facts.ImportedUses({}), file) for file in (old, new))
        for name in _altered_keys(before.users, after.users):
            self.members.update(self._references.members_in(new, name))
        for name in before.users.keys() ^ after.users.keys():
            self.modules.update(self._references.modules_in(new, name))
        for name in set(before.passed).symmetric_difference(after.passed):
            if module := self._references.module_named(new, name):
                self.modules.update(self._modules.sources_below(module.location))

    def _add_mentions(self, old: File | None, new: File | None) -> None:
        before, after = (_fact_or(facts.Mentions(), file) for file in (old, new))
        self.words.update(set(before.words).symmetric_difference(after.words))
        self.words.update(set(before.members).symmetric_difference(after.members))
        last_parts = set()
        for name in set(before.dotted).symmetric_difference(after.dotted):
            for part in name.split("."):
                self.words.add(part)
                self.modules.update(self._references.modules_by_last_name.get(part, ()))
            last_parts.add(name.rpartition(".")[2])
        if not last_parts.isdisjoint(self._modules.layout.path_parts):
            inside = (m for m in self._modules.all if not last_parts.isdisjoint(m.folder))
            self.modules.update(inside)

    def _add_module_itself(self, old: File | None, new: Module) -> None:
        """Add the module that a stub describes, and one that became or ceased to be a script."""
        if new.role == "stub" and isinstance(twin := self._project.code.get(new.path[:-1]), Module):
            self.modules.add(twin)
        if not old or _signs_of_script(old) != _signs_of_script(new):
            self.modules.add(new)

    def _add_ancestors(self, path: str, name: str, state: Project) -> None:
        """A class's private methods may be called through the other bases of a subclass."""
        if not isinstance(module := state.code.get(path), Module):
            return
        for ancestor in state.view(Registrations).ancestors_of(Member(module, name)):
            if isinstance(ancestor, Member) and (now := self._modules.at(ancestor.module.location)):
                self.modules.add(now)

    def _add_descendants(self, module: Module, names: set[str]) -> None:
        """A base or a decorator that came or went is no longer unknown to its users, or now is."""
        declarations_of = self._project.view(Registrations).declarations_of

        def derived_or_decorated(member: Member) -> Iterator[Member]:
            for user in self._references.all_users_of(member):
                if any(found.bases or found.decorators for found in declarations_of(user)):
                    yield user

        members = reachable([Member(module, name) for name in names], derived_or_decorated)
        self.modules.update(member.module for member in members)


def _plain_targets(file: File | None) -> set[str]:
    """Return its classes and wrapping decorators, which may be known to register nothing."""
    declarations = file.facts(facts.Declaration) if file else ()
    return {found.name for found in declarations if found.kind == "class" or found.only_wraps}


def _fact_or(empty: F, file: File | None) -> F:
    return (file and file.first(type(empty))) or empty


def _bases(file: File | None) -> set[tuple[str, str]]:
    declarations = file.facts(facts.Declaration) if file else ()
    return {(found.name, base) for found in declarations for base in found.bases}


def _signs_of_script(file: File) -> object:
    return file.summary.has_shebang, file.summary.has_main_guard


def _altered_keys(old: Mapping[str, Sequence[str]], new: Mapping[str, Sequence[str]]) -> list[str]:
    return [name for name in {*old, *new} if old.get(name) != new.get(name)]


def _changed_other_files(diff: ProjectDiff) -> dict[str, str]:
    changed = {}
    for path, kind in (diff.before.view(other_files) | diff.after.view(other_files)).items():
        if _digest(path, diff.before) != _digest(path, diff.after):
            changed[path] = kind
    return changed


def _digest(path: str, project: Project) -> str | None:
    with suppress(OSError):
        return project.source.digest(path)
    return None
