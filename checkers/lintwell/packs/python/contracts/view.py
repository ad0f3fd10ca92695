"""A project's contracts (its layers and forbidden imports), checked against its imports."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import chain, groupby
from typing import Any

from lintwell.core.graph.names import dotted_prefixes, enclosing_names
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.facts import Manifest
from lintwell.core.project.codebase import NamedImport
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, name_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_in_support_folder
from lintwell.packs.python.contracts import declared
from lintwell.packs.python.contracts.breaches import Breach, ContractChecker, ImportsOf
from lintwell.packs.python.contracts.contract import Contract
from lintwell.packs.python.contracts.names import KnownModules
from lintwell.packs.python.facts import Import, qualify
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules

# import-linter takes the first of these that has settings.
_IMPORT_LINTER_FILES = ("setup.cfg", ".importlinter", "pyproject.toml", "importlinter.toml")


class Contracts:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._imports = project.view(ModuleImports)
        self._lintwell_checkers: dict[tuple[str, str], list[ContractChecker]] = {}
        self._edges: dict[File, list[NamedImport]] = {}

    def breaches(self, rule: str, module: File) -> list[list[Breach]]:
        """Return, for each offending import, the bans that it breaks, the shortest chain first."""
        breaches: list[Breach] = []
        for checker in self._checkers(rule, module):
            breaches += checker.breaches(self._edges_of(module))
        breaches.sort(key=lambda breach: (breach.position, len(breach.chain)))
        return [list(group) for _, group in groupby(breaches, lambda b: b.position)]

    def violates_layers(self, importer: Module, imported: Module) -> bool:
        checkers = self._checkers(declared.LAYER_RULE, importer)
        return any(checker.bans_directly(importer.name, imported.name) for checker in checkers)

    def problems(self, rule: str, file: File) -> Iterator[tuple[int, str]]:
        """Yield the line and a message for each thing that is out of date in a settings file."""
        lines = next(iter(file.facts(Manifest)), Manifest()).contract_line_numbers
        checkers = [c for c in self._checkers(rule, file) if c.contract.path in (None, file.path)]
        stale = {e.text for c in checkers for e in c.contract.exemptions if c.is_stale(e)}
        for text in sorted(stale & lines.keys()):
            yield lines[text], f"the exception `{text.replace('->', ' -> ')}` matches no import"
        for checker in checkers:
            for problem in checker.contract.problems:
                yield 1, f"the contract {checker.contract.name!r} {problem}"

    @property
    def unsupported_types(self) -> list[str]:
        """The types of the project's import-linter contracts that lintwell does not check."""
        return sorted(self._import_linter_types - declared.RULE_BY_TYPE.keys())

    @cached_property
    def _import_linter_types(self) -> set[str]:
        tables = chain(*map(declared.contract_tables, self._import_linter_settings.values()))
        return {str(table.get("type")) for table in tables}

    def _checkers(self, rule: str, file: File) -> list[ContractChecker]:
        key, options = (rule, file.settings.folder), file.settings.options[rule]
        if key not in self._lintwell_checkers:
            contracts = []
            if declared.is_configured(options):
                contracts = declared.lintwell_contracts(rule, options, self._known)
                contracts += self._contracts_before_rename(rule, contracts)
            self._lintwell_checkers[key] = [
                ContractChecker(c, self._all_imports) for c in contracts
            ]
        checkers = list(self._lintwell_checkers[key])
        if options["import-linter"] and file.path in self._project.code and not _is_stub(file):
            checkers += [c for c in self._import_linter_checkers if c.contract.rule_name == rule]
        return checkers

    def _contracts_before_rename(self, rule: str, contracts: list[Contract]) -> list[Contract]:
        """Return an earlier commit's own contracts, if the current ones name a module it lacks."""
        if self._project.current is self._project:
            return []
        bans = [ban for contract in contracts for ban in contract.bans]
        named = {ban.source for ban in bans} | {ban.target for ban in bans}
        with suppress(ConfigError):
            if named.intersection(self._known.internal) - _importable_names(self._modules.all):
                options = self._project.configuration.own_root_settings().options[rule]
                return declared.lintwell_contracts(rule, options, self._known)
        return []

    @cached_property
    def _import_linter_checkers(self) -> list[ContractChecker]:
        if not self._import_linter_types & declared.RULE_BY_TYPE.keys():
            return []
        edges = self._imports_of(m for m in self._modules.all if not _is_stub(m))
        return [
            ContractChecker(contract, edges)
            for path, settings in self._import_linter_settings.items()
            for contract in declared.import_linter_contracts(settings, path, self._known)
        ]

    @cached_property
    def _import_linter_settings(self) -> dict[str, Mapping[str, Any]]:
        """import-linter's settings by path, except those among the project's test fixtures."""
        code = self._project.current.code
        paths = [path for path in code if name_of(path) in _IMPORT_LINTER_FILES]
        by_folder: dict[str, tuple[str, Mapping[str, Any]]] = {}
        for path in sorted(paths, key=lambda path: _IMPORT_LINTER_FILES.index(name_of(path))):
            if is_in_support_folder(path):
                continue
            for manifest in code[path].facts(Manifest):
                if isinstance(manifest.import_linter, Mapping):
                    by_folder.setdefault(folder_of(path), (path, manifest.import_linter))
        return dict(by_folder.values())

    @cached_property
    def _known(self) -> KnownModules:
        modules = {*self._modules.all, *self._project.current.view(Modules).all}
        real = _importable_names(module for module in modules if not _is_stub(module))
        stub_only = _importable_names(filter(_is_stub, modules)) - real
        internal = real | stub_only
        before, now = self._project.other_names, self._project.current.other_names
        others = None if before is None or now is None else before | now
        return KnownModules(internal, cache(self._external_names), stub_only, others)

    def _external_names(self) -> set[str]:
        imported = {e.imported for _, get in self._all_imports for e in get() if e.is_external}
        return {prefix for name in imported for prefix in enclosing_names(name)}

    @cached_property
    def _all_imports(self) -> list[ImportsOf]:
        imports = self._imports_of(self._modules.all)
        for file in self._project.other_code.values():
            if edges := self._edges_of(file):
                imports.append((edges[0].importer, edges.copy))
        return imports

    def _imports_of(self, modules: Iterable[Module]) -> list[ImportsOf]:
        return [(m.name, partial(self._edges_of, m)) for m in modules if m.kind != "notebook"]

    def _edges_of(self, file: File) -> list[NamedImport]:
        if file not in self._edges:
            others = (edge for each in self._project.codebases for edge in each.named_imports(file))
            self._edges[file] = list(
                self._python_edges_of(file) if isinstance(file, Module) else others
            )
        return self._edges[file]

    def _python_edges_of(self, file: Module) -> Iterator[NamedImport]:
        for edge in self._imports.edges_with_unresolved(file):
            yield _named(file, edge.imported.name, edge.statement, is_external=False)
        for statement in file.imports:
            top_level = statement.module.partition(".")[0]
            if top_level and self._modules.layout.locate(file.location, top_level) is None:
                names = [qualify(statement.module, name) for name in statement.names if name != "*"]
                for name in names or [statement.module]:
                    yield _named(file, name, statement, is_external=True)


def _named(module: Module, name: str, statement: Import, *, is_external: bool) -> NamedImport:
    is_for_types = statement.timing == "typing"
    return NamedImport(module.name, name, statement.position, is_for_types, is_external)


def _importable_names(modules: Iterable[Module]) -> set[str]:
    names = [module.name for module in modules if module.kind != "notebook"]
    return {prefix for name in names for prefix in dotted_prefixes(name)}


def _is_stub(file: File) -> bool:
    return file.path.endswith(".pyi")
