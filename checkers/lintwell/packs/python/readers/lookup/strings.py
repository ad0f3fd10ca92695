"""Finds a module's dotted strings, such as `"shop.cart.Cart"`, and what is done with each."""

import ast
import re
from collections.abc import Iterator

from lintwell.packs.python.facts import DottedString, StringUse, qualify
from lintwell.packs.python.readers.guards import IMPORT_ERRORS, Guards
from lintwell.packs.python.readers.lookup.attributes import creates_attribute
from lintwell.packs.python.readers.lookup.lazy_tables import lazy_entries
from lintwell.packs.python.readers.lookup.settings import loaded_by_settings
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.dynamic_imports import OWN_NAME_VARIABLES
from lintwell.packs.python.readers.walk import NodeSite, Visit, Walk, dotted
from lintwell.packs.python.steps import Program

_DOTTED_NAME = re.compile(r"\.*[^\W\d]\w*(?:\.\w+)*(?::[\w.]+)?")
_LONGEST_NAME = 200
_LOOKUP_ERRORS = (*IMPORT_ERRORS, "AttributeError")
_ARGUMENTS_UP_TO_LEVEL = 4  # After the name, in `__import__`. A level makes the name relative.
# A function, a keyword or a variable named so takes a label, which outlives a rename.
_TAKES_A_LABEL = re.compile(r"(?i)logger|logs$|(set|at)_level$|^(qual)?name$|^url_for$|endpoint")
_USE_BY_FUNCTION: dict[str, StringUse] = {
    "django.conf.urls.include": "import",
    "django.urls.include": "import",
    "django.utils.module_loading.import_string": "load",
    "importlib.util.find_spec": "exempt",
    "pkgutil.resolve_name": "load",
    "pytest.importorskip": "exempt",
    "werkzeug.utils.import_string": "load",
}
_PATCHES_A_PATH = re.compile(r"(^|\.)patch(\.dict|\.multiple)?$|\.(setattr|delattr)$")
_PATCHES_A_MEMBER = re.compile(r"(^|\.)patch\.object$|\.(setattr|delattr)$")

_Meaning = tuple[str, StringUse]
"""The dotted name that a string stands for, and its use."""


class DottedStrings:
    def __init__(
        self, parsed: ParsedModule, walk: Walk, names: NameResolver, guards: Guards
    ) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._guards = guards

    def read(self, program: Program) -> Iterator[DottedString]:
        known: dict[ast.Constant, _Meaning] = {}
        known.update(loaded_by_settings(self._names))
        known.update(lazy_entries(self._walk, self._names, program))
        for node, site, parent_visit in self._walk.find(ast.Constant):
            text = node.value
            if type(text) is not str or not text or len(text) > _LONGEST_NAME:
                continue
            meaning = known.get(node) or self._meaning(text, node, site, parent_visit)
            if meaning and _DOTTED_NAME.fullmatch(meaning[0]):
                name, use = meaning
                table_line = parent_visit[0].lineno if use == "table" else 0
                # Before 3.12, a piece of an f-string has the position of the whole.
                start = parent_visit[0] if type(parent_visit[0]) is ast.JoinedStr else node
                yield DottedString(name, start.lineno, self._parsed.column(start), use, table_line)

    def _meaning(
        self, text: str, node: ast.Constant, site: NodeSite, parent_visit: Visit
    ) -> _Meaning | None:
        parent = parent_visit[0]
        call = parent_visit[2][0] if getattr(parent, "arg", None) == "target" else parent
        if type(call) is ast.Call and (meaning := self._as_argument(text, node, call, site)):
            readiness = self._guards.readiness(node, parent_visit, _LOOKUP_ERRORS)
            is_exempt = readiness == "explicit" or creates_attribute(call)
            return (meaning[0], "exempt") if is_exempt else meaning
        if "." not in text and ":" not in text:
            return None
        if text[0] == "." or isinstance(parent, ast.JoinedStr) or _takes_a_label(parent):
            return text, "exempt"
        if isinstance(parent, ast.Dict):
            return text, "key" if node in parent.keys else "table"
        return text, "text"

    def _as_argument(
        self, text: str, node: ast.Constant, call: ast.Call, site: NodeSite
    ) -> _Meaning | None:
        arguments = call.args[:2] or [keyword.value for keyword in call.keywords[:1]]
        if node not in arguments:
            return None
        function = self._names.origin(call.func, site) or dotted(call.func) or ""
        if node is arguments[0]:
            return _as_first_argument(text, function, call)
        if getattr(arguments[0], "value", None) == "DJANGO_SETTINGS_MODULE":
            return text, "import"
        owner = _PATCHES_A_MEMBER.search(function) and self._names.origin(arguments[0], site)
        return (qualify(owner, text), "member") if owner else None


def _as_first_argument(text: str, function: str, call: ast.Call) -> _Meaning | None:
    if function in ("importlib.import_module", "__import__"):
        name = _imported_name(text, call)
        return (name, "import") if name else None
    if "." in text and _PATCHES_A_PATH.search(function):
        return text, "patch"
    return (text, _USE_BY_FUNCTION[function]) if function in _USE_BY_FUNCTION else None


def _imported_name(name: str, call: ast.Call) -> str | None:
    """Return the module that `import_module` is asked for, if its package is known."""
    others = [*call.args[1:], *(keyword.value for keyword in call.keywords)]
    if not name.startswith("."):
        return None if len(others) == _ARGUMENTS_UP_TO_LEVEL else name
    if name.startswith("..") or len(others) != 1:
        return None
    if isinstance(others[0], ast.Constant):
        return f"{others[0].value!s}{name}"
    return name if dotted(others[0]) in OWN_NAME_VARIABLES else None


def _takes_a_label(parent: ast.AST) -> bool:
    match parent:
        case ast.Call(ast.Name(label) | ast.Attribute(_, label)) | ast.keyword(str(label)):
            return bool(_TAKES_A_LABEL.search(label))
        case ast.Assign([ast.Name(label)]):
            return bool(_TAKES_A_LABEL.search(label))
    return False
