"""Text to the stems that are compared."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import snowballstemmer

from lintwell.core.catalogue import Catalogue

_EVERYDAY, _COMMON = 0.25, 0.25
_STEMMER = snowballstemmer.stemmer("english")
_WORD = re.compile(r"[^\W_]+")


def words_of(text: str) -> list[str]:
    """In lower case and without accents."""
    decomposed = unicodedata.normalize("NFKD", text.lower())
    return _WORD.findall("".join(char for char in decomposed if not unicodedata.combining(char)))


def first_of(kinds: Mapping[str, Sequence[str]], text: str) -> str | None:
    """The first kind with which some word of the text starts."""
    words = words_of(text)
    fitting = (k for k, starts in kinds.items() if any(w.startswith(tuple(starts)) for w in words))
    return next(fitting, None)


@cache
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


class Lexicon:
    def __init__(self, catalogue: Catalogue, synonyms: Iterable[str] = ()) -> None:
        table, tiers = catalogue.table("data/routing"), catalogue.table("data/word-frequencies")
        self._stop = set(table["stop"].split())
        self._common = set(self.stems(table["common"]))
        self._shares = {term: float(share) for share in tiers for term in tiers[share].split()}
        self.related: defaultdict[str, set[str]] = defaultdict(set)
        self.spelling: dict[str, str] = {}
        """A word for each stem among those."""
        for line in (*table["related"], *synonyms):
            group = {stem(word): word for word in self.words(line)}
            self.spelling |= group
            for one in group:
                self.related[one] |= group.keys() - {one}

    def frequency(self, term: str) -> float:
        """The share of plugins' documents in general that have it."""
        return self._shares.get(term, 0)

    def weight(self, said: str, found: str) -> float:
        """How much a word says, whatever the collection."""
        is_common = said in self._common or found in self._common
        return (1 - min(self.frequency(said) / _EVERYDAY, 1) / 2) * (_COMMON if is_common else 1)

    def words(self, text: str) -> list[str]:
        return [w for w in words_of(text) if len(w) > 1 and w not in self._stop and not w.isdigit()]

    def stems(self, text: str) -> list[str]:
        return list(map(stem, self.words(text)))
