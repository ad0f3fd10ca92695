from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.languages.files import SourceFile


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    lines = file.summary.source_lines
    if lines > context.limit:
        yield Hit(f"module {file.name} has too many source lines", symbol=file.name, value=lines)
