"""Whether a dotted name is there in the project, and which keywords it takes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.core.project.roles import SUPPORT_FOLDERS
from lintwell.packs.consistency.dependencies.distributions import Distributions, normalized
from lintwell.packs.consistency.text_search import Corpus
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.interface import ClassInterface, Signature
from lintwell.packs.python.modules import Module, Modules

_ADDS_NOTHING = frozenset({"object", "abc.ABC", "typing.Generic", "typing.Protocol"})
# A guide gives these to the reader's own packages.
_ANYONES = SUPPORT_FOLDERS.union(
    ("api", "app", "commands", "config", "core", "lib", "main", "models", "src", "tools", "utils")
)
_SWAPS = re.compile(
    r"sys\.modules|sys\.meta_path|__path__|declare_namespace|(?:locals|vars)\(\)[.\[]"
    r"|(?m:^(?!.*[Ll]og)[\w.]+\(__name__\b)"  # A helper that is told the name can add to it.
)
_EXPORTS = re.compile(r"(?m)^__all__ = [\[(][^\])]*")
_STAND_IN = re.compile(r"(?i)(?:foo|xxx+|xyz)$|(?:my|some|your)(?:_|(?-i:[A-Z]))")
_STUBS = re.compile(r"(?:stubs|typings)/")
_LONGEST_LINEAGE = 30


class Verdict(NamedTuple):
    holds: bool | None
    """None if it cannot be told."""
    fault: str = ""
    path: str = ""
    """The file that settles it."""


UNKNOWN = Verdict(None)


class Api:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._project = project
        self._symbols = project.view(Symbols)
        self._corpus = project.view(Corpus)
        self._interface = cache(self._read_interface)

    @cached_property
    def packages(self) -> dict[str, Module]:
        """The product's top-level packages and modules, by name."""
        return _packages_of(self._project)

    @cached_property
    def gone(self) -> set[str]:
        """The packages that the change before a gate has removed or renamed."""
        project = self._project
        names = {name for earlier in project.base_projects for name in _packages_of(earlier)}
        folders = {part for folder in project.tree.folders for part in folder.split("/")}
        return (
            names
            - folders
            - {module.location[-1] for module in project.view(Modules).all if module.location}
        )

    def is_own(self, name: str) -> bool:
        top = name.partition(".")[0]
        return top in self.packages or top in self.gone

    def has(self, name: str) -> Verdict:
        if (top := name.partition(".")[0]) in self.gone:
            return Verdict(False, f"there is no package {top} any more")
        end = self._end(name)
        module, attributes = end.module, end.attributes
        if not module or not module.is_read:
            return UNKNOWN
        if not attributes or (end.found and not attributes[1:]):
            return Verdict(True, path=module.path)
        if end.found:
            return self._has_member(module, *attributes[:2])
        # What the code itself imports, and the document does not name, is made by the build.
        is_named = attributes[0] in name.split(".") and not _STAND_IN.match(attributes[0])
        if not is_named or self._may_have(module, attributes[0]):
            return UNKNOWN
        return Verdict(False, f"{module.name} has no `{attributes[0]}`", module.path)

    def takes(self, name: str, keyword: str) -> Verdict:
        end = self._end(name)
        if not end.module or not end.found or end.found.origin:
            return UNKNOWN
        owner, signature = self._signature(end.module, end.attributes) or (None, None)
        if not owner or not signature or signature.keywords is None:
            return UNKNOWN
        return Verdict(
            keyword in signature.keywords, f"`{signature.name}` takes no `{keyword}`", owner.path
        )

    def is_in_code(self, word: str, pattern: str) -> bool:
        """Outside tests and comments. The pattern must need the word."""
        files = map(self._project.code.get, self._corpus.files_with(word, pattern))
        return any(isinstance(file, Module) and file.role != "test" for file in files)

    def _end(self, name: str) -> Symbol:
        if name.partition(".")[0] in self.gone:
            return Symbol(name)
        trail = self._symbols.trail(self.packages[name.partition(".")[0]], name)
        # A function can hide the submodule that it comes from, as in `from .run import run`.
        return Symbol(name) if any(map(self._is_hidden, trail)) else trail[-1]

    def _is_hidden(self, symbol: Symbol) -> bool:
        module = symbol.module
        if not module or symbol.found or not symbol.attributes:
            return False
        parent, name = self._project.view(Modules).at(module.location[:-1]), module.location[-1]
        own = self._symbols.globals(parent).get(name) if parent else None
        return bool(own and (own.origin or "").split(".").count(name) != 1)

    def _may_have(self, module: Module, name: str) -> bool:
        is_made = name.startswith("__") or "*" in self._symbols.globals(module)
        has_stars = any("*" in statement.names for statement in module.imports)
        folder = module.path.removesuffix("__init__.py")
        is_file = module.is_package and (
            self._project.view(Modules).layout.exists((*module.location, name))
            or not self._project.tree.lacks(f"{folder}{name}.py")
            or not self._project.tree.lacks(f"{folder}{name}/__init__.py")
            or self._project.tree.has(f"{folder}{name}")
        )
        text = self._project.text_of(module.path)
        text = text if "__getattr__" in text else _EXPORTS.sub("", text)
        is_made = is_made or bool(_SWAPS.search(text) or re.search(rf"""["']{name}["']""", text))
        return (
            is_made
            or is_file
            or self._is_added_to(module, name)
            or (has_stars and self._symbols.may_define(module, name))
            or self.is_in_code(name, rf"\b{module.name.rpartition('.')[2]}\.{name} = ")
        )

    def _is_added_to(self, package: Module, name: str) -> bool:
        """By a requirement, as `shop-models` may install `shop.models`."""
        names = self._project.view(Distributions).home_of(package).available
        return name.islower() and any(n.startswith(f"{normalized(package.name)}-") for n in names)

    def _has_member(self, module: Module, owner: str, member: str) -> Verdict:
        dotted_prefixes = list(self._lineage(module, owner))
        if any(shape and member in shape.members for _, shape in dotted_prefixes):
            return Verdict(True, path=module.path)
        if member.startswith("__") or not all(
            shape and not shape.is_open for _, shape in dotted_prefixes
        ):
            return UNKNOWN
        uses = rf"""(?:def |class |self\.|cls\.|{owner}\.|["']){member}\b|\b{member} ?[=:]"""
        if self.is_in_code(member, uses):  # A subclass may have it, or be meant to.
            return UNKNOWN
        return Verdict(False, f"`{owner}` has no `{member}`", module.path)

    def _signature(
        self, module: Module, attributes: Sequence[str]
    ) -> tuple[Module, Signature | None] | None:
        own = self._interface(module)[1].get(attributes[0])
        if own or attributes[2:]:
            return None if attributes[1:] else (module, own)
        method = attributes[1] if attributes[1:] else "__init__"
        for home, shape in self._lineage(module, attributes[0]):
            if not shape or shape.is_open or "__new__" in shape.members or shape.bases[1:]:
                return None
            if signature := self._interface(home)[1].get(f"{shape.name}.{method}"):
                return home, signature
        return None

    def _lineage(self, module: Module, name: str) -> Iterator[tuple[Module, ClassInterface | None]]:
        """A class and its bases. None for one that is not a class of the project's."""
        pending = [(module, name)]
        for home, own in pending:
            shape = self._interface(home)[0].get(own) if len(pending) < _LONGEST_LINEAGE else None
            yield home, shape
            for base in shape.bases if shape else ():
                end = self._symbols.trail(home, f"{OWN_MODULE}{base}")[-1]
                if end.name not in _ADDS_NOTHING and base not in _ADDS_NOTHING:
                    pending.append((end.module or home, ".".join(end.attributes)))

    def _read_interface(
        self, module: Module
    ) -> tuple[dict[str, ClassInterface], dict[str, Signature]]:
        file = self._project.read_as(module.path, "interface")
        shapes, signatures = (
            (file.facts(ClassInterface), file.facts(Signature)) if file else ((), ())
        )
        return {shape.name: shape for shape in shapes}, {found.name: found for found in signatures}


def _packages_of(project: Project) -> dict[str, Module]:
    tops = [m for m in project.view(Modules).sources if "." not in m.name and not m.is_support_code]
    tops = [module for module in tops if not _STUBS.search(module.path)]
    names = [module.name for module in tops]
    own = (m for m in tops if m.is_package or m.name == (m.settings.name or "").replace("-", "_"))
    return {m.name: m for m in own if names.count(m.name) == 1 and m.name not in _ANYONES}
