from collections import defaultdict
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import VariableRead
from lintwell.packs.python.modules import Module, Modules

_OFF = frozenset({"", "0", "false", "no", "off"})
_ON = frozenset({"1", "true", "yes", "on"})


def check(module: Module, context: Context) -> Iterator[Hit]:
    project = context.project
    owners = context.options["owners"]
    places = {name: project.view(Modules).named(name, module, "owners") for name in owners.values()}
    for read in module.facts(VariableRead):
        patterns = [pattern for pattern in owners if fnmatchcase(read.name, pattern)]
        if not patterns:
            yield from _conflict(read, module, context)
            continue
        owner = owners.get(read.name) or owners[max(patterns, key=len)]
        if module.location[: len(places[owner])] != places[owner]:
            yield _hit(read, f"`{read.name}` is read outside its owner, {owner}")


def _conflict(read: VariableRead, module: Module, context: Context) -> Iterator[Hit]:
    if not read.default or read.name == "DJANGO_SETTINGS_MODULE":  # Each entry point picks its own.
        return
    for other, theirs in context.project.view(_reads_with_defaults)[read.name]:
        is_related = other is not module and other.settings.folder == module.settings.folder
        if is_related and _disagree(read, theirs) and not _is_aside(module, other):
            there = f"{theirs.default} in {other.path}:{theirs.line}"
            yield _hit(read, f"`{read.name}` defaults to {read.default} here, but to {there}")
            return


def _reads_with_defaults(project: Project) -> Mapping[str, list[tuple[Module, VariableRead]]]:
    """Return, for each environment variable, the reads that give it a default."""
    found = defaultdict(list)
    for module in project.view(Modules).all:
        if not module.has(VariableRead) or module.role != "source":
            continue
        for read in module.facts(VariableRead):
            if read.default:
                found[read.name].append((module, read))
    return found


def _is_aside(*modules: Module) -> bool:
    return any(module.is_support_code for module in modules)


def _disagree(one: VariableRead, other: VariableRead) -> bool:
    """Beside an address or a number, `False` only asks whether the variable is set."""
    meanings = _meaning(one), _meaning(other)
    only_asks = "False" in (one.default, other.default) and True not in meanings
    return meanings[0] != meanings[1] and not only_asks


def _meaning(read: VariableRead) -> str | bool:
    text = (read.default or "").strip("'\"").removesuffix(".0")
    return text.lower() in _ON if text.lower() in _ON | _OFF else text


def _hit(read: VariableRead, message: str) -> Hit:
    data = {"group": f"variable:{read.name}"}
    return Hit(message, read.line, read.column, symbol=read.name, data=data)
