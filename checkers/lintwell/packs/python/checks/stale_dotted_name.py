from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.python.lookup.stale_strings import StaleStrings


def check(file: File, context: Context) -> Iterator[Hit]:
    for string, fault in StaleStrings(file, context.project):
        is_written_whole = string.use != "member" and not string.text.startswith(".")
        subject = f"`{string.text}`" if is_written_whole else "this string"
        yield Hit(
            f"{subject} leads nowhere: {fault.message}",
            string.line,
            string.column,
            symbol=fault.name.rpartition(".")[2],
            data={"group": f"missing:{fault.name}", "name": fault.name},
        )
