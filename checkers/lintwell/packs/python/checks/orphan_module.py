from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.exports import named_modules
from lintwell.packs.python.modules import Module

# Frameworks automatically load these modules, and the modules in these folders, by name.
_AUTO_MODULES = {"admin", "apps", "asgi", "conf", "models", "sitecustomize", "tasks", "wsgi"}
_AUTO_FOLDERS = {"commands", "locale", "migrations", "plugins", "templatetags"}


def check(module: Module, context: Context) -> Iterator[Hit]:
    if module.is_package or module.is_script or module.is_support_code:
        return
    if _is_loaded_by_name(module) or context.project.view(ModuleImports).edges_into(module):
        return
    relative_name = f".{module.location[-1]}"
    if context.project.view(named_modules).isdisjoint((module.name, relative_name)):
        yield Hit(f"nothing imports {module.name}, and no entry point names it", symbol=module.name)


def _is_loaded_by_name(module: Module) -> bool:
    *folders, name = module.location
    return name in _AUTO_MODULES or not _AUTO_FOLDERS.isdisjoint(folders) or not name.isidentifier()
