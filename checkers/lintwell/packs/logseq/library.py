"""Logseq template modules, and what leads from one to another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, join, name_of
from lintwell.core.project.project import Project
from lintwell.packs.logseq.facts import Prose, StatedCount, Term, TermUse

SHARED = "common"
"""The module for properties that many classes have. It needs no classes, and may be large."""
_README = "README.md"
_DATA = ("classes.edn", "properties.edn")
_CATCH_ALLS = frozenset(
    {"misc", "miscellaneous", "other", "others", "general", "stuff", "extra", "extras"}
    | {"util", "utils", "various", "uncategorized", "unsorted"}
)


class TemplateModule:
    def __init__(self, folder: str, project: Project) -> None:
        self.folder = folder
        self.name = name_of(folder)
        self.data = [file for name in _DATA if (file := project.files.get(join(folder, name)))]
        self.readme = project.files.get(join(folder, _README))
        self.files = [*self.data, *filter(None, [self.readme])]
        self.is_read = all(file.is_read for file in self.data)
        self.terms = {file.path: file.facts(Term) for file in self.data}
        self.classes, self.properties = map(self._of_kind, ("classes", "properties"))
        notes = self.readme and project.read_as(self.readme.path, "template readme")
        self.stated = notes.facts(StatedCount) if notes else ()
        self.words = sum(prose.words for prose in notes.facts(Prose)) if notes else 0

    def _of_kind(self, kind: str) -> dict[str, Term]:
        return {
            term.id: term for terms in self.terms.values() for term in terms if term.kind == kind
        }

    @property
    def is_empty(self) -> bool:
        return self.is_read and not self.classes and not self.properties

    @property
    def ratio(self) -> float | None:
        """Properties for each class."""
        return len(self.properties) / len(self.classes) if self.classes else None

    @cached_property
    def uses(self) -> list[TermUse]:
        return [use for file in self.data for use in file.facts(TermUse)]

    def organization(self, verdicts: Mapping[str, str]) -> str:
        """`verdicts` are the configured ones, by module. Without one, its name decides."""
        return verdicts.get(self.name, "mixed" if self.name.lower() in _CATCH_ALLS else "clear")

    def home_of(self, kind: str) -> File | None:
        """Where a finding about its classes or its properties goes."""
        holding = (f for f in self.data if any(term.kind == kind for term in self.terms[f.path]))
        return next(holding, next(iter(self.files), None))


class Library:
    """The modules in one `source` folder, which share their IDs."""

    def __init__(self, folder: str, modules: Sequence[TemplateModule]) -> None:
        self.folder = folder
        self.modules = modules
        self.definitions: defaultdict[str, list[tuple[str, Term]]] = defaultdict(list)
        """Each with the path of its file."""
        self.owners: dict[str, TemplateModule] = {}
        for module in modules:
            for path, term in ((p, term) for p, terms in module.terms.items() for term in terms):
                self.definitions[term.id].append((path, term))
                self.owners.setdefault(term.id, module)

    @property
    def is_read(self) -> bool:
        return all(module.is_read for module in self.modules)

    @property
    def uses(self) -> Iterator[TermUse]:
        return (use for module in self.modules for use in module.uses)

    def title(self, name: str) -> str:
        return self.definitions[name][0][1].title

    @cached_property
    def parents(self) -> dict[str, list[str]]:
        """Of each class, those that are defined."""
        found: defaultdict[str, list[str]] = defaultdict(list)
        for use in self.uses:
            found[use.user] += [use.id] * (use.extends and use.id in self.owners)
        return dict(found)

    @cached_property
    def wires(self) -> Counter[tuple[TemplateModule, TemplateModule]]:
        """How often one module uses an ID of another."""
        return Counter((module, owner) for module, owner, _ in self._crossings())

    @cached_property
    def tangles(self) -> list[list[TemplateModule]]:
        """Over all uses. A vocabulary such as Schema.org has these by nature."""
        return cycles_among(self.modules, self.wires)

    @cached_property
    def cycles(self) -> list[list[TemplateModule]]:
        """Of modules whose classes extend each other's."""
        return cycles_among(
            self.modules, ((a, b) for a, b, use in self._crossings() if use.extends)
        )

    @cached_property
    def class_cycles(self) -> list[list[str]]:
        edges = [(child, parent) for child, parents in self.parents.items() for parent in parents]
        own = [[child] for child, parent in edges if child == parent]
        return [*cycles_among(list(self.owners), edges), *own]

    def _crossings(self) -> Iterator[tuple[TemplateModule, TemplateModule, TermUse]]:
        for module in self.modules:
            for use in module.uses:
                is_own = use.id in module.classes or use.id in module.properties
                if not is_own and (owner := self.owners.get(use.id)):
                    yield module, owner, use


class Templates:
    def __init__(self, project: Project) -> None:
        data = [file for file in project.files.values() if file.kind == "edn"]
        project.prepare(data)
        sources = sorted({folder_of(folder_of(file.path)) for file in data})
        self.libraries = [
            Library(source, [TemplateModule(f, project) for f in _module_folders(source, project)])
            for source in sources
        ]
        self._homes = {
            file.path: (module, library)
            for library in self.libraries
            for module in library.modules
            for file in module.files
        }

    def around(self, file: File) -> tuple[TemplateModule, Library] | None:
        return self._homes.get(file.path)


def _module_folders(source: str, project: Project) -> list[str]:
    """A README or a `.gitkeep` alone makes an empty module."""
    near = (path for path in project.paths if folder_of(folder_of(path)) == source)
    marks = (p for p in near if name_of(p) in (*_DATA, _README, ".gitkeep"))
    return sorted({folder_of(p) for p in marks if project.source.exists(p)} - {f"{source}/presets"})
