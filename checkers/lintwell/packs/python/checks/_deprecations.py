"""What the rules about deprecated APIs have in common."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from lintwell.core.model.versions import EVERY_VERSION, OLDEST_SUPPORTED, Version, Versions
from lintwell.packs.python.facts import Fallback
from lintwell.packs.python.modules import Module


class Reach:
    """The Pythons that run each line of a module, for all that its guards show."""

    def __init__(self, module: Module) -> None:
        self._module = module

    def at(self, line: int, versions: Versions = EVERY_VERSION) -> Versions:
        for fallback in self._fallbacks:
            if fallback.first <= line <= fallback.last:
                versions &= fallback.versions
        return versions & self._module.settings.supported

    def meets(
        self, entry: Mapping[str, Any], line: int, versions: Versions = EVERY_VERSION
    ) -> bool:
        """Whether the line runs on a Python in which an entry of the table is deprecated."""
        first = Version.parse(entry.get("since") or entry["gone"])
        reached, settings = self.at(line, versions), self._module.settings
        if settings.target is None and first > OLDEST_SUPPORTED:
            return False
        if "until" in entry:
            reached &= ~Version.parse(entry["until"]).and_later
        if reached == settings.supported or "gone" not in entry:
            return bool(reached & first.and_later)
        # A version guard that keeps it from the Pythons that lack it was written with that in mind.
        return bool(reached & Version.parse(entry["gone"]).and_later)

    @cached_property
    def _fallbacks(self) -> list[Fallback]:
        return list(self._module.facts(Fallback))


def verdict(name: str, entry: Mapping[str, Any]) -> str:
    if "gone" in entry:
        fate = f"was removed in Python {entry['gone']}"
    else:
        fate = f"is deprecated since Python {entry['since']}"
    return f"`{name}` {fate}" + (f": use {entry['use']}" if "use" in entry else "")


def own_verdict(name: str, message: str) -> str:
    return f"`{name}` is deprecated" + (f": {message[:200]}" if message else "")
