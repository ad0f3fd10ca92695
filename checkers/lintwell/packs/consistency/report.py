"""Builds the report's consistency section: what the rules confirmed, and could not check."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.section import Section
from lintwell.core.model.wording import counts_text, join_words
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.claims import ClaimChecker
from lintwell.packs.consistency.facts import ProseRule
from lintwell.packs.consistency.house_rules.rules import house_rule_files
from lintwell.packs.python.modules import Module, Modules

_VERDICT_LABELS = {True: "confirmed", False: "contradicted", None: "unverifiable"}
_WHY_SKIPPED = {"nothing": "none is declared", "dynamically": "they are worked out at build time"}
_DEPENDENCY_RULES = ("undeclared-dependency", "unused-dependency")


def build_section(analysis: Analysis, scope: str, advice: object) -> Section:
    claim_counts = _count_claims(analysis, scope)
    prose_rules = list(_prose_house_rules(analysis))
    notes = {}
    if any(claim_counts.values()):
        notes["Claims in the docs"] = counts_text(claim_counts)
    if prose_rules:
        positions = [f"{rule['path']}:{rule['line']}" for rule in prose_rules]
        notes["House rules in prose, unchecked"] = join_words(positions)
    sources = analysis.project.view(Modules).sources_within(scope)
    return Section(
        json={"claims": claim_counts, "unchecked_rules": prose_rules},
        notes=notes,
        not_measured=list(_unmeasured_notes(sources, analysis)),
    )


def _count_claims(analysis: Analysis, scope: str) -> dict[str, int]:
    """Count the docs' claims (links, paths, names...) by verdict. Empty if no doc was checked."""
    documents = [
        file
        for file in analysis.project.files_within(scope)
        if file.kind != "python"
        and any(rule.name == "docs-drift" for rule in analysis.rules_for(file))
    ]
    if not documents:
        return {}
    checker = analysis.project.view(ClaimChecker)
    counts = Counter(claim.verdict.holds for doc in documents for claim in checker.claims_in(doc))
    return {label: counts[holds] for holds, label in _VERDICT_LABELS.items()}


def _prose_house_rules(analysis: Analysis) -> Iterator[dict[str, object]]:
    if "house-rule" in analysis.enabled_rules:
        for file in house_rule_files(analysis.project):
            for text, line in file.facts(ProseRule):
                yield {"path": file.path, "line": line, "text": text}


def _unmeasured_notes(modules: Sequence[Module], analysis: Analysis) -> Iterator[str]:
    if not modules or analysis.enabled_rules.isdisjoint(_DEPENDENCY_RULES):
        return
    distributions = analysis.project.view(Distributions)
    owners = {distributions.for_module(module) for module in modules if not module.is_support_code}
    for declares, reason in _WHY_SKIPPED.items():
        if folders := sorted(owner.folder or "." for owner in owners if owner.declares == declares):
            which = f" of {join_words(folders)}" if len(owners) > 1 else ""
            yield f"dependencies{which} ({reason})"
