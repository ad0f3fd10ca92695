from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit, Severity
from lintwell.packs.consistency.dependencies.distributions import (
    Distribution,
    Distributions,
    normalized,
)
from lintwell.packs.consistency.dependencies.excuses import Excuses
from lintwell.packs.consistency.dependencies.usage import Dependencies
from lintwell.packs.python.facts import Import
from lintwell.packs.python.lookup.broken_imports import faults_of_import
from lintwell.packs.python.modules import Module
from lintwell.packs.python.packaging import Release


def check(module: Module, context: Context) -> Iterator[Hit]:
    distributions = context.project.view(Distributions)
    home = distributions.for_module(module)
    if (
        not home.is_measured
        or module.summary.has_inline_requirements
        or not distributions.ships(module)
    ):
        return
    dependencies = context.project.view(Dependencies)
    if _is_copy(module, dependencies):
        return
    passed = {_top(s.module) for s in module.imports if s.guarded}.union(context.options["ignore"])
    for statement in _running(module):
        top = _top(statement.module)
        fault = top not in passed and _fault(statement, module, home, dependencies)
        # missing-import reports a wrong path to one of the project's own modules.
        if not fault or any(faults_of_import(module, statement, context.project)):
            continue
        if not context.project.view(Excuses).cover(statement, module, home):
            passed.add(top)
            severity: Severity = "medium" if statement.timing == "import" else "low"
            data = {"group": f"undeclared:{home.folder}:{top}", "other": {"path": home.list_path}}
            yield Hit(fault, *statement.position, symbol=top, severity=severity, data=data)


def _running(module: Module) -> list[Import]:
    """Those that run on import come first."""
    statements = [s for s in module.imports if s.versions & module.settings.supported]
    return [s for timing in ("import", "call") for s in statements if s.timing == timing]


def _is_copy(module: Module, dependencies: Dependencies) -> bool:
    """Of a library that is one file, with the version that it had."""
    package, _, name = module.name.rpartition(".")
    return bool(package) and module.has(Release) and dependencies.is_known_import(name)


def _fault(
    statement: Import, module: Module, home: Distribution, dependencies: Dependencies
) -> str | None:
    top, where, oldest = _top(statement.module), home.list_path, module.settings.target
    name = ".".join([statement.module, *statement.names[:1]])
    if not top or dependencies.supplies(home, name):
        return None
    if since := oldest and dependencies.lacking_on(
        top, statement.versions & module.settings.supported
    ):
        return f"`{top}` is new in Python {since}, but {module.settings.target_source} {oldest}"
    if member := home.name and dependencies.member_behind(module, statement):
        is_declared = normalized(member.name or "") in home.available
        return (
            None
            if is_declared
            else f"`{top}` is part of {member.name}, which {where} does not declare"
        )
    if not dependencies.is_foreign(module, statement) or not _is_sure(
        top, module, home, dependencies
    ):
        return None
    return _lack(statement.module, name, home, dependencies)


def _lack(module: str, name: str, home: Distribution, dependencies: Dependencies) -> str:
    """In a namespace that a requirement shares, the top-level name would mislead."""
    top, where = _top(module), home.list_path
    groups = (r.group for _, r in home.declared if dependencies.provides(r.name, name))
    lacks = f"does not declare {dependencies.distribution_of(top) or 'it'}"
    only = next((f"declares it only in its {group}" for group in groups), lacks)
    is_shared = any(owner in home.available for owner in dependencies.survey.owners_of(top))
    return f"`{module if is_shared else top}` is imported, but {where} {only}"


def _is_sure(top: str, module: Module, home: Distribution, dependencies: Dependencies) -> bool:
    if dependencies.may_be_own(top, module) or dependencies.has_strange_host(home):
        return False
    if dependencies.is_known_import(top):
        return True
    if top.startswith(("_", f"{_top(module.name)}_")):  # Its build or its makers may supply it.
        return False
    # An unknown name could come from any requirement that nothing else accounts for.
    settled = (dependencies.is_accounted_for(name, home) for name in home.available)
    return not module.summary.edits_path and all(settled)


def _top(name: str) -> str:
    return name.partition(".")[0]
