"""Finds the code that looks at types themselves, as `get_origin(hint) is Union` does."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from lintwell.core.model.facts import Facts
from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.unions import UnionChecker
from lintwell.packs.python.readers.walk import NodeSite, Scope, Visit, Walk, decorator_name, dotted
from lintwell.packs.python.type_uses import Alias, Form, Inspection, UnionMember, UsedAsClass

_EVERY_FORM: tuple[Form, ...] = ("bare", "subscripted", "union")
_READS_ANNOTATIONS = frozenset(
    {"__annotations__", "__args__", "__dataclass_fields__", "__origin__", "_GenericAlias"}
    | {"annotation", "get_annotations", "get_args", "get_origin", "get_type_hints", "outer_type_"}
    | {"_UnionGenericAlias", "return_annotation"}
)
_FORMS_TOLD_BY_WORD: dict[str, tuple[Form, ...]] = {
    "get_origin": ("bare",),
    "__origin__": ("bare", "union"),
    "_GenericAlias": _EVERY_FORM,
    "_SpecialGenericAlias": ("bare",),
    "_UnionGenericAlias": ("union",),
    "_name": _EVERY_FORM,
    "copy_with": _EVERY_FORM,
}
_EQUALITY_CALLS = frozenset({"assertEqual", "assertIn", "assertNotEqual", "assertNotIn"})
_EXAMINING_CALLS = frozenset(
    {"assertIs", "assertIsNot", "getattr", "hasattr", "repr", "str", "type"}
)
_SEARCHING_CALLS = _EQUALITY_CALLS | frozenset(
    {"compile", "endswith", "find", "findall", "fullmatch", "match", "partition", "removeprefix"}
    | {"replace", "search", "split", "startswith", "sub"}
)
_TYPE_IN_TEXT = re.compile(r"typing\\?\.([A-Z]\w+)|\b([A-Z]\w+)\\?\[")
_PARTS_OF_TYPE = (ast.Subscript, ast.Tuple, ast.List, ast.Set, ast.Starred, ast.BinOp)


def read_type_uses(content: bytes) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = NameResolver(walk)
    types = TypePositions(parsed, walk, names, stub=False)
    return {
        Inspection: list(dict.fromkeys(_InspectionFinder(walk, names, types))),
        UnionMember: list(_union_members([walk, *types.quoted], names)),
        Alias: list(_aliases(names)),
        UsedAsClass: list(map(UsedAsClass, sorted(_used_as_classes(walk, names)))),
    }


class _InspectionFinder:
    def __init__(self, walk: Walk, names: NameResolver, types: TypePositions) -> None:
        self._walk = walk
        self._names = names
        self._types = types
        self._typing_words = set(standard.star_names("typing"))
        self._words: defaultdict[Scope, set[str]] = defaultdict(set)
        """The names and attributes that each scope reads."""
        for node, site, parent in walk.find(ast.Name, ast.Attribute, ast.Constant):
            self._words[site.scope.function or site.scope].add(self._word(node, site, parent))
        self._reads_annotations = any(_READS_ANNOTATIONS & words for words in self._words.values())

    def __iter__(self) -> Iterator[Inspection]:
        for name, site, parent in self._walk.find(ast.Name):
            if isinstance(name.ctx, ast.Load):
                yield from self._in_name(name, site, parent)
        yield from self._in_strings()
        if self._reads_annotations:
            for scope, words in self._words.items():
                if forms := _forms_told_by(words):
                    yield Inspection(None, forms, scope.qualified_name)

    def _word(self, node: ast.expr, site: NodeSite, parent: Visit) -> str:
        match node, parent[0]:
            case ast.Attribute(ast.Name("self" | "cls"), "_name"), _:
                return ""
            case ast.Attribute(_, word) | ast.Name(word), _:
                origin = self._names.origin(node, site) or word
                if origin in ("dataclasses.fields", "attr.fields", "attrs.fields"):
                    return "__dataclass_fields__"
                return origin.rpartition(".")[2]
            case ast.Constant(str(word)), ast.Call(ast.Name("getattr" | "hasattr")):
                return word
        return ""

    def _in_name(self, node: ast.expr, site: NodeSite, parent: Visit) -> Iterator[Inspection]:
        while isinstance(parent[0], ast.Attribute) and not _is_typing_attribute(parent[0].attr):
            node, _, parent = parent
        if not (name := _global_name(node, site, self._names)):
            return
        word = name.rpartition(".")[2]
        is_bare = not (isinstance(parent[0], ast.Subscript) and parent[0].value is node)
        whole, user = _whole_type(node, parent)
        if word in self._typing_words and self._knows_both_forms(name, whole, site):
            return
        forms: tuple[Form, ...] = ()
        if is_bare and word in self._typing_words:
            if self._types.usage.get(node, "value") == "value":
                forms = ("bare", "union")
        elif _is_examined(whole, user):
            forms = _EVERY_FORM
        elif _is_compared(whole, user):  # `Optional[int]` equals `int | None`.
            forms = ("bare", "subscripted") if is_bare else ("subscripted",)
        if forms:
            yield Inspection(name, forms, site.scope.qualified_name)

    def _knows_both_forms(self, name: str, whole: ast.expr, site: NodeSite) -> bool:
        """Whether the code tests for the modern form too, as `hint in (List, list)` does."""
        word = name.rpartition(".")[2]
        if word in ("Optional", "Union"):
            return "UnionType" in self._words[site.scope.function or site.scope]
        for other in getattr(whole, "elts", ()):
            head = other.value if isinstance(other, ast.Subscript) else other
            other_name = self._names.resolve(head, site) or name
            if other_name != name and other_name.lower().endswith(f".{word.lower()}"):
                return True
        return False

    def _in_strings(self) -> Iterator[Inspection]:
        for constant, site, parent in self._walk.find(ast.Constant):
            if isinstance(constant.value, str) and _is_searched_for(constant, parent):
                for name in self._names_in_text(constant.value):
                    yield Inspection(name, _EVERY_FORM, site.scope.qualified_name)

    def _names_in_text(self, text: str) -> Iterator[str | None]:
        words = [qualified or bracketed for qualified, bracketed in _TYPE_IN_TEXT.findall(text)]
        if self._reads_annotations:
            words.append(text)
        if text == "typing." or (text == "typing" and self._reads_annotations):
            yield None
        yield from (f"typing.{word}" for word in words if word in self._typing_words)


def _forms_told_by(words: set[str]) -> tuple[Form, ...]:
    """Return the forms that a function with these words tells from their modern forms."""
    forms = {form for word in words for form in _FORMS_TOLD_BY_WORD.get(word, ())}
    tests_for_class = "issubclass" in words and words & {"isclass", "type"}
    if tests_for_class and words & _READS_ANNOTATIONS and not words & {"get_origin", "__origin__"}:
        forms.add("class")
    if "UnionType" in words:
        forms -= {"union"}
    if "GenericAlias" in words:
        forms -= {"subscripted", "class"}
    return tuple(sorted(forms))


def _is_typing_attribute(attribute: str) -> bool:
    return attribute.startswith("__") or attribute in ("_name", "copy_with")


def _global_name(node: ast.expr, site: NodeSite, names: NameResolver) -> str | None:
    if origin := names.origin(node, site):
        return origin
    if isinstance(node, ast.Name) and node.id in names.globals:
        return OWN_MODULE + node.id
    return None


def _whole_type(node: ast.expr, parent: Visit) -> tuple[ast.expr, ast.AST]:
    """Return the type or collection of types that a name is part of, and the node that uses it."""
    while isinstance(parent[0], _PARTS_OF_TYPE) and not _is_key(node, parent[0]):
        node, _, parent = parent
    return node, parent[0]


def _is_key(node: ast.expr, parent: ast.AST) -> bool:
    """Whether it is the key in `table[node] = value`."""
    match parent:
        case ast.Subscript(_, key, ast.Store()):
            return key is node
    return False


def _is_examined(node: ast.expr, user: ast.AST) -> bool:
    match user:
        case ast.Compare(_, operators):
            return any(isinstance(operator, ast.Is | ast.IsNot) for operator in operators)
        case ast.Attribute(_, attribute):
            return _is_typing_attribute(attribute)
        case ast.Call(ast.Name("isinstance"), [first, *_]):
            return first is node
        case ast.Call():
            return decorator_name(user) in _EXAMINING_CALLS
    return isinstance(user, ast.FormattedValue)


def _is_compared(node: ast.expr, user: ast.AST) -> bool:
    match user:
        case ast.Dict(keys):
            return node in keys
        case ast.Call():
            return decorator_name(user) in _EQUALITY_CALLS
    return isinstance(user, ast.Compare | ast.MatchValue | ast.Subscript)


def _is_searched_for(string: ast.Constant, parent: Visit) -> bool:
    node: ast.expr = string
    if isinstance(parent[0], ast.Tuple | ast.List | ast.Set):
        node, _, parent = parent
    if isinstance(parent[0], ast.Call):
        method = getattr(parent[0].func, "attr", None)
        return method in _SEARCHING_CALLS
    return not isinstance(parent[0], ast.Subscript) and _is_compared(node, parent[0])


def _union_members(walks: list[Walk], names: NameResolver) -> Iterator[UnionMember]:
    for walk in walks:
        for node, site, parent in walk.find(ast.BinOp, ast.Subscript):
            if not (parent and isinstance(parent[0], ast.BinOp)):
                yield from _members_of(node, site, names)


def _members_of(node: ast.expr, site: NodeSite, names: NameResolver) -> Iterator[UnionMember]:
    unions = UnionChecker(names)
    members = unions.members(node, site)
    if len(members) < 2:
        return
    required = unions.required_by_members(node, site)
    if isinstance(node, ast.BinOp) and any(isinstance(m, ast.Constant) for m in members):
        required = None
    for member in members:
        generic = member.value if isinstance(member, ast.Subscript) else member
        if required != [] and (name := _global_name(generic, site, names)):
            yield UnionMember(name, required)


def _aliases(names: NameResolver) -> Iterator[Alias]:
    for name, bindings in names.globals.items():
        parts = []
        for binding in bindings:
            for node in _names_in_type(binding.value):
                parts.append(_global_name(node, binding.site, names))
        if any(parts):
            yield Alias(name, sorted(set(filter(None, parts))))


def _names_in_type(root: ast.expr | None) -> Iterator[ast.expr]:
    pending: list[ast.AST | None] = [root]
    for node in pending:
        if isinstance(node, ast.Name | ast.Attribute):
            yield node
        elif isinstance(node, _PARTS_OF_TYPE):
            pending += ast.iter_child_nodes(node)


def _used_as_classes(walk: Walk, names: NameResolver) -> set[str]:
    uses: list[tuple[ast.expr, NodeSite]] = []
    for definition, site, _ in walk.find(ast.ClassDef):
        uses += [(base, site) for base in definition.bases]
    for handler, site, _ in walk.find(ast.ExceptHandler):
        uses += [(error, site) for error in _items(handler.type)]
    for call, site, _ in walk.find(ast.Call):
        if dotted(call.func) in ("isinstance", "issubclass") and call.args:
            uses += [(kind, site) for kind in _items(call.args[-1])]
    return set(filter(None, (names.origin(node, site) for node, site in uses)))


def _items(node: ast.expr | None) -> list[ast.expr]:
    if isinstance(node, ast.Tuple):
        return node.elts
    return [node] if node else []
