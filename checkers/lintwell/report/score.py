"""The Python scorecard. Findings add weighted debt, and debt per source line gives a score."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Category

LINT = "lint"  # The category for other linters' messages.


class Scoring:
    def __init__(
        self,
        catalogue: Catalogue,
        findings: Sequence[Finding],
        measured_lines: Mapping[str, int],
        weights: Mapping[str, float],
        lint_messages: int = 0,
    ) -> None:
        """`measured_lines` holds, for each category, the source lines that its rules ran on."""
        self._rules = catalogue.rules
        self._model = catalogue.table("scores/python")
        self._lines = measured_lines
        self._findings = findings
        raw_weights = {
            name: weights.get(name, category["weight"])
            for name, category in self._model["categories"].items()
            if name != LINT or lint_messages
        }
        total = sum(raw_weights.values()) or 1
        self._weights = {name: 100 * weight / total for name, weight in raw_weights.items()}
        self._counts = Counter(self._rules[finding.rule].category for finding in findings)
        self._counts[LINT] = lint_messages
        self._debts = {**self._sum_debts(findings), LINT: lint_messages}

    @property
    def categories(self) -> list[Category]:
        return [
            Category(name, weight, self._category_score(name, self._debts), self._counts[name])
            for name, weight in self._weights.items()
        ]

    @property
    def score(self) -> float | None:
        return self._score(self._debts)

    def gain(self, findings: Sequence[Finding]) -> float:
        """Return how far the score rises without these findings, which must be whole groups."""
        removed = self._sum_debts(findings)
        left = {name: max(debt - removed.get(name, 0), 0) for name, debt in self._debts.items()}
        return (self._score(left) or 0) - (self.score or 0)

    @cached_property
    def losses(self) -> dict[str, float]:
        """The points that each file costs: each category's loss, shared out by debt."""
        measured = [c for c in self.categories if c.score is not None]
        total = sum(category.weight for category in measured) or 1
        lost = {c.name: c.weight / total * (100 - (c.score or 0)) for c in measured}
        losses: defaultdict[str, float] = defaultdict(float)
        for finding, category, debt in self._charges(self._findings):
            share = lost.get(category, 0) * debt / self._debts[category] if debt else 0
            losses[finding.path] += share
        return dict(losses)

    def _sum_debts(self, findings: Sequence[Finding]) -> dict[str, float]:
        debts: defaultdict[str, list[float]] = defaultdict(list)
        for _, category, debt in self._charges(findings):
            debts[category].append(debt)
        return {category: math.fsum(parts) for category, parts in debts.items()}

    def _charges(self, findings: Sequence[Finding]) -> Iterator[tuple[Finding, str, float]]:
        """Yield each finding with its category and debt. A group's members share its cost."""
        sizes = Counter((finding.rule, finding.group) for finding in findings)
        for finding in findings:
            rule, size = self._rules[finding.rule], sizes[finding.rule, finding.group]
            if rule.category:
                charged = {"finding": size, "group": 1, "extra copy": size - 1}[rule.charge]
                debt = self._model["weights"][rule.name] * (finding.excess or 1)
                yield finding, rule.category, debt * (charged / size)

    def _category_score(self, name: str, debts: Mapping[str, float]) -> float | None:
        if not self._lines.get(name):
            return None
        half_life = self._model["categories"][name]["half-life"]
        return float(100 * 2 ** (-debts.get(name, 0) / (half_life * self._lines[name])))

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
