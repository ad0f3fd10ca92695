"""Reads the functions, classes and private methods that could turn out to be dead."""

import ast
from collections import Counter
from collections.abc import Iterator, Set

from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.summary import does_nothing
from lintwell.packs.python.readers.usage.naming import usage_name
from lintwell.packs.python.readers.walk import DEFS, Def, Walk, decorator_name, dotted
from lintwell.packs.python.usage.facts import Declaration


def top_level_definitions(walk: Walk) -> list[Def | ast.ClassDef]:
    """Return the module's functions and classes in order, with those under an `if` or a `try`."""
    visits = (*walk.functions(), *walk.find(ast.ClassDef))
    found = [node for node, site, _ in visits if not site.scope.parent]
    return sorted(found, key=lambda node: node.lineno)


class Declarations:
    def __init__(self, parsed: ParsedModule, walk: Walk, names: NameResolver) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._may_deprecate = "eprecat" in parsed.text
        self._asking = set(self._classes_that_ask_for_subclasses())

    def read(self, mentioned: Set[str]) -> Iterator[Declaration]:
        """`mentioned` has the words that the module uses as attributes or strings."""
        definitions = Counter(function.name for function, _, _ in self._walk.functions())
        for node in top_level_definitions(self._walk):
            if not isinstance(node, ast.ClassDef):
                yield self._function(node)
                continue
            yield self._class(node)
            for method in filter(is_private_method, node.body):
                assert isinstance(method, DEFS)
                spellings = method.name, f"_{node.name.lstrip('_')}{method.name}"
                is_mentioned = definitions[method.name] > 1 or not mentioned.isdisjoint(spellings)
                if not is_mentioned and not self._is_read_as_variable(method.name):
                    yield self._declaration(method)._replace(kind="method", owner=node.name)

    def _declaration(self, node: Def | ast.ClassDef) -> Declaration:
        decorators = [self._name_of(decorator) for decorator in node.decorator_list]
        return Declaration(
            node.name, "function", node.lineno, self._parsed.column(node), decorators
        )

    def _function(self, node: Def) -> Declaration:
        is_deprecated = self._may_deprecate and any(map(_announces_deprecation, node.body))
        declaration = self._declaration(node)
        return declaration._replace(only_wraps=_only_wraps(node), is_deprecated=is_deprecated)

    def _class(self, node: ast.ClassDef) -> Declaration:
        members = self._names.bound_in(self._walk.scopes[node])
        metaclasses = [self._name_of(k.value) for k in node.keywords if k.arg == "metaclass"]
        return self._declaration(node)._replace(
            kind="class",
            bases=[self._name_of(base) for base in node.bases],
            has_metaclass=metaclasses not in ([], ["abc.ABCMeta"]),
            sees_subclasses="__init_subclass__" in members or node.name in self._asking,
        )

    def _classes_that_ask_for_subclasses(self) -> Iterator[str]:
        if "cls.__subclasses__" in self._parsed.text:
            for node, site, _ in self._walk.find(ast.Attribute):
                if node.attr == "__subclasses__" and dotted(node.value) == "cls":
                    yield site.scope.qualified_name.partition(".")[0]

    def _name_of(self, node: ast.expr) -> str:
        """Return the name of a decorator or a base, without its arguments or its subscript."""
        if isinstance(node, ast.Call):
            node = node.func
        elif isinstance(node, ast.Subscript):
            node = node.value
        return usage_name(node, self._walk.module_site, self._names)

    def _is_read_as_variable(self, name: str) -> bool:
        """Whether the body of a class uses a method, as in `size = property(_get_size)`."""
        if self._parsed.text.count(name) == 1:
            return False
        return any(node.id == name for node, _, _ in self._walk.find(ast.Name))


def is_private_method(node: ast.stmt) -> bool:
    """Names like `__len__` and `_repr_html_` are not private: they belong to a protocol."""
    return isinstance(node, DEFS) and node.name.startswith("_") and not node.name.endswith("_")


def _announces_deprecation(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call() as call):
            words = (getattr(node, "id", getattr(node, "value", "")) for node in ast.walk(call))
            return any(isinstance(word, str) and "deprecat" in word.lower() for word in words)
    return False


def _only_wraps(function: Def) -> bool:
    """Whether all that it does is to define and return a wrapper, or a decorator that does so."""
    match [statement for statement in function.body if not does_nothing(statement)]:
        case [ast.FunctionDef() | ast.AsyncFunctionDef() as inner, ast.Return(ast.Name(name))]:
            if name != inner.name or set(map(decorator_name, inner.decorator_list)) - {"wraps"}:
                return False
            return bool(inner.args.vararg or inner.decorator_list) or _only_wraps(inner)
    return False
