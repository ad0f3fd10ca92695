"""Reads the names that a module holds once it has been imported, and those of its classes."""

import ast
import math
from collections.abc import Iterator, Sequence

from lintwell.core.model.versions import EVERY_VERSION, Versions
from lintwell.packs.python.facts import OWN_MODULE, Import
from lintwell.packs.python.lookup.facts import Absence, ClassBody, Namespace, Origin
from lintwell.packs.python.readers.imports import only_import
from lintwell.packs.python.readers.lookup.bindings import LiveBindings
from lintwell.packs.python.readers.lookup.reflection import Reflection
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.walk import NodeSite, Walk, decorator_name, dotted
from lintwell.packs.python.steps import BindStrings, Program, flatten

_END_OF_MODULE = math.inf
_PLAIN_BASES = ("builtins.object", "abc.ABC", "typing.Generic", "typing.Protocol")
_PLAIN_DECORATORS = frozenset({"dataclass", "final", "runtime_checkable"})


def read_namespace(
    names: NameResolver,
    live: LiveBindings,
    reflection: Reflection,
    imports: Sequence[Import],
    program: Program,
) -> Namespace:
    namespace = _own_names(names, live, {s.line for s in imports if s.readiness != "none"})
    stars = [statement for statement in imports if "*" in statement.names]
    is_dynamic = "__getattr__" in namespace.names or reflection.fills_globals
    if "__all__" in namespace.names:
        namespace = namespace._replace(
            exported=_literal_exports(program), exports_more=_computes_exports(names, program)
        )
    return namespace._replace(
        names={**dict.fromkeys(program.lazy, ()), **namespace.names},
        stars=[star.module for star in stars if star.timing == "import"],
        typing_stars=[star.module for star in stars if star.timing == "typing"],
        makes_names=is_dynamic and not program.lazy_only,
        makes_modules=reflection.makes_modules,
    )


def _own_names(names: NameResolver, live: LiveBindings, optional_lines: set[int]) -> Namespace:
    bound: dict[str, Origin | None] = {}
    versions: dict[str, Versions] = {}
    absent: dict[str, Absence] = {}
    for name, bindings in names.globals.items():
        reasons = [live.absence(name, binding, _END_OF_MODULE) for binding in bindings]
        holding = [binding for binding, why in zip(bindings, reasons, strict=True) if not why]
        if not holding:
            absent[name] = reasons[-1] or "never"
            continue
        bound[name] = _origin(holding, optional_lines)
        if (bound_on := live.versions(name, holding, _END_OF_MODULE)) != EVERY_VERSION:
            versions[name] = bound_on
    return Namespace(bound, versions, absent)


def _origin(bindings: Sequence[Binding], optional_lines: set[int]) -> Origin | None:
    if not (source := only_import(bindings)):
        return None
    lines = {getattr(binding.node, "lineno", 0) for binding in bindings}
    return Origin(*source, is_optional=lines <= optional_lines)


def _changes_of_exports(steps: Sequence[object]) -> list[BindStrings]:
    return [step for step in steps if isinstance(step, BindStrings) and step.name == "__all__"]


def _literal_exports(program: Program) -> list[str]:
    """Return the names that `__all__` is sure to hold."""
    exported: list[str] = []
    for step in _changes_of_exports(program.body):
        kept = exported if "__all__" in step.parts else []
        added = [name for part in step.parts if isinstance(part, list) for name in part]
        exported = [*kept, *added]
    removed = {step.removed_item for step in _changes_of_exports(program.all_steps())}
    return [name for name in exported if name not in removed]


def _computes_exports(names: NameResolver, program: Program) -> bool:
    changes = _changes_of_exports(program.body)
    if not changes or len(changes) < len(_changes_of_exports(flatten(program.body))):
        return True
    parts = [part for step in changes for part in step.parts]
    if not parts or any(part != "__all__" and not isinstance(part, list) for part in parts):
        return True  # An empty list is there to be filled.
    decorators = (
        decorator_name(decorator)
        for bindings in names.globals.values()
        for decorator in getattr(bindings[0].node, "decorator_list", ())
    )
    return any("export" in name or "public" in name for name in decorators)


def read_class_bodies(walk: Walk, names: NameResolver) -> Iterator[ClassBody]:
    for node, site, _ in walk.find(ast.ClassDef):
        attributes = names.bound_in(walk.scopes[node])
        is_global = not site.scope.parent and len(names.globals[node.name]) == 1
        is_undecorated = _PLAIN_DECORATORS.issuperset(map(decorator_name, node.decorator_list))
        gets_more = node.keywords or "__slots__" in attributes or "__init_subclass__" in attributes
        if is_global and is_undecorated and not gets_more:
            yield ClassBody(node.name, list(attributes), list(_bases(node, site, names)))


def _bases(node: ast.ClassDef, site: NodeSite, names: NameResolver) -> Iterator[str]:
    for base in node.bases:
        generic = base.value if isinstance(base, ast.Subscript) else base
        if names.resolve(generic, site) not in _PLAIN_BASES:
            yield names.origin(generic, site) or f"{OWN_MODULE}{dotted(generic) or '?'}"
