"""Formats what `lintwell route` found: the matches, and the loadout (skills to use, in order)."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.model.wording import join_words, printable
from lintwell.packs.agent_plugins.routing.loadout import Loadout
from lintwell.packs.agent_plugins.routing.router import Match
from lintwell.packs.agent_plugins.routing.targets import Target

_NOUN_BY_KIND = {"mcp": "MCP server"}


def format_text(matches: Sequence[Match], loadout: Loadout) -> str:
    lines = [line for match in matches for line in _match_lines(match)] or ["Nothing fits."]
    if loadout.steps:
        owner = loadout.owner
        owner_note = f", all from {owner.name}, a pipeline owner ({owner.source})" if owner else ""
        lines += ["", f"Loadout for a {loadout.complexity} task{owner_note}:"]
    for number, (target, category, alternatives) in enumerate(loadout.steps, 1):
        others = f"; or {', '.join(other.name for other in alternatives)}" if alternatives else ""
        lines.append(f"{number}. {target.name} ({category}){others}")
    return "".join(f"{printable(line)}\n" for line in lines)


def format_json(matches: Sequence[Match], loadout: Loadout) -> str:
    owner = loadout.owner
    steps = [
        {
            **_target_json(target),
            "category": category,
            "owner": owner.name if owner else None,
            "alternatives": [other.name for other in alternatives],
        }
        for target, category, alternatives in loadout.steps
    ]
    document = {
        "format": FORMAT_VERSION,
        "matches": [_match_json(match) for match in matches],
        "loadout": steps,
        "complexity": loadout.complexity,
        "owner": owner._asdict() if owner else None,
    }
    return dump_json(document)


def hook_suggestion(matches: Sequence[Match], loadout: Loadout) -> str:
    if not matches:
        return ""
    best = matches[0].target
    text = f"The {_NOUN_BY_KIND.get(best.kind, best.kind)} `{best.name}` may fit this request."
    names = [step.target.name for step in loadout.steps]
    if loadout.owner and len(names) > 1 and best.name in names:
        text += f" Its flow is {join_words(names, len(names))}."
    return printable(text) + "\n"


def _match_lines(match: Match) -> Iterator[str]:
    target = match.target
    noun = _NOUN_BY_KIND.get(target.kind, target.kind)
    yield f"{match.score:.2f}  {target.name} ({noun}), {target.path}"
    reasons = "; ".join(f"{name}: {s.reason}" for name, s in match.signals.items() if s.reason)
    yield from textwrap.wrap(reasons, 80, initial_indent=" " * 6, subsequent_indent=" " * 6)


def _match_json(match: Match) -> dict[str, Any]:
    signals = {name: signal._asdict() for name, signal in match.signals.items()}
    return {**_target_json(match.target), "score": match.score, "signals": signals}


def _target_json(target: Target) -> dict[str, Any]:
    return {"name": target.name, "kind": target.kind, "plugin": target.plugin, "path": target.path}
