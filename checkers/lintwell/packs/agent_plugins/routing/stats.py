"""`--feedback` and `--stats`, which read the log of loadouts."""

import json
import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from lintwell.core.command.opening import print_note
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count, join_words
from lintwell.packs.agent_plugins.routing.collection import Collection
from lintwell.packs.agent_plugins.routing.log import LOG_FORMAT, append_record, log_path
from lintwell.packs.agent_plugins.routing.output import Answer, as_data

_COLUMNS = ("suggested", "chosen", "good", "bad")
_HOW_TO_SWITCH_ON = "set `route.log = true` in lintwell's settings, or run `lintwell route --setup`"
_WEEKS = 12
_SHADES = ".-+*#"
_MAX_UNUSED_SHOWN = 30


class Entry(NamedTuple):
    """One loadout in the log."""

    day: date
    suggested: Sequence[str]
    chosen: Sequence[str]
    verdict: str = ""


def record_feedback(verdict: str, collection: Collection) -> Answer:
    entries = _read_entries(collection)
    if not entries:
        remedy = "route a prompt first" if collection.is_logging else _HOW_TO_SWITCH_ON
        raise LintwellError(f"the log has no loadout of this project to judge; {remedy}")
    last_id, last = entries.popitem()
    append_record(str(collection.project.root), "feedback", loadout=last_id, verdict=verdict)
    names = list(map(as_data, last.chosen or last.suggested))
    text = f"Noted as {verdict}: {join_words(names, len(names))}, from {last.day}.\n"
    return {"verdict": verdict, "loadout": names}, text


def summarize(collection: Collection) -> Answer:
    entries = list(_read_entries(collection).values())
    counts = _counts_by_name(entries)
    unused = sorted({target.full_name for target in collection.targets} - counts.keys())
    days = Counter(entry.day for entry in entries)
    document = {
        "logging": collection.is_logging,
        "loadouts": len(entries),
        "skills": [{"name": name, **{c: counts[name][c] for c in _COLUMNS}} for name in counts],
        "never_used": unused,
        "days": {str(day): number for day, number in sorted(days.items())},
    }
    lines = [] if collection.is_logging else [f"The log is off; {_HOW_TO_SWITCH_ON}."]
    lines.append(f"{count(len(entries), 'loadout')} of this project in {log_path()}")
    if entries:
        lines += ["", *_table(counts), "", *_heat_map(days)]
    if entries and unused:
        names = join_words(list(map(as_data, unused)), _MAX_UNUSED_SHOWN)
        lines += ["", *textwrap.wrap(f"Never used: {names}", 80, break_on_hyphens=False)]
    return document, "".join(f"{line}\n" for line in lines)


def _counts_by_name(entries: Sequence[Entry]) -> dict[str, Counter[str]]:
    """Return each skill's figure in each column, with the most chosen skill first."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        columns = {"suggested": entry.suggested, "chosen": entry.chosen}
        if entry.verdict:
            columns[entry.verdict] = entry.chosen or entry.suggested
        for column, names in columns.items():
            for name in names:
                counts[name][column] += 1
    order = sorted(counts, key=lambda n: (-counts[n]["chosen"], -counts[n]["suggested"], n))
    return {name: counts[name] for name in order}


def _table(counts: Mapping[str, Counter[str]]) -> Iterator[str]:
    width = max((len(as_data(name)) for name in counts), default=0)
    yield " " * width + "".join(f"{column:>10}" for column in _COLUMNS)
    for name, row in counts.items():
        yield as_data(name).ljust(width) + "".join(f"{row[column]:>10,}" for column in _COLUMNS)


def _heat_map(days: Counter[date]) -> Iterator[str]:
    """Yield a row for each day of the week, with a column for each of the last weeks."""
    today = date.today()
    first = today - timedelta(days=today.weekday(), weeks=_WEEKS - 1)
    most = max((number for day, number in days.items() if day >= first), default=1)
    yield f"Loadouts by day since {first} (. is none, and # is {most})"
    for weekday in range(7):
        row = [first + timedelta(days=weekday, weeks=week) for week in range(_WEEKS)]
        shades = [_SHADES[math.ceil(4 * days[day] / most)] for day in row if day <= today]
        yield f"{row[0]:%a} {' '.join(shades)}"


def _read_entries(collection: Collection) -> dict[str, Entry]:
    """Return the project's loadouts by their ids, the oldest first."""
    path, skipped_count = Path(log_path()), 0
    entries: dict[str, Entry] = {}
    for line in filter(bytes.strip, path.read_bytes().splitlines() if path.exists() else ()):
        try:
            _add_record(line, str(collection.project.root), entries)
        except (ValueError, LookupError, TypeError):
            skipped_count += 1
    if skipped_count:
        print_note(
            f"skipped {count(skipped_count, 'line')} of {path}: damaged, or of a later format"
        )
    return entries


def _add_record(line: bytes, root: str, entries: dict[str, Entry]) -> None:
    record = json.loads(line)
    if record["format"] != LOG_FORMAT:
        raise ValueError("it has another format")
    if record["project"] != root:
        return
    if record["event"] == "feedback":  # A later verdict replaces an earlier one.
        if entry := entries.get(record["loadout"]):
            entries[record["loadout"]] = entry._replace(verdict=str(record["verdict"]))
    else:
        suggested, chosen = (list(map(str, record.get(key, ()))) for key in ("suggested", "chosen"))
        entries[record["id"]] = Entry(date.fromisoformat(record["time"][:10]), suggested, chosen)
