"""The files in which a change can have made or removed a rule's findings.

Elsewhere both sides have the same findings, so a gate need not check there. A rule's page says
what its findings depend on beyond their own file:

- `package`: the size of the packages around it. `copies`: its twins.
- `names`, `variables`: other modules' top-level names and environment variables.
- `imports`: any import anywhere. `neighbours`: what it imports, and what imports it.
- `tangles`, `siblings`, `stages`, `contracts`: the imports that bear on these.
- `loading`: what other modules do on import.
- `paths`: which files there are. `house`: the house rules. `releases`: versions.
- `requirements`: the lists of them, and what is imported. `offers`: what a document could name.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model import facts
from lintwell.core.model.rule import Rule
from lintwell.core.project.files import File, Module
from lintwell.core.project.paths import folder_of, folders_above, is_recipe
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.usage import Dependencies
from lintwell.packs.consistency.text_search import is_searched
from lintwell.packs.python.copies import Copy
from lintwell.packs.python.imports.graph_diff import Rewiring
from lintwell.packs.python.packaging import Release
from lintwell.packs.python.steps import BindStrings, Program, Raise, flatten


class Reach:
    def __init__(self, before: Analysis, after: Analysis) -> None:
        self._sides = before, after
        old, new = before.project.files, after.project.files
        self._changed = {p for p in old.keys() | new.keys() if _key(old, p) != _key(new, p)}
        paths = self._changed.intersection([*before.project.code, *after.project.code])
        self._pairs = [
            (one, other)
            for path in sorted(paths)
            if isinstance(one := old.get(path), Module)
            and isinstance(other := new.get(path), Module)
        ]
        self._is_local = len(self._pairs) == len(paths) and self._is_same(
            lambda module: (module.role, module.is_read)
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
        above = {folder for path in self._changed for folder in folders_above(path)}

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
    def _rewiring(self) -> Rewiring:
        return Rewiring(self._sides, self._pairs)

    @property
    def _imports(self) -> set[str] | None:
        return None if self._rewiring.modules else self._neighbours

    @property
    def _contracts(self) -> set[str] | None:
        return self._imports if self._sides[1].views.has_contracts else set()

    @cached_property
    def _neighbours(self) -> set[str] | None:
        return self._rewiring.neighbours() if self._is_same(_purpose) else None

    @cached_property
    def _tangles(self) -> set[str]:
        return self._rewiring.tangles()

    @cached_property
    def _siblings(self) -> set[str]:
        return self._rewiring.cuts()

    @cached_property
    def _stages(self) -> set[str]:
        return self._rewiring.stage_heads()

    @cached_property
    def _names(self) -> set[str] | None:
        """A name that comes or goes changes nothing where no other module can get at it."""
        for old, new in self._pairs:
            differing = set(old.facts(facts.Global)) ^ set(new.facts(facts.Global))
            if differing and _may_be_used({g.name for g in differing}, new, self._sides[1]):
                return None
        return self._nowhere_if_same(lambda m: (m.facts(facts.Deprecation), _stars(m)))

    @cached_property
    def _paths(self) -> set[str] | None:
        before, after = (side.project.tree.listing for side in self._sides)
        return set() if before == after else None

    @cached_property
    def _releases(self) -> set[str] | None:
        is_code = len(self._changed) == len(self._pairs)
        return self._nowhere_if_same(lambda module: module.facts(Release)) if is_code else None

    @property
    def _house(self) -> set[str] | None:
        return self._paths if self._sides[1].project.house_rules else set()

    @cached_property
    def _requirements(self) -> set[str] | None:
        """What a changed line has lost could be the last use of a library, in a list anywhere."""
        files = self._sides[1].project.files
        if self._paths is None or any(
            path not in files or files[path].kind == "requirements" for path in self._changed
        ):
            return None
        is_same = self._is_same(
            lambda m: (
                {(s.module.split(".")[0], s.guarded, s.versions) for s in m.imports},
                m.summary.edits_path,
            )
        )
        if any(map(_may_excuse_an_import, self._edited)):
            return None
        lists = {path for path, file in files.items() if file.kind in ("manifest", "requirements")}
        return (set() if self._only_adds else lists) | self._exposed if is_same else None

    @property
    def _exposed(self) -> set[str]:
        """The modules that an import of the project's own has brought to all users, or hidden."""
        if not self._rewiring.modules:
            return set()
        before, after = (side.views.made_by(Dependencies).exposure() for side in self._sides)
        return {path for path, *_ in before ^ after}

    @cached_property
    def _offers(self) -> set[str] | None:
        return self._paths if self._only_adds else None

    @cached_property
    def _only_adds(self) -> bool:
        """Whether every file still has all of its lines, as it must for nothing to have gone."""
        lines = (
            [set(side.project.text_of(path).split("\n")) for side in self._sides]
            for path in self._edited
        )
        return all(old <= new for old, new in lines)

    @cached_property
    def _edited(self) -> set[str]:
        """With the files that no rule reports in, and that some search."""
        before, after = (side.project for side in self._sides)
        others = (path for path in after.source.paths() if path not in after.files)
        scripts = (p for p in others if p.endswith((".md", ".gitignore")) or is_searched(p))
        return self._changed.union(p for p in scripts if _digest(before, p) != _digest(after, p))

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


def _may_excuse_an_import(path: str) -> bool:
    return path.endswith((".md", ".markdown", ".rst", ".txt", ".gitignore")) or is_recipe(path)


def _digest(project: Project, path: str) -> str | None:
    try:
        return project.source.digest(path)
    except OSError:
        return None


def _key(files: Mapping[str, File], path: str) -> str | None:
    return files[path].key if path in files else None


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


def _may_be_used(names: set[str], module: Module, side: Analysis) -> bool:
    if "*" in names or _is_taken_whole(module, side):
        return True
    own = module.location[-1]
    return any(
        _asks_for(fact, own, names)
        for kind in (facts.Global, facts.Reference, facts.Action)
        for file, text in side.project.texts(kind)
        if file is not module and (own in text or not own.isascii())
        for fact in file.facts(kind)
    )


def _asks_for(fact: tuple[Any, ...], module: str, names: set[str]) -> bool:
    """Whether it names one of these in the module, or gives the module another name."""
    is_global = isinstance(fact, facts.Global)
    parts = (fact[1] or "" if is_global else fact[0]).split(".")
    is_renamed = is_global and parts[-1] == module != fact[0]
    return is_renamed or any(one == module and name in names for one, name in pairwise(parts))


def _stars(module: Module) -> object:
    return [(s.module, s.timing, s.versions) for s in module.imports if "*" in s.names]


def _purpose(module: Module) -> object:
    summary = module.summary
    return summary.shebang, summary.main_guard, summary.defines_tests


def _steering(module: Module) -> object:
    programs = [program.loaded() for program in module.facts(Program)]
    steps = flatten([step for program in programs for step in program.body])
    lists = [step[1:] for step in steps if isinstance(step, BindStrings | Raise)]
    return lists, [(p.django_settings, p.discovers, list(p.ready)) for p in programs]
