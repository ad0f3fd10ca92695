"""A vault of notes, whose wikilinks lead from a prompt's words to skills."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.packs.agent_plugins.readers.notes import read_note
from lintwell.packs.agent_plugins.routing.words import stem, words_of

_FOLDERS = ("concepts", "skills", "pipelines")
_BY_HOPS = (1.0, 0.7, 0.4)
_EACH_FURTHER_START = 0.15


class Nearness(NamedTuple):
    score: float
    start: str
    """The note from which it is nearest."""


class Vault:
    def __init__(self, folder: Path) -> None:
        if not any((folder / name).is_dir() for name in _FOLDERS):
            raise LintwellError(
                f"the vault {folder} has no concepts/, skills/ or pipelines/ folder"
            )
        self._links: defaultdict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, list[str]] = {}
        concepts = {key_of(path.stem) for path in (folder / "concepts").rglob("*.md")}
        for path in sorted(p for name in _FOLDERS for p in (folder / name).rglob("*.md")):
            self._add(path, concepts)

    def nearness(self, prompt: str) -> dict[str, Nearness]:
        """By `key_of` a note's or a link's name."""
        said = _phrase(prompt)
        reached: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for start, aliases in self._aliases.items():
            for name, hops in self._around(start) if any(a in said for a in aliases) else ():
                reached[name].append((hops, start))
        return {
            name: Nearness(
                _BY_HOPS[min(ways)[0]] + _EACH_FURTHER_START * (len(ways) - 1), min(ways)[1]
            )
            for name, ways in reached.items()
        }

    def _add(self, path: Path, concepts: set[str]) -> None:
        try:
            note = read_note(path.read_bytes())
        except (OSError, UnreadableError) as error:
            raise LintwellError(f"cannot read the note {path}: {error}") from error
        name = key_of(path.stem)
        aliases = (_phrase(alias) for alias in (*note.aliases, *[path.stem] * (name in concepts)))
        self._aliases.setdefault(name, []).extend(alias for alias in aliases if alias.strip())
        for target in map(key_of, note.links):
            self._links[name].add(target)
            if {name, target} <= concepts:
                self._links[target].add(name)

    def _around(self, start: str) -> Iterator[tuple[str, int]]:
        seen, ring = {start}, {start}
        for hops in range(len(_BY_HOPS)):
            yield from ((name, hops) for name in ring)
            ring = {other for name in ring for other in self._links.get(name, ())} - seen
            seen |= ring


def key_of(name: str) -> str:
    return "-".join(words_of(re.split("[/:]", name.removesuffix(".md"))[-1]))


def _phrase(text: str) -> str:
    return f" {' '.join(map(stem, words_of(text)))} "
