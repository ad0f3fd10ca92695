"""Scores skills, commands, agents and servers ("targets") by the words they share with a prompt.

A term is a word's stem, or the stems of two adjacent words. Rarer terms count for more. A term's
strength is how prominent it is in a target. Evidence is the weights of the terms that matched.
The hook loads this module on every prompt, so it imports little.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import pairwise

from lintwell.packs.agent_plugins.routing.words import Lexicon, stem

_SYNONYM_WEIGHT = 0.8
_TARGET_COUNT_PADDING = 50  # Among only a few targets, every word would seem rare.
_HALF_SCORE_EVIDENCE = 0.44  # With this much evidence, a prompt of one word scores 0.5.

Strengths = dict[str, dict[int, float]]
"""By term, and then by the index of a target."""
Evidence = dict[str, tuple[float, str]]
"""For each of a target's terms that matched, its weight and the prompt's word for it."""


class KeywordIndex:
    def __init__(
        self,
        strengths_of: Callable[[str], Mapping[int, float]],
        target_count: int,
        lexicon: Lexicon,
    ) -> None:
        self._strengths_of = strengths_of
        self._padded_count = target_count + _TARGET_COUNT_PADDING
        self._lexicon = lexicon

    def scores(self, prompt: str) -> dict[int, tuple[float, Evidence]]:
        """Return the scores by target index. A longer prompt needs a little more evidence."""
        words = self._lexicon.significant_words(prompt)
        terms = {stem(word): word for word in words}
        pairs = {f"{stem(a)} {stem(b)}": f"{a} {b}" for a, b in pairwise(words)}
        # Each of a target's terms counts once, however many of the prompt's words match it.
        evidence: defaultdict[int, Evidence] = defaultdict(dict)
        for term, word in (terms | pairs).items():
            for index, (weight, match, label) in self._best_matches(term, word).items():
                own = evidence[index]
                if match not in own or (weight, label) > own[match]:
                    own[match] = weight, label
        half_score_at = _HALF_SCORE_EVIDENCE * len(terms) ** 0.4
        return {index: (_score(own, half_score_at), own) for index, own in evidence.items()}

    def _best_matches(self, term: str, word: str) -> dict[int, tuple[float, str, str]]:
        """Return each target's best (weight, term, label), among this term and its synonyms."""
        best: dict[int, tuple[float, str, str]] = {}
        for match in (term, *self._lexicon.synonyms.get(term, ())):
            weight, label = self._rarity(match) * self._lexicon.weight(term, match), word
            if match != term:
                weight *= _SYNONYM_WEIGHT
                label += f" (as {self._lexicon.spelling[match]})"
            for index, strength in self._strengths_of(match).items():
                found = weight * strength, match, label
                if index not in best or found > best[index]:
                    best[index] = found
        return best

    def _rarity(self, term: str) -> float:
        """Return the inverse document frequency, which is 1 if only one target has the term."""
        targets = math.fsum([s if s < 1 else 1 for s in self._strengths_of(term).values()])
        return math.log(self._padded_count / max(targets, 1)) / math.log(self._padded_count)


def strongest_words(evidence: Evidence) -> list[str]:
    strongest = sorted(evidence.values(), reverse=True)
    return [word for weight, word in strongest[:5] if weight >= strongest[0][0] / 5]


def _score(evidence: Evidence, half_score_at: float) -> float:
    # The power favours several words over one strong one.
    total = math.fsum([weight**0.8 for weight, _ in evidence.values()])
    return total / (total + half_score_at)
