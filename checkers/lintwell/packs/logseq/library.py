"""A Logseq template library is a folder of modules, which define terms: classes and properties."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, join, name_of
from lintwell.core.project.project import Project
from lintwell.packs.logseq.facts import StatedCount, Term, TermUse, WordCount

SHARED_MODULE = "common"
"""The module for properties that many classes have. It needs no classes, and may be large."""
_README = "README.md"
_EDN_FILES = ("classes.edn", "properties.edn")
_CATCH_ALL_NAMES = frozenset(
    {"misc", "miscellaneous", "other", "others", "general", "stuff", "extra", "extras"}
    | {"util", "utils", "various", "uncategorized", "unsorted"}
)


class TemplateModule:
    def __init__(self, folder: str, project: Project) -> None:
        self.folder = folder
        self.name = name_of(folder)
        self.edn_files = [f for name in _EDN_FILES if (f := project.files.get(join(folder, name)))]
        self.readme = project.files.get(join(folder, _README))
        self.files = [*self.edn_files, self.readme] if self.readme else self.edn_files
        self.is_read = all(file.is_read for file in self.edn_files)
        self.terms_by_path = {file.path: file.facts(Term) for file in self.edn_files}
        self.classes = self._terms_by_id("classes")
        self.properties = self._terms_by_id("properties")
        self.is_empty = self.is_read and not self.classes and not self.properties
        readme = project.read_as(self.readme.path, "template readme") if self.readme else None
        self.stated_counts = readme.facts(StatedCount) if readme else ()
        self.readme_word_count = sum(c.words for c in readme.facts(WordCount)) if readme else 0

    def _terms_by_id(self, kind: str) -> dict[str, Term]:
        terms = chain.from_iterable(self.terms_by_path.values())
        return {term.id: term for term in terms if term.kind == kind}

    @property
    def properties_per_class(self) -> float | None:
        return len(self.properties) / len(self.classes) if self.classes else None

    @cached_property
    def uses(self) -> list[TermUse]:
        return [use for file in self.edn_files for use in file.facts(TermUse)]

    def organization(self, configured: Mapping[str, str]) -> str:
        """Return how cohesive the module is: as configured, or else as its name suggests."""
        default = "mixed" if self.name.lower() in _CATCH_ALL_NAMES else "clear"
        return configured.get(self.name, default)

    def file_for(self, kind: str) -> File | None:
        """Return the file in which to report a finding about the "classes" or the "properties"."""
        for file in self.edn_files:
            if any(term.kind == kind for term in self.terms_by_path[file.path]):
                return file
        return self.files[0] if self.files else None


class Library:
    """The modules in one `source` folder, which share their IDs."""

    def __init__(self, folder: str, modules: Sequence[TemplateModule]) -> None:
        self.folder = folder
        self.modules = modules
        self.is_read = all(module.is_read for module in modules)
        self.definitions: defaultdict[str, list[tuple[str, Term]]] = defaultdict(list)
        """The path and the term of every definition of each ID."""
        self.module_by_id: dict[str, TemplateModule] = {}
        for module in modules:
            for path, terms in module.terms_by_path.items():
                for term in terms:
                    self.definitions[term.id].append((path, term))
                    self.module_by_id.setdefault(term.id, module)

    @property
    def uses(self) -> Iterator[TermUse]:
        return (use for module in self.modules for use in module.uses)

    def title(self, term_id: str) -> str:
        _, term = self.definitions[term_id][0]
        return term.title

    @cached_property
    def parents(self) -> dict[str, list[str]]:
        """The IDs of the defined classes that each class extends."""
        parents: dict[str, list[str]] = {}
        for use in self.uses:
            if use.extends and use.id in self.module_by_id:
                parents.setdefault(use.used_by, []).append(use.id)
        return parents

    @cached_property
    def edges(self) -> Counter[tuple[TemplateModule, TemplateModule]]:
        """How often one module uses an ID of another."""
        return Counter((module, owner) for module, owner, _ in self._uses_across_modules())

    @cached_property
    def reference_cycles(self) -> list[list[TemplateModule]]:
        """The cycles through uses of any kind. A vocabulary such as Schema.org always has some."""
        return cycles_among(self.modules, self.edges)

    @cached_property
    def inheritance_cycles(self) -> list[list[TemplateModule]]:
        """The groups of modules whose classes extend each other."""
        edges = [(a, b) for a, b, use in self._uses_across_modules() if use.extends]
        return cycles_among(self.modules, edges)

    @cached_property
    def class_cycles(self) -> list[list[str]]:
        edges = [(child, parent) for child, parents in self.parents.items() for parent in parents]
        self_cycles = [[child] for child, parent in edges if child == parent]
        return cycles_among(list(self.module_by_id), edges) + self_cycles

    def _uses_across_modules(self) -> Iterator[tuple[TemplateModule, TemplateModule, TermUse]]:
        for module in self.modules:
            for use in module.uses:
                is_local = use.id in module.classes or use.id in module.properties
                if not is_local and (owner := self.module_by_id.get(use.id)):
                    yield module, owner, use


class Libraries:
    def __init__(self, project: Project) -> None:
        edn_files = [file for file in project.files.values() if file.kind == "edn"]
        project.prepare(edn_files)
        self.all: list[Library] = []
        self.by_path: dict[str, tuple[TemplateModule, Library]] = {}
        for source in sorted({folder_of(folder_of(file.path)) for file in edn_files}):
            modules = [TemplateModule(f, project) for f in _module_folders(source, project)]
            library = Library(source, modules)
            self.all.append(library)
            for module in modules:
                self.by_path |= {file.path: (module, library) for file in module.files}


def _module_folders(source: str, project: Project) -> list[str]:
    """Return the folders of a library's modules. A README or `.gitkeep` makes an empty module."""
    folders = set()
    for path in project.paths:
        is_marker = name_of(path) in (*_EDN_FILES, _README, ".gitkeep")
        if is_marker and folder_of(folder_of(path)) == source and project.source.exists(path):
            folders.add(folder_of(path))
    return sorted(folders - {f"{source}/presets"})
