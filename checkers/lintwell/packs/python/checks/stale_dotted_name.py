from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.python.lookup.stale_strings import StaleStrings


def check(file: File, context: Context) -> Iterator[Hit]:
    for string, fault in StaleStrings(file, context.project):
        yield Hit(
            f"`{string.text}` leads nowhere: {fault.message}",
            string.line,
            string.column,
            symbol=fault.name.rpartition(".")[2],
            data={"group": f"missing:{fault.name}", "name": fault.name},
        )
