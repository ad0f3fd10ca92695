"""Paths below `${CLAUDE_PLUGIN_ROOT}`."""

import re
from collections.abc import Iterable, Iterator

from lintwell.packs.agent_plugins.facts import RootedPath

_ROOTED = re.compile(
    r"""\$(?:\{CLAUDE_PLUGIN_ROOT(?::-[^}]*)?\}|CLAUDE_PLUGIN_ROOT\b)(?:\\?")?(/[\w./@+-]*)?"""
)
_GOES_ON = re.compile(r"[$*{<\[?%…]|\\ ")
# A path that is tested for, or is yet to be written, need not be there.
_OPTIONAL = re.compile(
    r"(?i)(?:\s-[defsx]|\S\s*>|\b(?:mkdir(?: -p)?|touch|tee|-o|--out\w*|if|creates?|e\.g\.,?)"
    r"|\b(?:exists?|writ|sav|stor)\w*\b.{0,40}\b(?:at|in|to))\s*\W{0,2}$"
)


def rooted_paths(lines: Iterable[tuple[int, str]]) -> Iterator[RootedPath]:
    for number, line in lines:
        for match in _ROOTED.finditer(line) if "CLAUDE_PLUGIN_ROOT" in line else ():
            path = match[1] or ""
            if not path:
                yield RootedPath("", number, match.start() + 1)
            elif _is_required(line, match) and (whole := path.rstrip(".").strip("/")):
                yield RootedPath(whole, number, match.start() + 1)


def _is_required(line: str, match: re.Match[str]) -> bool:
    is_pattern = _GOES_ON.match(line, match.end()) and not line.startswith("**", match.end())
    before = line[max(match.start() - 200, 0) : match.start()]
    after = line[match.end() : match.end() + 40]
    is_tested = re.search(r"\b(?:exists|if present)\b", after)
    return not (is_pattern or is_tested or "..." in match[0] or _OPTIONAL.search(before))
