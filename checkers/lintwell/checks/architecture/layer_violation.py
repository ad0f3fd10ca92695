from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.contracts import contract_hits
from lintwell.graph.contracts.contract import Ban
from lintwell.model.finding import Hit
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    return contract_hits("layer-violation", file, context, _complaint)


def _complaint(ban: Ban) -> str:
    if ban.siblings:
        return f"{ban.source} must be independent of {ban.target}"
    return f"{ban.source} may not import the higher layer {ban.target}"
