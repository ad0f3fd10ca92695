"""What the consistency rules could not settle."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.documents import Instruction
from lintwell.core.model.wording import listing
from lintwell.core.project.files import Module
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.claims import Claims

_VERDICTS = {True: "confirmed", False: "contradicted", None: "unverifiable"}
_REASONS = {"nothing": "none is declared", "dynamically": "they are worked out at build time"}


def count_claims(analysis: Analysis, place: str) -> dict[str, int]:
    """Empty if no document was checked."""
    documents = [
        file
        for file in analysis.project.files_within(place)
        if file.kind != "python"
        and "docs-drift" in (rule.name for rule in analysis.rules_for(file))
    ]
    claims = (claim for file in documents for claim in analysis.views.made_by(Claims).of(file))
    found = Counter(claim.verdict.holds for claim in claims)
    return {name: found[holds] for holds, name in _VERDICTS.items() if documents}


def unchecked_rules(analysis: Analysis) -> list[tuple[str, int, str]]:
    """The house rules in prose, each with its path and line."""
    files = analysis.project.house_files if "house-rule" in analysis.switched_on else ()
    return [(file.path, line, text) for file in files for text, line in file.facts(Instruction)]


def unmeasured_dependencies(modules: Sequence[Module], analysis: Analysis) -> Iterator[str]:
    if not modules or analysis.switched_on.isdisjoint(
        ("undeclared-dependency", "unused-dependency")
    ):
        return
    distributions = analysis.views.made_by(Distributions)
    homes = {distributions.home_of(module) for module in modules if not module.is_beside_product}
    for way, reason in _REASONS.items():
        if folders := sorted(home.folder or "." for home in homes if home.declares == way):
            yield f"dependencies{f' of {listing(folders)}' if len(homes) > 1 else ''} ({reason})"
