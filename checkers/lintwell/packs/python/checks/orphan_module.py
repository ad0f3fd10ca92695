from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.exports import named_modules
from lintwell.packs.python.modules import Module

# Frameworks find these by themselves.
_MODULES = frozenset({"admin", "apps", "asgi", "conf", "models", "sitecustomize", "tasks", "wsgi"})
_FOLDERS = frozenset({"commands", "locale", "migrations", "plugins", "templatetags"})


def check(module: Module, context: Context) -> Iterator[Hit]:
    if (
        module.is_package
        or module.is_script
        or module.is_support_code
        or _is_loaded_by_name(module)
    ):
        return
    project = context.project
    own_name = f".{module.location[-1]}"
    if not project.view(ModuleImports).into(module) and project.view(named_modules).isdisjoint(
        (module.name, own_name)
    ):
        yield Hit(f"nothing imports {module.name}, and no entry point names it", symbol=module.name)


def _is_loaded_by_name(module: Module) -> bool:
    *folders, name = module.location
    return name in _MODULES or not _FOLDERS.isdisjoint(folders) or not name.isidentifier()
