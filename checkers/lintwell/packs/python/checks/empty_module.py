from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.summary.is_empty or module.is_package:
        return
    # Django sends its migration signals only to an application that has a `models` module.
    apps = context.project.view(Modules).at((*module.folder, "apps"))
    if module.location[-1] != "models" or not apps:
        yield Hit(f"module {module.name} holds no code", symbol=module.name)
