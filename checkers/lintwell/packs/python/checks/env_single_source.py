from collections import defaultdict
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import VariableRead
from lintwell.packs.python.modules import Module, Modules

_FALSE_WORDS = frozenset({"", "0", "false", "no", "off"})
_TRUE_WORDS = frozenset({"1", "true", "yes", "on"})


def check(module: Module, context: Context) -> Iterator[Hit]:
    modules = context.project.view(Modules)
    owners = context.options["owners"]
    locations = {name: modules.locate_named(name, module, "owners") for name in owners.values()}
    for read in module.facts(VariableRead):
        patterns = [pattern for pattern in owners if fnmatchcase(read.name, pattern)]
        if not patterns:
            yield from _check_default(read, module, context)
            continue
        owner = owners.get(read.name) or owners[max(patterns, key=len)]
        if module.location[: len(locations[owner])] != locations[owner]:
            yield _hit(read, f"`{read.name}` is read outside its owner, {owner}")


def _check_default(read: VariableRead, module: Module, context: Context) -> Iterator[Hit]:
    if not read.default or read.name == "DJANGO_SETTINGS_MODULE":  # Each entry point picks its own.
        return
    for other, other_read in context.project.view(_defaults_by_variable)[read.name]:
        if other is module or other.settings.folder != module.settings.folder:
            continue
        if _disagree(read, other_read) and not (module.is_support_code or other.is_support_code):
            there = f"{other_read.default} in {other.path}:{other_read.line}"
            yield _hit(read, f"`{read.name}` defaults to {read.default} here, but to {there}")
            return


def _defaults_by_variable(project: Project) -> Mapping[str, list[tuple[Module, VariableRead]]]:
    reads = defaultdict(list)
    for module in project.view(Modules).all:
        if not module.has(VariableRead) or module.role != "source":
            continue
        for read in module.facts(VariableRead):
            if read.default:
                reads[read.name].append((module, read))
    return reads


def _disagree(read: VariableRead, other: VariableRead) -> bool:
    defaults = _normalized_default(read), _normalized_default(other)
    # Beside an address or a number, `False` only asks whether the variable is set.
    is_presence_test = "False" in (read.default, other.default) and True not in defaults
    return defaults[0] != defaults[1] and not is_presence_test


def _normalized_default(read: VariableRead) -> str | bool:
    text = (read.default or "").strip("'\"").removesuffix(".0")
    if text.lower() in _TRUE_WORDS | _FALSE_WORDS:
        return text.lower() in _TRUE_WORDS
    return text


def _hit(read: VariableRead, message: str) -> Hit:
    data = {"group": f"variable:{read.name}"}
    return Hit(message, read.line, read.column, symbol=read.name, data=data)
