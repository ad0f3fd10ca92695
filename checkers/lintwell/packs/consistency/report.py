"""The pack's notes in the report: what its rules confirmed, and what they could not check."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.section import Section
from lintwell.core.model.wording import listing, tally
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.claims import Claims
from lintwell.packs.consistency.facts import Instruction
from lintwell.packs.consistency.house_rules.rules import house_rule_files
from lintwell.packs.python.modules import Module, Modules

_VERDICTS = {True: "confirmed", False: "contradicted", None: "unverifiable"}
_REASONS = {"nothing": "none is declared", "dynamically": "they are worked out at build time"}


def section(analysis: Analysis, scope: str, advice: object) -> Section:
    claims = count_claims(analysis, scope)
    in_prose = unchecked_rules(analysis)
    notes = {}
    if any(claims.values()):
        notes["Claims in the docs"] = tally(claims)
    if in_prose:
        positions = [f"{path}:{line}" for path, line, _ in in_prose]
        notes["House rules in prose, unchecked"] = listing(positions)
    sources = analysis.project.view(Modules).sources_within(scope)
    return Section(
        json={
            "claims": claims,
            "unchecked_rules": [{"path": p, "line": n, "text": text} for p, n, text in in_prose],
        },
        notes=notes,
        not_measured=list(unmeasured_dependencies(sources, analysis)),
    )


def count_claims(analysis: Analysis, place: str) -> dict[str, int]:
    """Empty if no document was checked."""
    documents = [
        file
        for file in analysis.project.files_within(place)
        if file.kind != "python"
        and "docs-drift" in (rule.name for rule in analysis.rules_for(file))
    ]
    claims = (claim for file in documents for claim in analysis.project.view(Claims).of(file))
    found = Counter(claim.verdict.holds for claim in claims)
    return {name: found[holds] for holds, name in _VERDICTS.items() if documents}


def unchecked_rules(analysis: Analysis) -> list[tuple[str, int, str]]:
    """The house rules in prose, each with its path and line."""
    files = house_rule_files(analysis.project) if "house-rule" in analysis.switched_on else ()
    return [(file.path, line, text) for file in files for text, line in file.facts(Instruction)]


def unmeasured_dependencies(modules: Sequence[Module], analysis: Analysis) -> Iterator[str]:
    if not modules or analysis.switched_on.isdisjoint(
        ("undeclared-dependency", "unused-dependency")
    ):
        return
    distributions = analysis.project.view(Distributions)
    homes = {distributions.home_of(module) for module in modules if not module.is_support_code}
    for way, reason in _REASONS.items():
        if folders := sorted(home.folder or "." for home in homes if home.declares == way):
            yield f"dependencies{f' of {listing(folders)}' if len(homes) > 1 else ''} ({reason})"
