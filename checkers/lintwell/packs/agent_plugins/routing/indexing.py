"""Works out what `keywords` searches: the lexicon, and each term's strength in each target."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from lintwell.core.catalogue import Catalogue
from lintwell.packs.agent_plugins.routing.keywords import Strengths
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import Lexicon, significant_words, stem

# A term's weight, relative to 1 in a description. These were tuned on the development prompts.
_NAME_WEIGHT, _BODY_WEIGHT, _PAIR_WEIGHT = 2.0, 0.8, 0.3
_USUAL_DESCRIPTION_TERMS, _USUAL_BODY_WORDS = 20, 1000
_DO_NOT_USE_CLAUSE = re.compile(
    r"(?i)\b(?:(?:do not|don't|never) (?:use|trigger)|not (?:for|when)|skip (?:when|if|only))\b"
    r"(?:[^.]|\.\S)*"
)


def build_lexicon(catalogue: Catalogue, own_synonyms: Iterable[str]) -> Lexicon:
    table, tiers = catalogue.table("data/routing"), catalogue.table("data/word-frequencies")
    stop_words = set(table["stop"].split())
    common_stems = set(map(stem, significant_words(table["common"], stop_words)))
    frequencies = {term: float(share) for share in tiers for term in tiers[share].split()}
    synonyms: dict[str, set[str]] = {}
    spelling: dict[str, str] = {}
    for line in (*table["related"], *own_synonyms):
        group = {stem(word): word for word in significant_words(line, stop_words)}
        spelling |= group
        for term in group:
            synonyms.setdefault(term, set()).update(group.keys() - {term})
    return Lexicon(stop_words, common_stems, frequencies, synonyms, spelling)


def term_strengths(targets: Sequence[Target], lexicon: Lexicon) -> Strengths:
    strengths: Strengths = {}
    for index, target in enumerate(targets):
        own = _body_terms(target, lexicon) | _name_and_description_terms(target, lexicon)
        for term, strength in own.items():
            strengths.setdefault(term, {})[index] = strength
    return strengths


def _body_terms(target: Target, lexicon: Lexicon) -> dict[str, float]:
    uses: Counter[str] = Counter()
    for word, count in target.body_word_counts.items():
        uses.update(dict.fromkeys(lexicon.stems(word), count))
    # A long text has many words by chance, and the frequent ones most of all.
    length_factor = 1 + 2 * uses.total() / _USUAL_BODY_WORDS
    by_chance = {t: length_factor * (1 + 8 * lexicon.frequency(t)) for t in uses}
    return {term: _BODY_WEIGHT * n / (n + by_chance[term]) for term, n in uses.items()}


def _name_and_description_terms(target: Target, lexicon: Lexicon) -> dict[str, float]:
    stems = lexicon.stems(_DO_NOT_USE_CLAUSE.sub(" ", target.description))
    uses = Counter(stems)
    brevity = min(1, (_USUAL_DESCRIPTION_TERMS / (len(uses) or 1)) ** 0.2)
    return {
        **{term: brevity * (1 + math.log(count) / 2) for term, count in uses.items()},
        **{f"{a} {b}": _PAIR_WEIGHT for a, b in pairwise(stems)},
        **dict.fromkeys(lexicon.stems(target.name), _NAME_WEIGHT),
    }
