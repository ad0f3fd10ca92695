"""Finds the files whose cached facts hold a word, without decoding the facts of any other."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from lintwell.core.project.files import File

AnyFile = TypeVar("AnyFile", bound=File)

_WORD = re.compile(r"[\w\\*]+")
# To make the index takes about as long as this many searches without it.
_SEARCHES_BEFORE_INDEX = 40


class WordSearch(Generic[AnyFile]):
    def __init__(self, rows: Iterable[tuple[AnyFile, str]]) -> None:
        """Each row is a file, with its facts of one type as JSON."""
        self._rows = list(rows)
        self._search_count = 0

    def files_with(self, word: str) -> Sequence[AnyFile]:
        """Return the files that have the word, and perhaps some in which a longer one ends so."""
        word = json.dumps(word).strip('"')
        self._search_count += 1
        if self._search_count > _SEARCHES_BEFORE_INDEX:
            return self._index.get(word, ())
        endings = f'{word}"', f"{word}."
        rows = [row for row in self._rows if word in row[1]]
        return [file for file, text in rows if endings[0] in text or endings[1] in text]

    @cached_property
    def _index(self) -> dict[str, list[AnyFile]]:
        index = defaultdict(list)
        for file, text in self._rows:
            for word in set(_WORD.findall(text)):
                index[word].append(file)
        self._rows = []  # From now on only the index is asked.
        return index
