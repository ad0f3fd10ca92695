"""What the rules about contracts have in common."""

from collections.abc import Callable, Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import chain
from lintwell.core.project.files import File
from lintwell.packs.python.contracts.contract import Ban
from lintwell.packs.python.contracts.presence import has_contracts
from lintwell.packs.python.modules import Module


def contract_hits(
    rule: str, file: File, context: Context, complaint: Callable[[Ban], str]
) -> Iterator[Hit]:
    """In a module, the imports that break one; in a file of settings, what is out of date."""
    if not context.project.view(has_contracts):
        return
    from lintwell.packs.python.contracts.view import Contracts

    contracts = context.project.view(Contracts)
    if not isinstance(file, Module):
        for line, fault in contracts.faults(rule, file):
            yield Hit(fault, line, symbol=fault, data={"action": "Bring the contracts up to date"})
        return
    for breaches in contracts.breaches(rule, file):
        contract, ban, statement, way = breaches[0]
        name = f" ({contract.name})" if contract.name else ""
        yield Hit(
            f"{complaint(ban)}{name}: {chain(way)}",
            *statement.position,
            symbol=way[1],
            data={
                "group": f"{rule}:{ban.source}:{ban.target}",
                "chain": way,
                "broken": sorted({breach.ban[:2] for breach in breaches}),
                "action": f"Stop {ban.source} from importing {ban.target}",
            },
        )
