from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.languages.facts import Idiom
from lintwell.packs.languages.files import SourceFile, Sources


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    idioms = context.table("language-idioms")[file.family]
    oldest = context.project.view(Sources).oldest_version(file)
    for name, line, column in file.facts(Idiom):
        if oldest >= idioms[name].get("since", []):
            yield Hit(idioms[name]["say"], line, column, symbol=name)
