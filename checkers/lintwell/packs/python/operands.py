"""Whether a name stands for a type, so that `|` takes it as an operand."""

from collections.abc import Sequence

from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import IsType
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.modules import Module

_MAX_ALIAS_CHAIN = 8


class Operands:
    def __init__(self, project: Project) -> None:
        self._symbols = project.view(Symbols)
        self._table = project.catalogue.table("data/deprecated-types")

    def definition(self, module: Module, name: str) -> Symbol:
        """Follow a name through re-exports, and through aliases such as `Price = money.Amount`."""
        symbol = self._symbols.trail(module, name)[-1]
        for _ in range(_MAX_ALIAS_CHAIN):
            alias_of = symbol.binding and symbol.binding.alias_of
            if not symbol.module or not alias_of or len(symbol.attributes) > 1:
                break
            symbol = self._symbols.trail(symbol.module, alias_of)[-1]
        return symbol

    def is_type(self, module: Module, name: str) -> IsType:
        symbol = self.definition(module, name)
        if not symbol.module:
            return self._is_foreign_type(symbol.name)
        if len(symbol.attributes) != 1:
            return "no"
        return symbol.binding.is_type if symbol.binding else _going_by_case(symbol.name)

    def may_be_types(self, module: Module, names: Sequence[str] | None) -> bool:
        return names is not None and all(self.is_type(module, name) != "no" for name in names)

    def _is_foreign_type(self, name: str) -> IsType:
        if name.startswith("typing_extensions."):
            in_typing = name.replace("typing_extensions", "typing", 1)
            if standard.is_type(in_typing) or in_typing in self._table["not-types"]:
                name = in_typing
        if name in self._table["not-types"] or "." not in name:
            return "no"
        if name in self._table["known-types"]:
            return "yes"
        module, _, word = name.rpartition(".")
        if module in self._table["modules-of-types"] and word[:1].isupper():
            return "yes"
        if (is_standard_type := standard.is_type(name)) is not None:
            return "yes" if is_standard_type else "no"
        return _going_by_case(name)


def _going_by_case(name: str) -> IsType:
    return "likely" if name.rpartition(".")[2].lstrip("_")[:1].isupper() else "no"
