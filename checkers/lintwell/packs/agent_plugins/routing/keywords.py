"""How well a prompt's words fit each target, the rarer words counting for more."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import Lexicon, stem

# What a term is worth where it stands, next to 1 in a description. Set on the development prompts.
_IN_NAME, _IN_BODY, _AS_PAIR, _AS_RELATED = 2.0, 0.8, 0.3, 0.8
_USUAL_DESCRIPTION, _USUAL_BODY = 20, 1000
_UNSEEN_TARGETS = 50
"""Added to a collection's size, since in a small one every word is rare."""
_HALF = 0.44
"""The evidence at which a prompt of one word scores a half."""
_DISCLAIMER = re.compile(
    r"(?i)\b(?:(?:do not|don't|never) (?:use|trigger)|not (?:for|when)|skip (?:when|if|only))\b"
    r"(?:[^.]|\.\S)*"
)


class Fit(NamedTuple):
    score: float
    words: Sequence[str]
    """Those of the prompt that counted most."""


class Keywords:
    def __init__(self, targets: Sequence[Target], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._size = len(targets) + _UNSEEN_TARGETS
        self._postings: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for number, target in enumerate(targets):
            for term, strength in (self._in_body(target) | self._in_head(target)).items():
                self._postings[term][number] = strength

    def fits(self, prompt: str) -> dict[int, Fit]:
        """By the target's number. Evidence adds up, and a little more is asked of a long prompt."""
        words = self._lexicon.words(prompt)
        terms = {stem(word): word for word in words}
        pairs = {f"{stem(a)} {stem(b)}": f"{a} {b}" for a, b in pairwise(words)}
        # Each of a target's terms counts once, however many of the prompt's words stand for it.
        evidence: defaultdict[int, dict[str, tuple[float, str]]] = defaultdict(dict)
        for term, word in (terms | pairs).items():
            for number, weight, other in self._weights(term):
                label = word if other == term else f"{word} (as {self._lexicon.spelling[other]})"
                evidence[number][other] = max(evidence[number].get(other, (0, "")), (weight, label))
        half = _HALF * len(terms) ** 0.4
        return {number: _fit(found.values(), half) for number, found in evidence.items()}

    def _weights(self, term: str) -> Iterator[tuple[int, float, str]]:
        """For each target, the best of the term itself and those related to it."""
        best: dict[int, tuple[float, str]] = {}
        for other in (term, *sorted(self._lexicon.related.get(term, ()))):
            share = self._rarity(other) * self._lexicon.weight(term, other)
            share *= 1 if other == term else _AS_RELATED
            for number, strength in self._postings.get(other, {}).items():
                best[number] = max(best.get(number, (0, "")), (share * strength, other))
        return ((number, *found) for number, found in best.items())

    def _rarity(self, term: str) -> float:
        """1 for a term that one target has."""
        having = math.fsum(min(strength, 1) for strength in self._postings.get(term, {}).values())
        return math.log(self._size / max(having, 1)) / math.log(self._size)

    def _in_body(self, target: Target) -> dict[str, float]:
        """A long text holds many words by chance, and the frequent ones most of all."""
        uses: Counter[str] = Counter()
        for word, number in target.body.items():
            uses.update(dict.fromkeys(self._lexicon.stems(word), number))
        chance, frequency = 1 + 2 * uses.total() / _USUAL_BODY, self._lexicon.frequency
        return {t: _IN_BODY * n / (n + chance * (1 + 8 * frequency(t))) for t, n in uses.items()}

    def _in_head(self, target: Target) -> dict[str, float]:
        described = self._lexicon.stems(_DISCLAIMER.sub(" ", target.description))
        uses = Counter(described)
        focus = min(1, (_USUAL_DESCRIPTION / (len(uses) or 1)) ** 0.2)
        return {
            **{term: focus * (1 + math.log(number) / 2) for term, number in uses.items()},
            **{f"{one} {other}": _AS_PAIR for one, other in pairwise(described)},
            **dict.fromkeys(self._lexicon.stems(target.name), _IN_NAME),
        }


def _fit(evidence: Iterable[tuple[float, str]], half: float) -> Fit:
    strongest = sorted(evidence, reverse=True)
    # The power favours several words over one strong one.
    total = math.fsum(weight**0.8 for weight, _ in strongest)
    words = [word for weight, word in strongest[:5] if weight >= strongest[0][0] / 5]
    return Fit(total / (total + half), words)
