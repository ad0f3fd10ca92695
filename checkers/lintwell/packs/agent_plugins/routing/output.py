"""Formats what `lintwell route` found: the matches, and the loadout (skills to use, in order)."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from lintwell.core.model.wording import printable
from lintwell.packs.agent_plugins.routing.loadout import Loadout
from lintwell.packs.agent_plugins.routing.router import Match
from lintwell.packs.agent_plugins.routing.targets import Target

Answer: TypeAlias = tuple[dict[str, Any], str]
"""The keys of the JSON output, and the same as text."""


def as_data(text: str, max_length: int = 64) -> str:
    """Return a skill's text as one short line, without control characters or code fences."""
    visible = "".join(filter(str.isprintable, " ".join(text.split())))
    line = re.sub(r"~{3,}", "", visible.replace("`", "")).strip()
    return line if len(line) <= max_length else f"{line[: max_length - 3]}..."


def noun_for(target: Target) -> str:
    return "MCP server" if target.kind == "mcp" else target.kind


def routing_answer(matches: Sequence[Match], loadout: Loadout, decision: str | None) -> Answer:
    """`decision` says whether a person has approved or changed the loadout."""
    document, loadout_text = loadout_answer(loadout)
    document = {"matches": list(map(_match_json, matches)), **document, "decision": decision}
    if decision:
        return document, loadout_text
    lines = [line for match in matches for line in _match_lines(match)] or ["Nothing fits."]
    text = "".join(f"{printable(line)}\n" for line in lines)
    return document, f"{text}\n{loadout_text}" if loadout_text else text


def loadout_answer(loadout: Loadout) -> Answer:
    owner, steps, lines = loadout.owner, [], []
    if loadout.steps:
        note = (
            f", all from {as_data(owner.name)}, a pipeline owner ({owner.source})" if owner else ""
        )
        lines.append(f"Loadout for a {loadout.complexity} task{note}:")
    for number, (target, category, alternatives) in enumerate(loadout.steps, 1):
        names = [other.name for other in alternatives]
        more = {"category": category, "owner": owner and owner.name, "alternatives": names}
        steps.append(target_json(target) | more)
        others = f"; or {', '.join(map(as_data, names))}" if names else ""
        lines.append(f"{number}. {as_data(target.name)} ({category}){others}")
    document = {
        "loadout": steps,
        "complexity": loadout.complexity,
        "owner": owner._asdict() if owner else None,
    }
    return document, "".join(f"{line}\n" for line in lines)


def target_json(target: Target) -> dict[str, Any]:
    return {"name": target.name, "kind": target.kind, "plugin": target.plugin, "path": target.path}


def _match_lines(match: Match) -> Iterator[str]:
    target = match.target
    yield f"{match.score:.2f}  {as_data(target.name)} ({noun_for(target)}), {target.path}"
    reasons = "; ".join(f"{name}: {s.reason}" for name, s in match.signals.items() if s.reason)
    yield from textwrap.wrap(reasons, 80, initial_indent=" " * 6, subsequent_indent=" " * 6)


def _match_json(match: Match) -> dict[str, Any]:
    signals = {name: signal._asdict() for name, signal in match.signals.items()}
    return {**target_json(match.target), "score": match.score, "signals": signals}
