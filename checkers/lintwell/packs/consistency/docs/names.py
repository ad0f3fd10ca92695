"""Checks that a dotted name from a document exists in the project, and takes a given keyword."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise

from lintwell.core.project.project import Project
from lintwell.core.project.roles import SUPPORT_FOLDERS
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.verdict import UNKNOWN, Verdict
from lintwell.packs.consistency.text_search import TextSearch
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.interface import ClassInterface, Signature
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import normalized

_MEMBERLESS_BASES = frozenset({"object", "abc.ABC", "typing.Generic", "typing.Protocol"})
# In a guide, these names usually mean the reader's own packages.
_GENERIC_NAMES = SUPPORT_FOLDERS.union(
    ("api", "app", "commands", "config", "core", "lib", "main", "models", "src", "tools", "utils")
)
_DYNAMIC_NAMESPACE = re.compile(
    r"sys\.modules|sys\.meta_path|__path__|declare_namespace|(?:locals|vars)\(\)[.\[]"
    r"|(?m:^(?!.*[Ll]og)[\w.]+\(__name__\b)"  # A helper that is told the name can add to it.
)
_QUOTED_WORD = re.compile(r"""["'](\w+)(?=["'])""")
_DUNDER_ALL = re.compile(r"(?m)^__all__ = [\[(][^\])]*")
_PLACEHOLDER_NAME = re.compile(r"(?i)(?:foo|xxx+|xyz)$|(?:my|some|your)(?:_|(?-i:[A-Z]))")
_STUBS_FOLDER = re.compile(r"(?:stubs|typings)/")
_MAX_BASE_COUNT = 30


class NameChecker:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._symbols = project.view(Symbols)
        self.check = cache(self._check)
        self._quoted_words_in = cache(self._read_quoted_words)
        self._classes_in = cache(self._read_classes)
        self._signatures_in = cache(self._read_signatures)

    @cached_property
    def packages(self) -> dict[str, Module]:
        """The top-level packages and modules, by name, apart from tests, docs and tools."""
        return _top_level_packages(self._project)

    @cached_property
    def _removed_packages(self) -> set[str]:
        """The top-level packages that existed before the change being checked, and are gone now."""
        names = {name for base in self._project.base_projects for name in _top_level_packages(base)}
        folders = {part for folder in self._project.tree.folders for part in folder.split("/")}
        modules = {module.location[-1] for module in self._modules.all if module.location}
        return names - folders - modules

    def starts_in_project(self, name: str) -> bool:
        top = name.partition(".")[0]
        return top in self.packages or top in self._removed_packages

    def _check(self, name: str) -> Verdict:
        if (top := name.partition(".")[0]) in self._removed_packages:
            return Verdict(False, f"there is no package {top} any more")
        symbol = self._resolve(name)
        module, attributes = symbol.module, symbol.attributes
        if not module or not module.is_read:
            return UNKNOWN
        if not attributes or (symbol.binding and len(attributes) == 1):
            return Verdict(True, path=module.path)
        if symbol.binding:
            return self._check_member(module, attributes[0], attributes[1])
        missing = attributes[0]
        # If only the code's own import has the missing name, the build probably generates it.
        is_documented = missing in name.split(".") and not _PLACEHOLDER_NAME.match(missing)
        if not is_documented or self._may_define(module, missing):
            return UNKNOWN
        return Verdict(False, f"{module.name} has no `{missing}`", module.path)

    def check_keyword(self, name: str, keyword: str) -> Verdict:
        symbol = self._resolve(name)
        if not symbol.module or not symbol.binding or symbol.binding.origin:
            return UNKNOWN
        module, signature = self._find_signature(symbol.module, symbol.attributes)
        if not signature or signature.keywords is None:
            return UNKNOWN
        problem = f"`{signature.name}` takes no `{keyword}`"
        return Verdict(keyword in signature.keywords, problem, module.path)

    def is_django_model(self, app: str, name: str) -> bool:
        """Whether `app.name` is a model's label, which leaves `models` out of its import path."""
        modules = [module for module in self._modules.sources if app in module.location]
        models = (module for module in modules if (app, "models") in pairwise(module.location))
        if not any(name in self._symbols.globals(module) for module in models):
            return False
        return any(s.module.partition(".")[0] == "django" for m in modules for s in m.imports)

    def is_in_code(self, word: str, pattern: str) -> bool:
        """Whether a pattern that contains `word` matches Python outside tests and comments."""
        paths = self._project.view(TextSearch).files_with(word, pattern)
        files = (self._project.code.get(path) for path in paths)
        return any(isinstance(file, Module) and file.role != "test" for file in files)

    def _resolve(self, name: str) -> Symbol:
        """Follow a name through imports to its definition. If that fails, it has no module."""
        if (top := name.partition(".")[0]) in self._removed_packages:
            return Symbol(name)
        trail = self._symbols.trail(self.packages[top], name)
        return Symbol(name) if any(map(self._is_shadowed, trail)) else trail[-1]

    def _is_shadowed(self, symbol: Symbol) -> bool:
        """Whether a name in the package hides the symbol's module, as in `from .run import run`."""
        module = symbol.module
        if not module or symbol.binding or not symbol.attributes:
            return False
        parent, name = self._modules.at(module.location[:-1]), module.location[-1]
        binding = self._symbols.globals(parent).get(name) if parent else None
        return bool(binding and (binding.origin or "").split(".").count(name) != 1)

    def _may_define(self, module: Module, name: str) -> bool:
        """Whether a module may get a name at run time, from a build or from a requirement."""
        has_star_import = any("*" in statement.names for statement in module.imports)
        attribute = f"{module.name.rpartition('.')[2]}.{name}"
        return (
            name.startswith("__")
            or "*" in self._symbols.globals(module)
            or not self._quoted_words_in(module).isdisjoint((name, "*"))
            or (module.is_package and self._may_have_submodule(module, name))
            or self._requirement_may_add(module, name)
            or (has_star_import and self._symbols.may_define(module, name))
            or self.is_in_code(attribute, rf"\b{re.escape(attribute)} = ")
        )

    def _read_quoted_words(self, module: Module) -> set[str]:
        """Return the names that the module may bind by a string, or `*` if it may bind any."""
        text = self._project.text_of(module.path)
        if "__getattr__" not in text:
            text = _DUNDER_ALL.sub("", text)
        return {"*"} if _DYNAMIC_NAMESPACE.search(text) else set(_QUOTED_WORD.findall(text))

    def _may_have_submodule(self, package: Module, name: str) -> bool:
        tree, path = self._project.tree, package.path.removesuffix("__init__.py") + name
        if self._modules.layout.exists((*package.location, name)) or tree.has(path):
            return True
        return not (tree.lacks(f"{path}.py") and tree.lacks(f"{path}/__init__.py"))

    def _requirement_may_add(self, package: Module, name: str) -> bool:
        """Whether a requirement may install the name, as `shop-models` does `shop.models`."""
        names = self._project.view(Distributions).for_module(package).available
        return name.islower() and any(n.startswith(f"{normalized(package.name)}-") for n in names)

    def _check_member(self, module: Module, owner: str, member: str) -> Verdict:
        classes = [cls for _, cls in self._class_and_bases(module, owner)]
        if any(cls and member in cls.members for cls in classes):
            return Verdict(True, path=module.path)
        if member.startswith("__") or any(not cls or cls.is_open for cls in classes):
            return UNKNOWN
        pattern = rf"""(?:def |class |self\.|cls\.|{owner}\.|["']){member}\b|\b{member} ?[=:]"""
        if self.is_in_code(member, pattern):  # A subclass may have it, or be meant to.
            return UNKNOWN
        return Verdict(False, f"`{owner}` has no `{member}`", module.path)

    def _find_signature(
        self, module: Module, attributes: Sequence[str]
    ) -> tuple[Module, Signature | None]:
        """Return the defining module and the signature of a function, a class or a method."""
        function = self._signatures_in(module).get(attributes[0])
        if function and len(attributes) == 1:
            return module, function
        if function or len(attributes) > 2:
            return module, None
        method = attributes[1] if len(attributes) == 2 else "__init__"
        for owner, cls in self._class_and_bases(module, attributes[0]):
            if not cls or cls.is_open or "__new__" in cls.members or len(cls.bases) > 1:
                break
            if signature := self._signatures_in(owner).get(f"{cls.name}.{method}"):
                return owner, signature
        return module, None

    def _class_and_bases(
        self, module: Module, name: str
    ) -> Iterator[tuple[Module, ClassInterface | None]]:
        """Yield a class and its bases with their modules. One outside the project is None."""
        queue = [(module, name)]
        for owner, class_name in queue:
            cls = self._classes_in(owner).get(class_name) if len(queue) < _MAX_BASE_COUNT else None
            yield owner, cls
            if cls is None:
                continue
            for base in cls.bases:
                symbol = self._symbols.trail(owner, f"{OWN_MODULE}{base}")[-1]
                if symbol.name not in _MEMBERLESS_BASES and base not in _MEMBERLESS_BASES:
                    queue.append((symbol.module or owner, ".".join(symbol.attributes)))

    def _read_classes(self, module: Module) -> dict[str, ClassInterface]:
        file = self._project.read_as(module.path, "interface")
        return {cls.name: cls for cls in file.facts(ClassInterface)} if file else {}

    def _read_signatures(self, module: Module) -> dict[str, Signature]:
        file = self._project.read_as(module.path, "interface")
        return {signature.name: signature for signature in file.facts(Signature)} if file else {}


def _top_level_packages(project: Project) -> dict[str, Module]:
    """Return the packages, and the modules named after their distribution, if unambiguous."""
    modules = project.view(Modules)
    tops = [m for m in modules.all if m.location[:-1] not in modules.layout.packages]
    tops = [m for m in tops if "." not in m.name and m.role == "source" and not m.is_support_code]
    tops = [module for module in tops if not _STUBS_FOLDER.search(module.path)]
    names = [module.name for module in tops]
    tops = [m for m in tops if m.is_package or m.name == (m.settings.name or "").replace("-", "_")]
    return {m.name: m for m in tops if names.count(m.name) == 1 and m.name not in _GENERIC_NAMES}
