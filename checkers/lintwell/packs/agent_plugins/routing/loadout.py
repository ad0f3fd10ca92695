"""The few steps to take for a task: all standalone, or all of one owner."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from lintwell.packs.agent_plugins.routing.owners import Owner, Owners
from lintwell.packs.agent_plugins.routing.router import Match, Router
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import words_of

_SIZES = {"simple": 2, "medium": 3, "complex": 5}
_MOST_ALTERNATIVES = 2
_AS_STEP, _AS_ALTERNATIVE = 0.75, 0.6
"""The least shares of the best score."""


class Step(NamedTuple):
    target: Target
    category: str
    alternatives: Sequence[Target]


class Loadout(NamedTuple):
    complexity: str
    steps: Sequence[Step] = ()
    owner: Owner | None = None


def complexity_of(prompt: str, table: Mapping[str, Any]) -> str:
    words = words_of(prompt)
    large, sizeable = (
        sum(word.startswith(tuple(table[key])) for word in set(words))
        for key in ("large", "sizeable")
    )
    steps = 1 + sum(joins for joins, _ in groupby(word in table["steps"] for word in words))
    if large >= 2 or steps >= 4:
        return "complex"
    return "medium" if large or sizeable or steps >= 2 else "simple"


class Loadouts:
    def __init__(self, router: Router, owners: Owners, table: Mapping[str, Any]) -> None:
        self._router = router
        self._owners = owners
        self._order = [*table["categories"], "utility"]

    def loadout(
        self,
        matches: Sequence[Match],
        near: Sequence[Match],
        complexity: str,
        picked: Target | None,
    ) -> Loadout:
        """`near` holds the matches and those that fell a little short, which may stand in."""
        first = picked or (matches[0].target if matches else None)
        if first is None:
            return Loadout(complexity)
        owner = self._owners.of(first)
        fitting, spare = (
            [
                m.target
                for m in found
                if self._owners.of(m.target) is owner and m.target is not first
            ]
            for found in (_close(matches, _AS_STEP), _close(near, _AS_ALTERNATIVE))
        )
        if owner is None:
            chosen = self._varied([first, *fitting], _SIZES[complexity])
        else:
            flow = self._owners.flow(owner, self._router.targets)
            is_its_work = self._router.category(first) in ("planning", "implementation")
            collapses = picked or first in flow or (is_its_work and complexity in owner.suits)
            chosen = flow if flow and collapses else [first]
            spare = [first, *spare]
        return Loadout(complexity, self._steps(chosen, spare), owner)

    def _varied(self, targets: Sequence[Target], most: int) -> list[Target]:
        """The best of each category first, and then in the order of the work."""
        category = self._router.category
        best = {category(target): target for target in reversed(targets)}
        chosen = sorted(targets, key=lambda target: best[category(target)] is not target)[:most]
        return sorted(chosen, key=lambda target: self._order.index(category(target)))

    def _steps(self, chosen: Sequence[Target], spare: Sequence[Target]) -> list[Step]:
        """Each spare stands in for the steps of its own category, or else for the first."""
        category = self._router.category
        categories = list(map(category, chosen))
        steps = []
        for number, (target, own) in enumerate(zip(chosen, categories, strict=True)):
            fitting = (
                other
                for other in spare
                if category(other) == own or (not number and category(other) not in categories)
            )
            steps.append(
                Step(target, own, [t for t in fitting if t not in chosen][:_MOST_ALTERNATIVES])
            )
        return steps


def _close(matches: Sequence[Match], share: float) -> list[Match]:
    return [match for match in matches if match.score >= share * matches[0].score]
