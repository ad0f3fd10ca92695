"""A vault is a folder of Markdown notes, whose wikilinks lead from a prompt's words to skills."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.packs.agent_plugins.readers.notes import read_note
from lintwell.packs.agent_plugins.routing.words import split_words, stem

_NOTE_FOLDERS = ("concepts", "skills", "pipelines")
_SCORE_BY_HOPS = (1.0, 0.7, 0.4)
_EXTRA_START_BONUS = 0.15  # For each further note, named by the prompt, that leads to the same one.


class NearbyNote(NamedTuple):
    score: float
    source_note: str  # The nearest of the notes that the prompt names.


class Vault:
    def __init__(self, folder: Path) -> None:
        if not any((folder / name).is_dir() for name in _NOTE_FOLDERS):
            message = f"the vault {folder} has no concepts/, skills/ or pipelines/ folder"
            raise LintwellError(message)
        self._links: defaultdict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, list[str]] = {}
        concepts = {note_key(path.stem) for path in (folder / "concepts").rglob("*.md")}
        for path in sorted(p for name in _NOTE_FOLDERS for p in (folder / name).rglob("*.md")):
            self._add_note(path, concepts)

    @property
    def note_count(self) -> int:
        return len(self._aliases)

    def nearby_notes(self, prompt: str) -> dict[str, NearbyNote]:
        """Follow links from the notes that a prompt names. Score those reached, by `note_key`."""
        phrase = _padded_stems(prompt)
        routes_by_name: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for start, aliases in self._aliases.items():
            if any(alias in phrase for alias in aliases):
                for name, hops in self._hops_from(start):
                    routes_by_name[name].append((hops, start))
        nearby = {}
        for name, routes in routes_by_name.items():
            hops, start = min(routes)
            bonus = _EXTRA_START_BONUS * (len(routes) - 1)
            nearby[name] = NearbyNote(_SCORE_BY_HOPS[hops] + bonus, start)
        return nearby

    def _add_note(self, path: Path, concepts: set[str]) -> None:
        try:
            note = read_note(path.read_bytes())
        except (OSError, UnreadableError) as error:
            raise LintwellError(f"cannot read the note {path}: {error}") from error
        name = note_key(path.stem)
        aliases = [*note.aliases, path.stem] if name in concepts else note.aliases
        self._aliases.setdefault(name, []).extend(filter(str.strip, map(_padded_stems, aliases)))
        for target in map(note_key, note.links):
            self._links[name].add(target)
            if {name, target} <= concepts:
                self._links[target].add(name)

    def _hops_from(self, start: str) -> Iterator[tuple[str, int]]:
        seen, frontier = {start}, {start}
        for hops in range(len(_SCORE_BY_HOPS)):
            yield from ((name, hops) for name in frontier)
            frontier = {other for name in frontier for other in self._links.get(name, ())} - seen
            seen |= frontier


def note_key(name: str) -> str:
    return "-".join(split_words(re.split("[/:]", name.removesuffix(".md"))[-1]))


def _padded_stems(text: str) -> str:
    """Return the stems with spaces around them, so that `in` matches only whole words."""
    return f" {' '.join(map(stem, split_words(text)))} "
