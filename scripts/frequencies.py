"""Print rules/data/word-frequencies.yaml, which tells `lintwell route` which words are common.

Usage: python scripts/frequencies.py FOLDER..., where the folders hold agent plugins.
"""

import sys
import textwrap
from collections import Counter
from pathlib import Path

from lintwell.packs.agent_plugins.facts import Vocabulary
from lintwell.packs.agent_plugins.readers.prompts import read_prompt
from lintwell.packs.agent_plugins.routing.words import stem

DOCUMENT_SHARES = (0.4, 0.25, 0.15, 0.08, 0.04)
MIN_DISTINCT_WORDS = 150


def stems_in(path: Path) -> set[str]:
    """Return the stems of a document's words, or none if it is too short to be typical."""
    (words,) = read_prompt(path.read_bytes())[Vocabulary][0]
    return set(map(stem, words)) if len(words) > MIN_DISTINCT_WORDS else set()


def main(folders: list[str]) -> None:
    paths = (path for folder in folders for path in Path(folder).rglob("*.md"))
    documents = list(filter(None, map(stems_in, paths)))
    counts = Counter(word for words in documents for word in words if word.isascii())
    total = len(documents)
    print(f"# Stems, by the least share of {total} documents of agent plugins that has them.")
    print("# Made by scripts/frequencies.py; docs/routing.md names the collections.")
    for share in DOCUMENT_SHARES:
        words = sorted(word for word, number in counts.items() if number >= share * total)
        print(f'"{share}": >', textwrap.indent(textwrap.fill(" ".join(words), 98), "  "), sep="\n")
        for word in words:
            del counts[word]


if __name__ == "__main__":
    main(sys.argv[1:])
