from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import Module

# Frameworks find these by themselves.
_MODULES = frozenset({"admin", "apps", "asgi", "conf", "models", "sitecustomize", "tasks", "wsgi"})
_FOLDERS = frozenset({"commands", "locale", "migrations", "plugins", "templatetags"})


def check(module: Module, context: Context) -> Iterator[Hit]:
    if (
        module.is_package
        or module.is_script
        or module.is_beside_product
        or _is_loaded_by_name(module)
    ):
        return
    views = context.views
    own_name = f".{module.location[-1]}"
    if not views.imports.into(module) and views.named_modules.isdisjoint((module.name, own_name)):
        yield Hit(f"nothing imports {module.name}, and no entry point names it", symbol=module.name)


def _is_loaded_by_name(module: Module) -> bool:
    *folders, name = module.location
    return name in _MODULES or not _FOLDERS.isdisjoint(folders) or not name.isidentifier()
