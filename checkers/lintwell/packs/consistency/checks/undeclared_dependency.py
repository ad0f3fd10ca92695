from collections.abc import Iterator
from difflib import get_close_matches

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import count
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.supply import Supplies, Supply
from lintwell.packs.python import standard
from lintwell.packs.python.checks._deprecations import VersionsByLine
from lintwell.packs.python.facts import Import
from lintwell.packs.python.lookup.broken_imports import faults_of_import
from lintwell.packs.python.modules import Module

_FINE = ("required", "extra")
_FINE_FOR_TESTS = (*_FINE, "along", "group")
_ADVICE = {"along": "through another requirement", "group": "in a group"}


def check(module: Module, context: Context) -> Iterator[Hit]:
    project, supply = context.project, context.project.view(Supplies).for_module(module)
    if module.kind == "notebook":
        yield from _check_notebook(module, supply, context)
        return
    if not supply.holds(module):
        return
    passed = {*context.options["ignore"], *supply.tried_in(module)}
    # In a function, a test often imports what it has just written or checked for.
    skipped = ("typing", "call") if module.role == "test" else ("typing",)
    imports = [
        (statement, name)
        for statement, name in supply.libraries_in(module)
        if statement.timing not in skipped and statement.versions & module.settings.supported
    ]
    for statement, name in sorted(imports, key=lambda pair: pair[0].timing != "import"):
        top = statement.module.partition(".")[0]
        key = name if name.endswith(":") else top
        if key not in passed and (hit := _judge(statement, name, module, supply, project)):
            passed.add(key)
            yield _at_import(hit, statement, key, supply)


def _check_notebook(notebook: Module, supply: Supply, context: Context) -> Iterator[Hit]:
    """Report each library once, in the first notebook that imports it."""
    from lintwell.packs.consistency.dependencies.notebooks import undeclared_in_notebooks

    for first, *others in context.project.view(undeclared_in_notebooks):
        statement, top = first.statement, first.statement.module.partition(".")[0]
        if first.notebook is not notebook or top in context.options["ignore"]:
            continue
        subject = f"`{statement.module}` is imported"
        if others:
            subject += f" here and in {count(len(others), 'more notebook')}"
        lack = f"{supply.home.list_path} does not declare {_what_to_add(first.name, supply)}"
        hit = Hit(f"{subject}, but {lack}")
        if not first.is_defect:
            hit = hit._replace(severity="low", is_advice=True)
        yield notebook.place(_at_import(hit, statement, top, supply))


def _at_import(hit: Hit, statement: Import, library: str, supply: Supply) -> Hit:
    group, other = f"undeclared:{supply.home.folder}:{library}", {"path": supply.home.list_path}
    top, data = statement.module.partition(".")[0], {"group": group, "other": other}
    return hit._replace(line=statement.line, column=statement.column, symbol=top, data=data)


def _judge(
    statement: Import, name: str, module: Module, supply: Supply, project: Project
) -> Hit | None:
    source = supply.source_of(name)
    if source in (_FINE_FOR_TESTS if module.role == "test" else _FINE):
        return None
    if name.partition(".")[0] in standard.modules():
        return _too_new(statement, module)
    if supply.may_be_own(name, module) or any(faults_of_import(module, statement, project)):
        return None
    stops_loading = source != "along" and supply.failure_without(statement, module)
    if statement.guarded and not stops_loading:
        return None
    # What a plain install loads is for optional-import. In a function, the lack is meant.
    if source == "group" and (stops_loading or statement.timing != "import"):
        return None
    subject = f"`{statement.module}` is imported, but {supply.home.list_path}"
    if source in _ADVICE:
        return Hit(f"{subject} has it only {_ADVICE[source]}", severity="low", is_advice=True)
    is_old = _was_needed_before(statement, module, bool(stops_loading), project)
    hit = Hit(f"{subject} does not declare {_what_to_add(name, supply)}", is_advice=is_old)
    return hit if statement.timing == "import" else hit._replace(severity="low")


def _was_needed_before(
    statement: Import, module: Module, stops_loading: bool, project: Project
) -> bool:
    """Whether the base commit relied as much on this library, which evidently gets installed."""
    top = statement.module.partition(".")[0]
    for base in project.base_projects:
        supply = base.view(Supplies).for_path(module.path)
        for user, earlier in supply.undeclared_imports.get(top, ()):
            if not stops_loading or supply.failure_without(earlier, user):
                return True
    return False


def _too_new(statement: Import, module: Module) -> Hit | None:
    top, settings = statement.module.partition(".")[0], module.settings
    since = standard.module_added_in(top)
    if not since or not settings.target or statement.guarded or module.role == "test":
        return None
    if not VersionsByLine(module).that_run(statement.line, statement.versions) & ~since.and_later:
        return None
    return Hit(f"`{top}` is new in Python {since}, but {settings.target_source} {settings.target}")


def _what_to_add(name: str, supply: Supply) -> str:
    top = name.partition(".")[0]
    if known := supply.index.distribution_for(name):
        return "it" if known == top else known
    if supply.index.installs(supply.index.often_brought, name):
        return "it"
    unknown = supply.unaccounted & supply.required
    candidates = [other for other in unknown if not supply.is_imported(other)]
    if closest := get_close_matches(top, candidates, 1, cutoff=0):
        other = closest[0]
        return f'it; if a requirement has it, say so: `dependencies.modules.{other} = ["{top}"]`'
    return "it"
