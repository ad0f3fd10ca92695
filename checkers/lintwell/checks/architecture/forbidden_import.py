from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.contracts import contract_hits
from lintwell.graph.contracts.contract import Ban
from lintwell.model.finding import Hit
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    return contract_hits("forbidden-import", file, context, _complaint)


def _complaint(ban: Ban) -> str:
    return f"{ban.source} may not import {ban.target}"
