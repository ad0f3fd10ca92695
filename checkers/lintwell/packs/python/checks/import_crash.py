from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.crash.prefilter import CrashPrefilter
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    """Report each import that is part of a crash, with the modules (entries) that set it off."""
    # `preload` lists the modules that the application imports first. An unknown one is an error.
    for name in context.options["preload"]:
        context.project.view(Modules).locate_named(name, module, "preload")
    if not context.project.view(CrashPrefilter).can_crash(module):
        return
    from lintwell.packs.python.crash.crashes import Crashes

    for cause, site, failure in context.project.view(Crashes).within(module):
        crash, innermost = failure.crash, failure.crash.chain[-1]
        line, column = site.statement or (site.line, 1)
        yield Hit(
            f"`{failure.command}` raises {crash.description}",
            line,
            column,
            symbol=site.imported,
            severity="high" if cause.is_severe else "medium",
            data={
                "group": cause.group,
                "entries": cause.entries,
                "error": {
                    "path": innermost.unit.path,
                    "line": innermost.line,
                    "name": crash.name,
                    "type": crash.error,
                },
                "command": failure.command,
            },
        )
