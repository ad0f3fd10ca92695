"""What `layer-violation` and `forbidden-import` share: each checks contracts on imports."""

from collections.abc import Callable, Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import chain_text
from lintwell.core.project.files import CodeFile, File
from lintwell.packs.python.contracts.contract import Ban
from lintwell.packs.python.contracts.presence import has_contracts


def contract_hits(
    rule: str, file: File, context: Context, describe: Callable[[Ban], str]
) -> Iterator[Hit]:
    """Yield the imports in a module that break a contract, or the problems in a settings file."""
    if not context.project.view(has_contracts):
        return
    from lintwell.packs.python.contracts.view import Contracts

    contracts = context.project.view(Contracts)
    if not isinstance(file, CodeFile):
        for line, text in contracts.problems(rule, file):
            yield Hit(text, line, symbol=text, data={"action": "Bring the contracts up to date"})
        return
    for breaches in contracts.breaches(rule, file):
        contract, ban, position, chain = breaches[0]
        suffix = f" ({contract.name})" if contract.name else ""
        yield Hit(
            f"{describe(ban)}{suffix}: {chain_text(chain)}",
            *position,
            symbol=chain[1],
            data={
                "group": f"{rule}:{ban.source}:{ban.target}",
                "chain": chain,
                "broken": sorted({(b.ban.source, b.ban.target) for b in breaches}),
                "action": f"Stop {ban.source} from importing {ban.target}",
            },
        )
