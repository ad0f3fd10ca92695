from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import cycle_text, join_words
from lintwell.packs.languages.cycles import cycles_of
from lintwell.packs.languages.files import SourceFile


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    cycles = context.project.view(cycles_of)[file.family]
    for edge, cycle, tangle in cycles.folder_breakers(file):
        siblings = [file.name_of_neighbour(path) for path in tangle.members]
        names = [file.name_of_neighbour(path) for path in cycle]
        group = f"packages:{file.family}:{tangle.members[0]}"
        yield Hit(
            f"importing {edge.name} closes a package cycle: {cycle_text(names)}",
            edge.line,
            edge.column,
            symbol=edge.name,
            data={"group": group, "packages": siblings, "among": join_words(siblings)},
        )
