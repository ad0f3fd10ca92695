"""A loadout is the short, ordered list of skills to use for a task.

It never mixes other skills with those of an owner: a plugin whose skills form one fixed flow.
A target is a skill, command, agent or MCP server. Its category is a phase, such as "planning".
"""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from lintwell.packs.agent_plugins.routing.owners import Owner, Owners
from lintwell.packs.agent_plugins.routing.router import Match
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import split_words

_MAX_STEPS_BY_COMPLEXITY = {"simple": 2, "medium": 3, "complex": 5}
_MAX_ALTERNATIVES = 2
_STEP_SHARE, _ALTERNATIVE_SHARE = 0.75, 0.6  # The share of the best score that each one needs.


class Step(NamedTuple):
    target: Target
    category: str
    alternatives: Sequence[Target]


class Loadout(NamedTuple):
    complexity: str
    steps: Sequence[Step] = ()
    owner: Owner | None = None

    @property
    def targets(self) -> list[Target]:
        return [step.target for step in self.steps]


def task_complexity(prompt: str, word_lists: Mapping[str, Any]) -> str:
    words = split_words(prompt)
    large_word_count = sum(word.startswith(tuple(word_lists["large"])) for word in set(words))
    has_sizeable_word = any(word.startswith(tuple(word_lists["sizeable"])) for word in words)
    # Each run of joining words, such as "and then", starts another step.
    step_count = 1 + sum(joins for joins, _ in groupby(w in word_lists["steps"] for w in words))
    if large_word_count >= 2 or step_count >= 4:
        return "complex"
    return "medium" if large_word_count or has_sizeable_word or step_count >= 2 else "simple"


class LoadoutBuilder:
    def __init__(self, targets: Sequence[Target], owners: Owners, table: Mapping[str, Any]) -> None:
        self._targets = targets
        self._category_of = partial(Target.category, word_lists=table)
        self._owners = owners
        self._category_order = [*table["categories"], "utility"]

    def build(
        self, matches: list[Match], candidates: list[Match], complexity: str, picked: Target | None
    ) -> Loadout:
        """Choose steps from `matches`, and alternatives from the wider list of `candidates`."""
        if not picked and not matches:
            return Loadout(complexity)
        first = picked or matches[0].target
        owner = self._owners.owner_of(first)
        spares = self._runners_up(first, candidates, _ALTERNATIVE_SHARE)
        if owner is None:
            fitting = [first, *self._runners_up(first, matches, _STEP_SHARE)]
            chosen = self._choose_varied(fitting, _MAX_STEPS_BY_COMPLEXITY[complexity])
            return Loadout(complexity, self._steps(chosen, spares))
        flow = self._owners.installed_flow(owner, self._targets)
        is_building = self._category_of(first) in ("planning", "implementation")
        needs_flow = picked or first in flow or (is_building and complexity in owner.suits)
        chosen = flow if flow and needs_flow else [first]
        return Loadout(complexity, self._steps(chosen, [first, *spares]), owner)

    def _runners_up(self, first: Target, matches: Sequence[Match], share: float) -> list[Target]:
        """Return the other targets of the same owner that reach this share of the best score."""
        owner_of = self._owners.owner_of
        close = [match.target for match in matches if match.score >= share * matches[0].score]
        return [t for t in close if t is not first and owner_of(t) is owner_of(first)]

    def _choose_varied(self, targets: Sequence[Target], max_steps: int) -> list[Target]:
        """Prefer the best target of each category, and return the choice in working order."""
        best = {self._category_of(target): target for target in reversed(targets)}
        chosen = sorted(targets, key=lambda t: best[self._category_of(t)] is not t)[:max_steps]
        return sorted(chosen, key=lambda t: self._category_order.index(self._category_of(t)))

    def _steps(self, chosen: Sequence[Target], spares: Sequence[Target]) -> list[Step]:
        """Return the steps. A spare is an alternative within its category, or else to step 1."""
        categories = [self._category_of(target) for target in chosen]
        unchosen = [(spare, self._category_of(spare)) for spare in spares if spare not in chosen]
        steps: list[Step] = []
        for target, category in zip(chosen, categories, strict=True):
            alternatives = []
            for spare, spare_category in unchosen:
                if spare_category == category or (not steps and spare_category not in categories):
                    alternatives.append(spare)
            steps.append(Step(target, category, alternatives[:_MAX_ALTERNATIVES]))
        return steps
