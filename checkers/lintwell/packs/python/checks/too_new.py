import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import EVERY_VERSION, NO_VERSION, Version, Versions
from lintwell.core.project.project import Project
from lintwell.packs.python.checks._deprecations import VersionsByLine
from lintwell.packs.python.facts import DottedString, Function, NewFeature, ScriptPython
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.scripts import is_among_scripts
from lintwell.packs.python.lookup.libraries import Libraries
from lintwell.packs.python.lookup.samples import is_sample
from lintwell.packs.python.modules import Module, Modules

_VERSION_IN_PATH = re.compile(r"(?<![a-z])py(?:thon)?_?3_?(9|1\d)(?!\d)")
_DEPENDENCY_RULE = "undeclared-dependency"


def check(module: Module, context: Context) -> Iterator[Hit]:
    settings, by_line = module.settings, VersionsByLine(module)
    if not settings.target:
        return
    told = set()
    for feature in sorted(module.facts(NewFeature), key=lambda f: (f.line, f.column)):
        needed = Version(3, feature.minor)
        if needed <= settings.target or (feature.line, feature.name) in told:
            continue
        running = settings.supported
        if feature.kind != "syntax":  # The parser fails before any guard has run.
            running = by_line.that_run(feature.line, feature.versions)
        failing = running & ~needed.and_later
        if failing and failing & _versions_that_load(module, context.project):
            told.add((feature.line, feature.name))
            if not _has_other_meaning(feature, module, context):
                yield module.place(_hit(feature, module, context))


def _hit(feature: NewFeature, module: Module, context: Context) -> Hit:
    name, needed = feature.name.removeprefix("builtins."), Version(3, feature.minor)
    subject = name if feature.kind == "syntax" else f"`{name}`"
    if feature.kind == "type":
        subject += " is evaluated here, which"
    settings = module.settings
    message = f"{subject} needs Python {needed}, but {settings.target_source} {settings.target}"
    if backport := _backport(feature, context):
        message += f"; use {backport}"
    # Examples and scripts are run by people who may well have a newer Python.
    is_tool = module.is_script and is_among_scripts(module, context.project)
    is_support = is_tool or (module.is_support_code and module.role != "test")
    is_for_developers = is_support and not module.has(ScriptPython)
    return Hit(
        message,
        feature.line,
        feature.column,
        symbol=name,
        severity="low" if is_for_developers else None,
        is_advice=is_for_developers,
        data={"group": f"too-new:{name}", "needs": str(needed), "backport": backport},
    )


def _backport(feature: NewFeature, context: Context) -> str | None:
    table = context.table("backports")
    if feature.name in table["names"]:
        return str(table["names"][feature.name])
    module, _, member = feature.name.partition(".")
    if module == "typing" and member.isidentifier():
        return f"`typing_extensions.{member}`"
    prefixes = [name for name in table["modules"] if f"{feature.name}.".startswith(f"{name}.")]
    return str(table["modules"][prefixes[0]]) if prefixes and feature.kind != "type" else None


def _versions_that_load(module: Module, project: Project) -> Versions:
    """Return the Pythons that the module is meant for, going by its name and its importers."""
    if is_sample(module, project):
        return NO_VERSION
    if minors := _VERSION_IN_PATH.findall(module.path):
        return Version(3, int(minors[-1])).and_later
    versions = NO_VERSION
    edges = project.view(ModuleImports).edges_into(module)
    for importer, _, statement in edges:
        if statement.timing != "typing":
            versions |= VersionsByLine(importer).that_run(statement.line, statement.versions)
    is_imported = any(edge.statement.timing != "typing" for edge in edges)
    return versions if is_imported else EVERY_VERSION


def _has_other_meaning(feature: NewFeature, module: Module, context: Context) -> bool:
    """Whether the name is the project's or a backport's, or another rule reports it."""
    modules, top = context.project.view(Modules), feature.name.partition(".")[0]
    if feature.kind == "syntax":
        return False
    if feature.kind == "method":
        return _has_method(modules, feature.name.rpartition(".")[2])
    if modules.layout.locate(module.location, top) is not None:
        return True
    return feature.kind == "module" and _is_a_dependency(top, module, context)


def _has_method(modules: Modules, name: str) -> bool:
    having = (module for module, text in modules.encoded_facts(Function) if f'.{name}"' in text)
    return any(f.name.endswith(f".{name}") for module in having for f in module.facts(Function))


def _is_a_dependency(top: str, module: Module, context: Context) -> bool:
    """Whether the module is looked for first, is required, or is reported as undeclared."""
    is_tried = any(s.text == top and s.use == "exempt" for s in module.facts(DottedString))
    if is_tried or context.project.view(Libraries).requires(top, f"{top}-backport"):
        return True
    rule = context.project.catalogue.rules.get(_DEPENDENCY_RULE)
    if not rule or rule.name not in module.settings.enabled:
        return False
    return any(hit.symbol == top for hit in context.run_rule(rule))
