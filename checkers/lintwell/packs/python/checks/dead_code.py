from collections.abc import Callable, Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module
from lintwell.packs.python.usage.facts import Declaration
from lintwell.packs.python.usage.loading import Loading
from lintwell.packs.python.usage.orphans import Orphans
from lintwell.packs.python.usage.reach import Reach, reach_without_tests
from lintwell.packs.python.usage.references import Member, References


def check(module: Module, context: Context) -> Iterator[Hit]:
    project = context.project
    if project.view(Loading).is_outside_product(module):
        return
    view = reach_without_tests if context.options["test-only"] else Reach
    reported: set[str] = set()
    for declaration in module.facts(Declaration):
        if declaration.qualified_name in reported or declaration.owner in reported:
            continue
        if not project.view(view).includes_declaration(module, declaration):
            reported.add(declaration.qualified_name)
            yield _hit(module, declaration, project)


def _hit(module: Module, declaration: Declaration, project: Project) -> Hit:
    reach, name = project.view(Reach), declaration.qualified_name
    subject = f"the {declaration.kind} `{name}`"
    is_tested = reach.includes_declaration(module, declaration)
    view: Callable[[Project], Reach] = Reach
    if is_tested:
        message, view = f"only tests use {subject}", reach_without_tests
    elif not declaration.owner and project.view(References).all_users_of(Member(module, name)):
        message = f"only dead code uses {subject}"
    else:
        message = f"nothing uses {subject}"
    if _was_used(module.path, name, view, project):
        message += " after this change"
    data = {"kind": declaration.kind, "test_only": is_tested}
    return Hit(message, declaration.line, declaration.column, name, data=data)


def _was_used(path: str, name: str, view: Callable[[Project], Reach], project: Project) -> bool:
    for base in project.base_projects[:1]:
        module = base.code.get(path)
        # The public names of an orphan count as alive, though nothing uses them.
        if isinstance(module, Module) and not base.view(Orphans).includes(module):
            for declaration in module.facts(Declaration):
                if declaration.qualified_name == name:
                    return base.view(view).includes_declaration(module, declaration)
    return False
