"""Finds the paths that start with `${CLAUDE_PLUGIN_ROOT}`, the folder of an installed plugin."""

import re
from collections.abc import Iterable, Iterator

from lintwell.packs.agent_plugins.facts import PluginRootPath

_VARIABLE_AND_PATH = re.compile(
    r"""\$(?:\{CLAUDE_PLUGIN_ROOT(?::-[^}]*)?\}|CLAUDE_PLUGIN_ROOT\b)(?:\\?")?(/[\w./@+-]*)?"""
)
_PLACEHOLDER_START = re.compile(r"[$*{<\[?%…]|\\ ")
# A path that is tested for, or is about to be written, need not exist.
_OPTIONAL_LEAD_IN = re.compile(
    r"(?i)(?:\s-[defsx]|\S\s*>|\b(?:mkdir(?: -p)?|touch|tee|-o|--out\w*|if|creates?|e\.g\.,?)"
    r"|\b(?:exists?|writ|sav|stor)\w*\b.{0,40}\b(?:at|in|to))\s*\W{0,2}$"
)


def plugin_root_paths(numbered_lines: Iterable[tuple[int, str]]) -> Iterator[PluginRootPath]:
    for number, line in numbered_lines:
        if "CLAUDE_PLUGIN_ROOT" not in line:
            continue
        for match in _VARIABLE_AND_PATH.finditer(line):
            if not match[1]:
                yield PluginRootPath("", number, match.start() + 1)
            elif _must_exist(line, match) and (path := match[1].rstrip(".").strip("/")):
                yield PluginRootPath(path, number, match.start() + 1)


def _must_exist(line: str, match: re.Match[str]) -> bool:
    before = line[max(match.start() - 200, 0) : match.start()]
    after = line[match.end() : match.end() + 40]
    is_pattern = _PLACEHOLDER_START.match(after) and not after.startswith("**")
    is_tested = re.search(r"\b(?:exists|if present)\b", after)
    return not (is_pattern or is_tested or "..." in match[0] or _OPTIONAL_LEAD_IN.search(before))
