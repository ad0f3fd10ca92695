from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.crash.prefilter import CrashPrefilter
from lintwell.packs.python.crash.recorded import RecordedCrashes
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    """Report each import that is part of a crash, with the modules (entries) that set it off."""
    # `preload` lists the modules that the application imports first. An unknown one is an error.
    for name in context.options["preload"]:
        context.project.view(Modules).locate_named(name, module, "preload")
    if context.project.view(CrashPrefilter).can_crash(module):
        yield from context.project.view(RecordedCrashes).hits_in(module)
