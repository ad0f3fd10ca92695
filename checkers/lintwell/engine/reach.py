"""The files in which a change can have made or removed a rule's findings.

Elsewhere both sides have the same findings, so a gate need not check there. A rule's page says
what its findings depend on beyond their own file:

- `package`: the size of the packages around it. `copies`: its twins.
- `imports`, `names`, `variables`: other modules' imports, top-level names, environment variables.
- `loading`: what they do on import.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

from lintwell.engine.analysis import Analysis
from lintwell.graph.copies import Copy
from lintwell.model import facts
from lintwell.model.rule import Rule
from lintwell.model.steps import BindStrings, Program, Raise, flatten
from lintwell.project.discovery import folder_of
from lintwell.project.files import Module


class Reach:
    def __init__(self, before: Analysis, after: Analysis) -> None:
        self._sides = before, after
        old, new = before.project.files, after.project.files
        paths = [path for path in old.keys() & new.keys() if old[path].key != new[path].key]
        self._pairs = [
            (one, other)
            for path in paths
            if isinstance(one := old[path], Module) and isinstance(other := new[path], Module)
        ]
        self._changed = set(paths)
        self._is_local = (
            old.keys() == new.keys()
            and len(self._pairs) == len(paths)
            and self._is_same(lambda module: (module.role, module.is_read))
        )

    def of(self, rule: Rule) -> set[str] | None:
        """None for all of them."""
        if rule.reach is None or not self._is_local or not self._same_layout:
            return None
        parts = [getattr(self, f"_{name}") for name in rule.reach]
        return None if None in parts else self._changed.union(*parts)

    def _is_same(self, view: Callable[[Module], object]) -> bool:
        return all(view(old) == view(new) for old, new in self._pairs)

    def _nowhere_if_same(self, view: Callable[[Module], object]) -> set[str] | None:
        return set() if self._is_same(view) else None

    @cached_property
    def _same_layout(self) -> bool:
        before, after = (side.project.layout.signature for side in self._sides)
        return before == after

    @cached_property
    def _package(self) -> set[str]:
        """The modules in the folders above a change, and the heads of the packages in those."""
        files = self._sides[1].project.files
        above = {folder for path in self._changed for folder in _folders_above(path)}

        def is_head(path: str) -> bool:
            return path.endswith("/__init__.py") or f"{folder_of(path)}/__init__.py" not in files

        return {
            path
            for path in files
            if (folder := folder_of(path)) in above
            or (folder_of(folder) in above and is_head(path))
        }

    @cached_property
    def _copies(self) -> set[str]:
        return {
            twin.module.path
            for pair in self._pairs
            for side, module in zip(self._sides, pair, strict=True)
            for twin in _twins(side, module)
        }

    @cached_property
    def _imports(self) -> set[str] | None:
        before, after = (side.views.skeleton for side in self._sides)
        if before.edges != after.edges or not self._is_same(_imports):
            return None
        # A name that comes or goes can make an edge of a statement that asks for it.
        skeletons = zip((before, after), zip(*self._pairs, strict=True), strict=False)
        return {m.path for skeleton, changed in skeletons for m in skeleton.consulting(changed)}

    @cached_property
    def _names(self) -> set[str] | None:
        """A new function or class changes nothing elsewhere, unless a star carries it there."""
        for old, new in self._pairs:
            earlier, later = (set(module.facts(facts.Global)) for module in (old, new))
            if earlier - later or any(found.origin for found in later - earlier):
                return None
            if later != earlier and _is_taken_whole(new, self._sides[1]):
                return None
        return self._nowhere_if_same(lambda module: module.facts(facts.Deprecation))

    @cached_property
    def _variables(self) -> set[str] | None:
        return self._nowhere_if_same(
            lambda m: [(r.name, r.default) for r in m.facts(facts.VariableRead)]
        )

    @cached_property
    def _loading(self) -> set[str] | None:
        """A module that is on no cycle that can crash still has a say: its lists, its raises."""
        for pair in self._pairs:
            if any(s.views.knots.is_fragile(m) for s, m in zip(self._sides, pair, strict=True)):
                return None
        starred = any(_is_taken_whole(new, self._sides[1]) for _, new in self._pairs)
        return None if starred else self._nowhere_if_same(_steering)


def _folders_above(path: str) -> Iterator[str]:
    while path:
        yield (path := folder_of(path))


def _twins(side: Analysis, module: Module) -> Iterator[Copy]:
    copies = side.views.copies
    return (twin for copy in copies.within(module) for twin in copies.group(copy))


def _is_taken_whole(module: Module, side: Analysis) -> bool:
    """Whether it is a package, or another module takes its names with a star."""
    loaders = side.views.skeleton.loaders_of(module)
    stars = (load for loader in loaders for load in loader.facts(facts.Load) if "*" in load.names)
    return module.is_package or any(
        s.module.rpartition(".")[2] == module.location[-1] for s in stars
    )


def _imports(module: Module) -> object:
    statements = [(s.module, s.names, s.timing, s.versions) for s in module.imports]
    summary = module.summary
    return statements, summary.shebang, summary.main_guard, summary.defines_tests


def _steering(module: Module) -> object:
    programs = [program.loaded() for program in module.facts(Program)]
    steps = flatten([step for program in programs for step in program.body])
    lists = [step[1:] for step in steps if isinstance(step, BindStrings | Raise)]
    return lists, [(p.django_settings, p.discovers, list(p.ready)) for p in programs]
