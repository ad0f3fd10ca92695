from collections.abc import Iterator, Mapping

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.project import Project
from lintwell.packs.python.checks._deprecations import (
    VersionsByLine,
    custom_message,
    is_gone,
    stdlib_message,
)
from lintwell.packs.python.facts import Deprecation, MethodUse
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not context.infer:
        return
    table = context.table("deprecated-apis")["methods"]
    stdlib_names = {_method_key(name): name for name in table}
    configured = module.settings.options["deprecated-api"]["names"]
    deprecated = (*table, *context.project.view(_names_marked_deprecated), *configured)
    versions = VersionsByLine(module)
    for use in context.infer({name.rpartition(".")[2] for name in deprecated}):
        keys = [_method_key(f"{cls}.{use.method}") for cls in use.classes]
        name = next((stdlib_names[key] for key in keys if key in stdlib_names), None)
        if name and versions.is_deprecated_on(table[name], use.line):
            message, is_advice = stdlib_message(name, table[name]), not is_gone(table[name], module)
            yield Hit(message, use.line, use.column, name, is_advice=is_advice)
        elif not name and versions.that_run(use.line):
            yield from _custom_hits(use, module, configured)


def _custom_hits(use: MethodUse, module: Module, configured: Mapping[str, str]) -> Iterator[Hit]:
    name = f"{use.classes[-1]}.{use.method}"
    if name in configured:
        advice = f"use {configured[name]}" if configured[name] else ""
        yield Hit(custom_message(name, advice), use.line, use.column, name, is_advice=True)
    elif use.deprecation is not None and module.role != "test":
        yield Hit(custom_message(name, use.deprecation), use.line, use.column, name, is_advice=True)


def _method_key(name: str) -> tuple[str, ...]:
    """Return the top-level package, class and method, which are alike for all aliases.

    `unittest.TestCase` is defined in `unittest.case`, and `Element` in `_elementtree`.
    """
    parts = name.replace("_elementtree", "xml").split(".")
    return parts[0], *parts[-2:]


def _names_marked_deprecated(project: Project) -> set[str]:
    modules = [module for module in project.view(Modules).all if module.has(Deprecation)]
    return {deprecation.name for module in modules for deprecation in module.facts(Deprecation)}
