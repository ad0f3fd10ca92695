"""The Python scorecard. Findings add weighted debt, and debt per source line gives a score."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.score import Category

LINT = "lint"  # The category for other linters' messages.


class Scoring:
    def __init__(
        self,
        catalogue: Catalogue,
        findings: Sequence[Finding],
        measured_lines: Mapping[str, int],
        weights: Mapping[str, float],
        lint_message_count: int = 0,
    ) -> None:
        """`measured_lines` holds, for each category, the source lines that its rules ran on."""
        self._rules = catalogue.rules
        self._model = catalogue.table("scores/python")
        self._measured_lines = measured_lines
        self._findings = findings
        raw_weights = {
            name: weights.get(name, category["weight"])
            for name, category in self._model["categories"].items()
            if name != LINT or lint_message_count
        }
        total = sum(raw_weights.values()) or 1
        self._weights = {name: 100 * weight / total for name, weight in raw_weights.items()}
        self._finding_counts = Counter(self._rules[finding.rule].category for finding in findings)
        self._finding_counts[LINT] = lint_message_count
        self._debts = {**self._sum_debts(findings), LINT: lint_message_count}

    @property
    def categories(self) -> list[Category]:
        debts = self._debts
        return [
            Category(name, weight, self._category_score(name, debts), self._finding_counts[name])
            for name, weight in self._weights.items()
        ]

    @property
    def score(self) -> float | None:
        return self._score(self._debts)

    def gain_without(self, findings: Sequence[Finding]) -> float:
        """Return the points gained by fixing these. Pass all findings of a cause, or none."""
        removed = self._sum_debts(findings)
        left = {name: max(debt - removed.get(name, 0), 0) for name, debt in self._debts.items()}
        return (self._score(left) or 0) - (self.score or 0)

    def burden_of(self, findings: Sequence[Finding]) -> float:
        """Return their weight in points. Unlike the gain, it stays as a category nears 0."""
        burden = 0.0
        for name, debt in self._sum_debts(findings).items():
            half_life = self._model["categories"][name]["half-life"]
            halvings = debt / (half_life * (self._measured_lines.get(name) or 1))
            burden += self._weights[name] * math.log(2) * halvings
        return burden

    @cached_property
    def points_lost_by_path(self) -> dict[str, float]:
        """The points that each file costs: each category's loss, shared out by debt."""
        measured = [c for c in self.categories if c.score is not None]
        total = sum(category.weight for category in measured) or 1
        lost = {c.name: c.weight / total * (100 - (c.score or 0)) for c in measured}
        losses: defaultdict[str, float] = defaultdict(float)
        for finding, category, debt in self._finding_debts(self._findings):
            share = lost.get(category, 0) * debt / self._debts[category] if debt else 0
            losses[finding.path] += share
        return dict(losses)

    def _sum_debts(self, findings: Sequence[Finding]) -> dict[str, float]:
        debts: defaultdict[str, list[float]] = defaultdict(list)
        for _, category, debt in self._finding_debts(findings):
            debts[category].append(debt)
        return {category: math.fsum(parts) for category, parts in debts.items()}

    def _finding_debts(self, findings: Sequence[Finding]) -> Iterator[tuple[Finding, str, float]]:
        """Yield each finding with its category and debt. Those of one cause share a cost."""
        causes: defaultdict[object, list[Finding]] = defaultdict(list)
        for finding in findings:
            causes[_cause_of(finding, self._rules[finding.rule])].append(finding)
        for with_one_cause in causes.values():
            rule = self._rules[with_one_cause[0].rule]
            if not rule.category:
                continue
            weight = self._model["weights"][rule.name]
            for finding, share in zip(with_one_cause, _shares(with_one_cause, rule), strict=True):
                yield finding, rule.category, weight * (finding.excess or 1) * share

    def _category_score(self, name: str, debts: Mapping[str, float]) -> float | None:
        if not self._measured_lines.get(name):
            return None
        # The half-life is the debt per source line that halves the category's score.
        half_life = self._model["categories"][name]["half-life"]
        return float(100 * 2 ** (-debts.get(name, 0) / (half_life * self._measured_lines[name])))

    def _score(self, debts: Mapping[str, float]) -> float | None:
        measured = [
            (weight, score)
            for name, weight in self._weights.items()
            if weight and (score := self._category_score(name, debts)) is not None
        ]
        if not measured:
            return None
        # Averaged as a loss from 100, so that a clean project scores exactly that.
        loss = sum(weight * (100 - score) for weight, score in measured)
        return max(100 - loss / sum(weight for weight, _ in measured), 0)


def _cause_of(finding: Finding, rule: Rule) -> object:
    if rule.charge == "name in a file":
        return rule.name, finding.path, finding.symbol
    return rule.name, finding.group


def _shares(findings: Sequence[Finding], rule: Rule) -> list[float]:
    """Return how much of the rule's weight each of the findings with one cause costs."""
    if rule.charge == "finding":
        return [1] * len(findings)
    if rule.charge == "cut":
        return [int(finding.data.get("is_in_cut", True)) for finding in findings]
    charged = 1
    if rule.charge == "extra copy":
        # One copy is the original, and the parts of longer copies are paid for with those.
        part_count = sum(bool(finding.data.get("is_part")) for finding in findings)
        charged = len(findings) - max(part_count, 1)
    return [charged / len(findings)] * len(findings)
