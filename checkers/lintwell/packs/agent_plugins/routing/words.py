"""Splits text into the word stems that routing compares, and weighs them.

The hook loads this module on every prompt, so it imports little.
"""

import re
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

_EVERYDAY_FREQUENCY, _COMMON_WORD_WEIGHT = 0.25, 0.25
_WORD = re.compile(r"[^\W_]+")


def split_words(text: str) -> list[str]:
    """Return the words in lower case and without accents."""
    text = text.lower()
    if not text.isascii():
        from unicodedata import combining, normalize

        text = "".join(char for char in normalize("NFKD", text) if not combining(char))
    return _WORD.findall(text)


def classify(prefixes_by_category: Mapping[str, Sequence[str]], text: str) -> str | None:
    """Return the first category that has a prefix of some word in the text."""
    words = split_words(text)
    for category, prefixes in prefixes_by_category.items():
        if any(word.startswith(tuple(prefixes)) for word in words):
            return category
    return None


@cache
def stem(word: str) -> str:
    return _english_stemmer()(word)


@cache
def _english_stemmer() -> Callable[[str], str]:
    """Import one stemmer under another package name, since snowballstemmer itself loads all 35."""
    spec = find_spec("snowballstemmer")
    package = sys.modules["_snowball"] = ModuleType("_snowball")
    package.__path__ = list(spec.submodule_search_locations or ()) if spec else []
    stem_word: Callable[[str], str] = (
        import_module("_snowball.english_stemmer").EnglishStemmer().stemWord
    )
    return stem_word


def significant_words(text: str, stop_words: Collection[str]) -> list[str]:
    words = [word for word in split_words(text) if word not in stop_words]
    return [word for word in words if len(word) > 1 and not word.isdigit()]


class Lexicon:
    def __init__(
        self,
        stop_words: set[str],
        common_stems: set[str],
        frequencies: dict[str, float],
        synonyms: dict[str, set[str]],
        spelling: dict[str, str],
    ) -> None:
        self.fields = stop_words, common_stems, frequencies, synonyms, spelling
        self._stop_words = stop_words
        self._common_stems = common_stems
        self._frequencies = frequencies
        self.synonyms = synonyms
        self.spelling = spelling  # A whole word to show for each stem in `synonyms`.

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
        return significant_words(text, self._stop_words)

    def stems(self, text: str) -> list[str]:
        return list(map(stem, self.significant_words(text)))
