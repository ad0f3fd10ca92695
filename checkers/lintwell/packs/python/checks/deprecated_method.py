from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.project import Project
from lintwell.packs.python.checks._deprecations import Reach, own_verdict, verdict
from lintwell.packs.python.facts import Deprecation, MethodUse
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    table = context.table("deprecated-apis")["methods"]
    standard = {_key(name): name for name in table}
    marked = (name for names in context.project.view(_own_deprecations).values() for name in names)
    wanted = {name.rpartition(".")[2] for name in (*table, *marked, *_listed(module))}
    reach = Reach(module)
    for use in context.infer(wanted) if context.infer else ():
        keys = (_key(f"{owner}.{use.method}") for owner in use.classes)
        name = next(filter(None, map(standard.get, keys)), None)
        if name and reach.meets(table[name], use.line):
            yield Hit(verdict(name, table[name]), use.line, use.column, name)
        elif not name and reach.at(use.line):
            yield from _own(use, module)


def _own(use: MethodUse, module: Module) -> Iterator[Hit]:
    name, listed = f"{use.classes[-1]}.{use.method}", _listed(module)
    if name in listed:
        message = listed[name] and f"use {listed[name]}"
        yield Hit(own_verdict(name, message), use.line, use.column, name)
    elif use.deprecation is not None and module.role != "test":
        yield Hit(own_verdict(name, use.deprecation), use.line, use.column, name)


def _listed(module: Module) -> dict[str, str]:
    return dict(module.settings.options["deprecated-api"]["names"])


def _key(name: str) -> tuple[str, ...]:
    """`unittest.TestCase` is defined in `unittest.case`, and `Element` in `_elementtree`."""
    parts = name.replace("_elementtree", "xml").split(".")
    return parts[0], *parts[-2:]


def _own_deprecations(project: Project) -> dict[Module, dict[str, str]]:
    """Return the messages of the project's own deprecated definitions, by module and name."""
    modules = project.view(Modules).all
    return {
        module: dict(module.facts(Deprecation)) for module in modules if module.has(Deprecation)
    }
