from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.python.checks._contracts import contract_hits
from lintwell.packs.python.contracts.contract import Ban


def check(file: File, context: Context) -> Iterator[Hit]:
    return contract_hits("layer-violation", file, context, _describe)


def _describe(ban: Ban) -> str:
    if ban.is_same_layer:
        return f"{ban.source} must be independent of {ban.target}"
    return f"{ban.source} may not import the higher layer {ban.target}"
