"""The hook's index: all that is needed to answer a prompt, in a file that loads quickly.

See `route_shortcut` on why this module imports little. `hook` builds the index.
"""

import json
import marshal
import os
import sys
import time
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate

from lintwell.packs.agent_plugins.routing.keywords import KeywordIndex, Strengths
from lintwell.packs.agent_plugins.routing.log import log_quietly
from lintwell.packs.agent_plugins.routing.user_folders import user_folder
from lintwell.packs.agent_plugins.routing.words import Lexicon

MAX_PROMPT_CHARS = 20_000
_MAX_AGE_SECONDS = 3600  # For a skill that has appeared where none was before.
_KEPT_SECONDS = 7 * 24 * 3600
_TABLE_COUNT = 1024


def read_event(content: bytes) -> tuple[str, str | None]:
    """Return an event's prompt and working directory. The prompt is empty if it needs no answer."""
    try:
        event = json.loads(content)
        prompt, folder = event["prompt"].strip(), event.get("cwd")
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError('expected an event such as {"prompt": "..."} on standard input') from error
    folder = folder if isinstance(folder, str) and os.path.isdir(folder) else None
    # A prompt that starts with a slash already names its command.
    return "" if prompt.startswith("/") else prompt[:MAX_PROMPT_CHARS], folder


def index_key(words: Sequence[str], folder: str | None) -> str:
    """Return all that an index depends on, apart from the files that it watches."""
    return ascii([list(words), folder, os.getcwd(), os.path.expanduser("~"), sys.version, __file__])


def stamps_of(paths: Iterable[str]) -> dict[str, tuple[int, int] | None]:
    """Return the time and size of each path, or None for one that is not there."""
    stamps: dict[str, tuple[int, int] | None] = {}
    for path in paths:
        try:
            status = os.stat(path)
            stamps[path] = status.st_mtime_ns, status.st_size
        except OSError:
            stamps[path] = None
    return stamps


def save_index(
    key: str,
    stamps: dict[str, tuple[int, int] | None],
    strengths: Strengths,
    lexicon: Lexicon,
    choices: tuple[list[tuple[str, str]], float, str | None],
) -> None:
    """Save the terms in small tables, so that a prompt reads only those that it needs.

    `choices` has each target's full name with its suggestion, if the hook may offer it; the
    threshold; and the project's root, if suggestions are logged.
    """
    tables: list[Strengths] = [{} for _ in range(_TABLE_COUNT)]
    for term, by_target in strengths.items():
        tables[_table_of(term)][term] = by_target
    encoded = list(map(marshal.dumps, tables))
    offsets = [0, *accumulate(map(len, encoded))]
    header = marshal.dumps((key, time.time(), stamps, offsets, lexicon.fields, choices))
    path = _path_for(key)
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    with open(f"{path}.{os.getpid()}", "wb") as file:
        # The header is wrapped as bytes, since `marshal` reads anything else from a file slowly.
        file.writelines([marshal.dumps(header), *encoded])
    os.replace(file.name, path)
    for entry in os.scandir(os.path.dirname(path)):
        if entry.stat().st_mtime < time.time() - _KEPT_SECONDS:
            os.unlink(entry.path)


def suggest_from_index(key: str, prompt: str) -> str | None:
    """Return the suggestion, which may be empty, or None if the index is stale."""
    with open(_path_for(key), "rb") as file:
        own_key, made_at, stamps, offsets, lexicon, choices = marshal.loads(marshal.load(file))
        start = file.tell()
        is_whole = os.fstat(file.fileno()).st_size == start + offsets[-1]
        is_recent = 0 <= time.time() - made_at < _MAX_AGE_SECONDS
        if not (is_whole and is_recent and own_key == key and stamps == stamps_of(stamps)):
            return None

        @cache
        def table(number: int) -> Strengths:
            file.seek(start + offsets[number])
            return dict(marshal.loads(file.read(offsets[number + 1] - offsets[number])))

        answers, threshold, logged_root = choices
        index = KeywordIndex(
            lambda t: table(_table_of(t)).get(t, {}), len(answers), Lexicon(*lexicon)
        )
        scores = index.scores(prompt).items()
    best = min(((-round(score, 6), i) for i, (score, _) in scores if answers[i][1]), default=None)
    if not best or -best[0] < threshold:
        return ""
    name, text = answers[best[1]]
    if logged_root:
        log_quietly(logged_root, "hook", suggested=[name])
    return str(text)


def _table_of(term: str) -> int:
    return zlib.crc32(term.encode()) % _TABLE_COUNT


def _path_for(key: str) -> str:
    folder = user_folder("XDG_CACHE_HOME", "~/.cache")
    return os.path.join(folder, "route", f"{zlib.crc32(key.encode()):08x}")
