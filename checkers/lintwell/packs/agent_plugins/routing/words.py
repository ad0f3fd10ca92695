"""Splits text into the word stems that routing compares, and weighs them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import snowballstemmer

from lintwell.core.catalogue import Catalogue

_EVERYDAY_FREQUENCY, _COMMON_WORD_WEIGHT = 0.25, 0.25
_STEMMER = snowballstemmer.stemmer("english")
_WORD = re.compile(r"[^\W_]+")


def split_words(text: str) -> list[str]:
    """Return the words in lower case and without accents."""
    decomposed = unicodedata.normalize("NFKD", text.lower())
    return _WORD.findall("".join(char for char in decomposed if not unicodedata.combining(char)))


def classify(prefixes_by_category: Mapping[str, Sequence[str]], text: str) -> str | None:
    """Return the first category that has a prefix of some word in the text."""
    words = split_words(text)
    for category, prefixes in prefixes_by_category.items():
        if any(word.startswith(tuple(prefixes)) for word in words):
            return category
    return None


@cache
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


class Lexicon:
    def __init__(self, catalogue: Catalogue, synonyms: Iterable[str] = ()) -> None:
        table, tiers = catalogue.table("data/routing"), catalogue.table("data/word-frequencies")
        self._stop_words = set(table["stop"].split())
        self._common_stems = set(self.stems(table["common"]))
        self._frequencies = {term: float(share) for share in tiers for term in tiers[share].split()}
        self.synonyms: defaultdict[str, set[str]] = defaultdict(set)
        self.spelling: dict[str, str] = {}  # A whole word to show for each stem in `synonyms`.
        for line in (*table["related"], *synonyms):
            group = {stem(word): word for word in self.significant_words(line)}
            self.spelling |= group
            for term in group:
                self.synonyms[term] |= group.keys() - {term}

    def frequency(self, term: str) -> float:
        """Return the share of documents that have this stem, among plugins in general."""
        return self._frequencies.get(term, 0)

    def weight(self, prompt_term: str, matched_term: str) -> float:
        """Return how informative a match is in general, whichever skills are installed."""
        weight = 1 - min(self.frequency(prompt_term) / _EVERYDAY_FREQUENCY, 1) / 2
        if prompt_term in self._common_stems or matched_term in self._common_stems:
            return weight * _COMMON_WORD_WEIGHT
        return weight

    def significant_words(self, text: str) -> list[str]:
        words = [word for word in split_words(text) if word not in self._stop_words]
        return [word for word in words if len(word) > 1 and not word.isdigit()]

    def stems(self, text: str) -> list[str]:
        return list(map(stem, self.significant_words(text)))
