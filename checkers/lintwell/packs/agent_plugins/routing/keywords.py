"""Scores skills, commands, agents and servers ("targets") by the words they share with a prompt.

A term is a word's stem, or the stems of two adjacent words. Rarer terms count for more.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import Lexicon, stem

# A term's weight, relative to 1 in a description. These were tuned on the development prompts.
_IN_NAME, _IN_BODY, _AS_PAIR, _AS_RELATED = 2.0, 0.8, 0.3, 0.8
_USUAL_DESCRIPTION_TERMS, _USUAL_BODY_WORDS = 20, 1000
_UNSEEN_TARGETS = 50  # Added to the number of targets, since among a few every word is rare.
_HALF_SCORE_EVIDENCE = 0.44  # With this much evidence, a prompt of one word scores 0.5.
_DISCLAIMER = re.compile(
    r"(?i)\b(?:(?:do not|don't|never) (?:use|trigger)|not (?:for|when)|skip (?:when|if|only))\b"
    r"(?:[^.]|\.\S)*"
)


class KeywordScore(NamedTuple):
    score: float
    strongest_words: Sequence[str]


class KeywordIndex:
    def __init__(self, targets: Sequence[Target], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._size = len(targets) + _UNSEEN_TARGETS
        self._strengths: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for index, target in enumerate(targets):
            for term, strength in (self._body_terms(target) | self._header_terms(target)).items():
                self._strengths[term][index] = strength

    def scores(self, prompt: str) -> dict[int, KeywordScore]:
        """Return the scores by target index. A longer prompt needs a little more evidence."""
        words = self._lexicon.words(prompt)
        terms = {stem(word): word for word in words}
        pairs = {f"{stem(a)} {stem(b)}": f"{a} {b}" for a, b in pairwise(words)}
        # Each of a target's terms counts once, however many of the prompt's words match it.
        evidence: defaultdict[int, dict[str, tuple[float, str]]] = defaultdict(dict)
        for term, word in (terms | pairs).items():
            for index, (weight, match) in self._best_matches(term).items():
                label = word if match == term else f"{word} (as {self._lexicon.spelling[match]})"
                evidence[index][match] = max(evidence[index].get(match, (0, "")), (weight, label))
        half = _HALF_SCORE_EVIDENCE * len(terms) ** 0.4
        return {index: _score(by_term.values(), half) for index, by_term in evidence.items()}

    def _best_matches(self, term: str) -> dict[int, tuple[float, str]]:
        """Return each target's best (weight, term), among this term and the related ones."""
        best: dict[int, tuple[float, str]] = {}
        for match in (term, *sorted(self._lexicon.related.get(term, ()))):
            weight = self._rarity(match) * self._lexicon.weight(term, match)
            if match != term:
                weight *= _AS_RELATED
            for index, strength in self._strengths.get(match, {}).items():
                best[index] = max(best.get(index, (0, "")), (weight * strength, match))
        return best

    def _rarity(self, term: str) -> float:
        """Return the inverse document frequency, which is 1 if only one target has the term."""
        targets = math.fsum(min(strength, 1) for strength in self._strengths.get(term, {}).values())
        return math.log(self._size / max(targets, 1)) / math.log(self._size)

    def _body_terms(self, target: Target) -> dict[str, float]:
        uses: Counter[str] = Counter()
        for word, count in target.body_words.items():
            uses.update(dict.fromkeys(self._lexicon.stems(word), count))
        # A long text has many words by chance, and the frequent ones most of all.
        chance, frequency = 1 + 2 * uses.total() / _USUAL_BODY_WORDS, self._lexicon.frequency
        return {t: _IN_BODY * n / (n + chance * (1 + 8 * frequency(t))) for t, n in uses.items()}

    def _header_terms(self, target: Target) -> dict[str, float]:
        stems = self._lexicon.stems(_DISCLAIMER.sub(" ", target.description))
        uses = Counter(stems)
        brevity = min(1, (_USUAL_DESCRIPTION_TERMS / (len(uses) or 1)) ** 0.2)
        return {
            **{term: brevity * (1 + math.log(count) / 2) for term, count in uses.items()},
            **{f"{a} {b}": _AS_PAIR for a, b in pairwise(stems)},
            **dict.fromkeys(self._lexicon.stems(target.name), _IN_NAME),
        }


def _score(evidence: Iterable[tuple[float, str]], half: float) -> KeywordScore:
    strongest = sorted(evidence, reverse=True)
    # The power favours several words over one strong one.
    total = math.fsum(weight**0.8 for weight, _ in strongest)
    words = [word for weight, word in strongest[:5] if weight >= strongest[0][0] / 5]
    return KeywordScore(total / (total + half), words)
