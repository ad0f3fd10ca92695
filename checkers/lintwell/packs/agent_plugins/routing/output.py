"""Where a prompt leads: for people, for programs, and as one line for an agent."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT, dump
from lintwell.core.model.wording import listing, printable
from lintwell.packs.agent_plugins.routing.loadout import Loadout
from lintwell.packs.agent_plugins.routing.router import Match
from lintwell.packs.agent_plugins.routing.targets import Target

_NOUNS = {"mcp": "MCP server"}


def route_text(matches: Sequence[Match], loadout: Loadout) -> str:
    lines = [line for match in matches for line in _match(match)] or ["Nothing fits."]
    if loadout.steps:
        owner = loadout.owner
        whose = f", all from {owner.name}, a pipeline owner ({owner.source})" if owner else ""
        lines += ["", f"Loadout for a {loadout.complexity} task{whose}:"]
    for number, (target, category, alternatives) in enumerate(loadout.steps, 1):
        others = f"; or {', '.join(other.name for other in alternatives)}" if alternatives else ""
        lines.append(f"{number}. {target.name} ({category}){others}")
    return "".join(f"{printable(line)}\n" for line in lines)


def route_json(matches: Sequence[Match], loadout: Loadout) -> str:
    owner = loadout.owner
    steps = [
        {
            **_target(target),
            "category": category,
            "owner": owner and owner.name,
            "alternatives": [other.name for other in alternatives],
        }
        for target, category, alternatives in loadout.steps
    ]
    return dump(
        {
            "format": FORMAT,
            "matches": [
                {
                    **_target(target),
                    "score": score,
                    "signals": {name: signal._asdict() for name, signal in signals.items()},
                }
                for target, score, signals, _ in matches
            ],
            "loadout": steps,
            "complexity": loadout.complexity,
            "owner": owner and owner._asdict(),
        }
    )


def suggestion(matches: Sequence[Match], loadout: Loadout) -> str:
    if not matches:
        return ""
    best = matches[0].target
    names = [step.target.name for step in loadout.steps]
    flow = (
        f" Its flow is {listing(names, len(names))}."
        if loadout.owner and names[1:] and best.name in names
        else ""
    )
    noun = _NOUNS.get(best.kind, best.kind)
    return printable(f"The {noun} `{best.name}` may fit this request.{flow}") + "\n"


def _match(match: Match) -> Iterator[str]:
    target = match.target
    noun = _NOUNS.get(target.kind, target.kind)
    yield f"{match.score:.2f}  {target.name} ({noun}), {target.path}"
    reasons = "; ".join(f"{name}: {s.reason}" for name, s in match.signals.items() if s.reason)
    yield from textwrap.wrap(reasons, 80, initial_indent=" " * 6, subsequent_indent=" " * 6)


def _target(target: Target) -> dict[str, Any]:
    return {key: getattr(target, key) for key in ("name", "kind", "plugin", "path")}
