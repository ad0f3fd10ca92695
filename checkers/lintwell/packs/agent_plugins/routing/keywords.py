"""Scores skills, commands, agents and servers ("targets") by the words they share with a prompt.

A term is a word's stem, or the stems of two adjacent words. Rarer terms count for more. A term's
strength is how prominent it is in a target. Evidence is the weights of the terms that matched.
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
_NAME_WEIGHT, _BODY_WEIGHT, _PAIR_WEIGHT, _SYNONYM_WEIGHT = 2.0, 0.8, 0.3, 0.8
_USUAL_DESCRIPTION_TERMS, _USUAL_BODY_WORDS = 20, 1000
_TARGET_COUNT_PADDING = 50  # Among only a few targets, every word would seem rare.
_HALF_SCORE_EVIDENCE = 0.44  # With this much evidence, a prompt of one word scores 0.5.
_DO_NOT_USE_CLAUSE = re.compile(
    r"(?i)\b(?:(?:do not|don't|never) (?:use|trigger)|not (?:for|when)|skip (?:when|if|only))\b"
    r"(?:[^.]|\.\S)*"
)


class KeywordScore(NamedTuple):
    score: float
    strongest_words: Sequence[str]


class KeywordIndex:
    def __init__(self, targets: Sequence[Target], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._padded_count = len(targets) + _TARGET_COUNT_PADDING
        self._strengths: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for index, target in enumerate(targets):
            strengths = self._body_terms(target) | self._name_and_description_terms(target)
            for term, strength in strengths.items():
                self._strengths[term][index] = strength

    def scores(self, prompt: str) -> dict[int, KeywordScore]:
        """Return the scores by target index. A longer prompt needs a little more evidence."""
        words = self._lexicon.significant_words(prompt)
        terms = {stem(word): word for word in words}
        pairs = {f"{stem(a)} {stem(b)}": f"{a} {b}" for a, b in pairwise(words)}
        # Each of a target's terms counts once, however many of the prompt's words match it.
        evidence: defaultdict[int, dict[str, tuple[float, str]]] = defaultdict(dict)
        for term, word in (terms | pairs).items():
            for index, (weight, match) in self._best_matches(term).items():
                label = word if match == term else f"{word} (as {self._lexicon.spelling[match]})"
                evidence[index][match] = max(evidence[index].get(match, (0, "")), (weight, label))
        half_score_at = _HALF_SCORE_EVIDENCE * len(terms) ** 0.4
        return {i: _score(by_term.values(), half_score_at) for i, by_term in evidence.items()}

    def _best_matches(self, term: str) -> dict[int, tuple[float, str]]:
        """Return each target's best (weight, term), among this term and its synonyms."""
        best: dict[int, tuple[float, str]] = {}
        for match in (term, *sorted(self._lexicon.synonyms.get(term, ()))):
            weight = self._rarity(match) * self._lexicon.weight(term, match)
            if match != term:
                weight *= _SYNONYM_WEIGHT
            for index, strength in self._strengths.get(match, {}).items():
                best[index] = max(best.get(index, (0, "")), (weight * strength, match))
        return best

    def _rarity(self, term: str) -> float:
        """Return the inverse document frequency, which is 1 if only one target has the term."""
        targets = math.fsum(min(strength, 1) for strength in self._strengths.get(term, {}).values())
        return math.log(self._padded_count / max(targets, 1)) / math.log(self._padded_count)

    def _body_terms(self, target: Target) -> dict[str, float]:
        uses: Counter[str] = Counter()
        for word, count in target.body_word_counts.items():
            uses.update(dict.fromkeys(self._lexicon.stems(word), count))
        # A long text has many words by chance, and the frequent ones most of all.
        length_factor = 1 + 2 * uses.total() / _USUAL_BODY_WORDS
        by_chance = {t: length_factor * (1 + 8 * self._lexicon.frequency(t)) for t in uses}
        return {term: _BODY_WEIGHT * n / (n + by_chance[term]) for term, n in uses.items()}

    def _name_and_description_terms(self, target: Target) -> dict[str, float]:
        stems = self._lexicon.stems(_DO_NOT_USE_CLAUSE.sub(" ", target.description))
        uses = Counter(stems)
        brevity = min(1, (_USUAL_DESCRIPTION_TERMS / (len(uses) or 1)) ** 0.2)
        return {
            **{term: brevity * (1 + math.log(count) / 2) for term, count in uses.items()},
            **{f"{a} {b}": _PAIR_WEIGHT for a, b in pairwise(stems)},
            **dict.fromkeys(self._lexicon.stems(target.name), _NAME_WEIGHT),
        }


def _score(evidence: Iterable[tuple[float, str]], half_score_at: float) -> KeywordScore:
    strongest = sorted(evidence, reverse=True)
    # The power favours several words over one strong one.
    total = math.fsum(weight**0.8 for weight, _ in strongest)
    words = [word for weight, word in strongest[:5] if weight >= strongest[0][0] / 5]
    return KeywordScore(total / (total + half_score_at), words)
