"""Finds the paths that start with `${CLAUDE_PLUGIN_ROOT}`, the folder of an installed plugin."""

import re
from collections.abc import Iterable, Iterator

from lintwell.packs.agent_plugins.facts import RootedPath

_ROOTED = re.compile(
    r"""\$(?:\{CLAUDE_PLUGIN_ROOT(?::-[^}]*)?\}|CLAUDE_PLUGIN_ROOT\b)(?:\\?")?(/[\w./@+-]*)?"""
)
_PLACEHOLDER = re.compile(r"[$*{<\[?%…]|\\ ")
# A path that is tested for, or is about to be written, need not exist.
_OPTIONAL = re.compile(
    r"(?i)(?:\s-[defsx]|\S\s*>|\b(?:mkdir(?: -p)?|touch|tee|-o|--out\w*|if|creates?|e\.g\.,?)"
    r"|\b(?:exists?|writ|sav|stor)\w*\b.{0,40}\b(?:at|in|to))\s*\W{0,2}$"
)


def rooted_paths(lines: Iterable[tuple[int, str]]) -> Iterator[RootedPath]:
    for number, line in lines:
        if "CLAUDE_PLUGIN_ROOT" not in line:
            continue
        for match in _ROOTED.finditer(line):
            if not match[1]:
                yield RootedPath("", number, match.start() + 1)
            elif _must_exist(line, match) and (path := match[1].rstrip(".").strip("/")):
                yield RootedPath(path, number, match.start() + 1)


def _must_exist(line: str, match: re.Match[str]) -> bool:
    is_pattern = _PLACEHOLDER.match(line, match.end()) and not line.startswith("**", match.end())
    before = line[max(match.start() - 200, 0) : match.start()]
    after = line[match.end() : match.end() + 40]
    is_tested = re.search(r"\b(?:exists|if present)\b", after)
    return not (is_pattern or is_tested or "..." in match[0] or _OPTIONAL.search(before))
