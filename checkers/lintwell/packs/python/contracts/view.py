"""All the contracts of a project, held against its imports."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any

from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.model.errors import ConfigError
from lintwell.core.model.facts import Manifest
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, name_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_in_support_folder
from lintwell.packs.python.contracts import declared
from lintwell.packs.python.contracts.breaches import Audit, Breach, Link
from lintwell.packs.python.contracts.contract import Contract
from lintwell.packs.python.contracts.names import Known
from lintwell.packs.python.facts import qualify
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules

# import-linter takes the first of these that has settings.
_FILES = ("setup.cfg", ".importlinter", "pyproject.toml", "importlinter.toml")


class Contracts:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._imports = project.view(ModuleImports)
        self._own: dict[tuple[str, str], list[Audit]] = {}

    def breaches(self, rule: str, module: Module) -> list[list[Breach]]:
        """Those of each statement, the one with the shortest chain first."""
        audits = self._audits(rule, module)
        found = [breach for audit in audits for breach in audit.breaches(self._links_of(module))]
        found.sort(key=lambda breach: (breach.statement.position, len(breach.chain)))
        return [list(same) for _, same in groupby(found, lambda breach: breach.statement.position)]

    def goes_against_layers(self, importer: Module, imported: Module) -> bool:
        if not self._audits(declared.LAYERS, importer):
            return False
        breaches = (b for same in self.breaches(declared.LAYERS, importer) for b in same)
        return any(breach.chain[1:] == [imported.name] for breach in breaches)

    def faults(self, rule: str, file: File) -> Iterator[tuple[int, str]]:
        """What is out of date in a file of settings, with the line."""
        lines = next(iter(file.facts(Manifest)), Manifest()).arrows
        audits = [a for a in self._audits(rule, file) if a.contract.path in (None, file.path)]
        stale = {e.text for a in audits for e in a.contract.exemptions if a.is_stale(e)}
        for text in sorted(stale & lines.keys()):
            yield lines[text], f"the exception `{text.replace('->', ' -> ')}` matches no import"
        for contract in (audit.contract for audit in audits):
            yield from ((1, f"the contract {contract.name!r} {fault}") for fault in contract.faults)

    @property
    def unread(self) -> list[str]:
        """The types of the import-linter contracts that are left to import-linter."""
        tables = (table for found in self._settings.values() for table in declared.tables_in(found))
        return sorted({str(table.get("type")) for table in tables} - declared.RULE_OF_TYPE.keys())

    def _audits(self, rule: str, file: File) -> list[Audit]:
        key, options = (rule, file.settings.folder), file.settings.options[rule]
        if key not in self._own:
            is_set = declared.is_configured(options)
            contracts = declared.own_contracts(rule, options, self._known) if is_set else []
            contracts += self._before_a_rename(rule, contracts)
            self._own[key] = [Audit(contract, self._links) for contract in contracts]
        borrowed = self._borrowed if options["import-linter"] else []
        return [*self._own[key], *(audit for audit in borrowed if audit.contract.rule == rule)]

    def _before_a_rename(self, rule: str, contracts: list[Contract]) -> list[Contract]:
        """Today's settings cannot name a layer as an earlier commit called it, so its own do."""
        if not contracts or self._project.current is self._project:
            return []
        present = {
            name
            for module in self._project.view(Modules).all
            for name in dotted_prefixes(module.name)
        }
        named = {name for contract in contracts for ban in contract.bans for name in ban[:2]}
        with suppress(ConfigError):
            if named.intersection(self._known.own) - present:
                options = self._project.configuration.own_root_settings().options[rule]
                return declared.own_contracts(rule, options, self._known)
        return []

    @cached_property
    def _borrowed(self) -> list[Audit]:
        return [
            Audit(contract, self._links)
            for path, settings in self._settings.items()
            for contract in declared.import_linter_contracts(settings, path, self._known)
        ]

    @cached_property
    def _settings(self) -> dict[str, Mapping[str, Any]]:
        """import-linter's, by path. Those among a project's test fixtures are not meant for it."""
        files = [
            file for path, file in self._project.current.code.items() if name_of(path) in _FILES
        ]
        first: dict[str, tuple[str, Mapping[str, Any]]] = {}
        for file in sorted(files, key=lambda file: _FILES.index(name_of(file.path))):
            for manifest in () if is_in_support_folder(file.path) else file.facts(Manifest):
                if isinstance(manifest.import_linter, Mapping):
                    first.setdefault(folder_of(file.path), (file.path, manifest.import_linter))
        return dict(first.values())

    @cached_property
    def _known(self) -> Known:
        own = {
            name
            for module in self._project.view(Modules).all
            for name in dotted_prefixes(module.name)
        }
        foreign = {
            n for link in self._links if link.is_foreign for n in dotted_prefixes(link.imported)
        }
        own |= {
            name
            for module in self._project.current.view(Modules).all
            for name in dotted_prefixes(module.name)
        }
        return Known(own, foreign)

    @cached_property
    def _links(self) -> list[Link]:
        return [
            link for module in self._project.view(Modules).all for link in self._links_of(module)
        ]

    def _links_of(self, module: Module) -> Iterator[Link]:
        for edge in self._imports.aimed_at(module):
            yield Link(module.name, edge.imported.name, edge.statement, is_foreign=False)
        for statement in module.imports:
            top = statement.module.partition(".")[0]
            if top and self._project.view(Modules).layout.locate(module.location, top) is None:
                names = [qualify(statement.module, name) for name in statement.names if name != "*"]
                yield from (
                    Link(module.name, n, statement, True) for n in names or [statement.module]
                )
