"""The pack's notes in the report: what its rules confirmed, and what they could not check."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.section import Section
from lintwell.core.model.wording import counts_text, join_words
from lintwell.packs.consistency.dependencies.distributions import Distributions
from lintwell.packs.consistency.docs.claims import Claims
from lintwell.packs.consistency.facts import ProseRule
from lintwell.packs.consistency.house_rules.rules import house_rule_files
from lintwell.packs.python.modules import Module, Modules

_VERDICT_LABELS = {True: "confirmed", False: "contradicted", None: "unverifiable"}
_REASONS = {"nothing": "none is declared", "dynamically": "they are worked out at build time"}
_DEPENDENCY_RULES = ("undeclared-dependency", "unused-dependency")


def section(analysis: Analysis, scope: str, advice: object) -> Section:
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
        not_measured=list(_unmeasured_dependencies(sources, analysis)),
    )


def _count_claims(analysis: Analysis, scope: str) -> dict[str, int]:
    """Return the number of claims with each verdict, or nothing if no document was checked."""
    documents = [
        file
        for file in analysis.project.files_within(scope)
        if file.kind != "python"
        and any(rule.name == "docs-drift" for rule in analysis.rules_for(file))
    ]
    if not documents:
        return {}
    claims = analysis.project.view(Claims)
    counts = Counter(claim.verdict.holds for file in documents for claim in claims.made_by(file))
    return {label: counts[holds] for holds, label in _VERDICT_LABELS.items()}


def _prose_house_rules(analysis: Analysis) -> Iterator[dict[str, object]]:
    if "house-rule" in analysis.enabled_rules:
        for file in house_rule_files(analysis.project):
            for text, line in file.facts(ProseRule):
                yield {"path": file.path, "line": line, "text": text}


def _unmeasured_dependencies(modules: Sequence[Module], analysis: Analysis) -> Iterator[str]:
    if not modules or analysis.enabled_rules.isdisjoint(_DEPENDENCY_RULES):
        return
    distributions = analysis.project.view(Distributions)
    owners = {distributions.for_module(module) for module in modules if not module.is_support_code}
    for declares, reason in _REASONS.items():
        if folders := sorted(owner.folder or "." for owner in owners if owner.declares == declares):
            subject = (
                f"dependencies of {join_words(folders)}" if len(owners) > 1 else "dependencies"
            )
            yield f"{subject} ({reason})"
