"""What the rules about deprecated APIs have in common."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from lintwell.core.model.versions import EVERY_VERSION, OLDEST_SUPPORTED, Version, Versions
from lintwell.packs.python.facts import Fallback
from lintwell.packs.python.modules import Module


class VersionsByLine:
    """The supported Python versions that run each line of a module, given its version guards."""

    def __init__(self, module: Module) -> None:
        self._module = module

    def that_run(self, line: int, versions: Versions = EVERY_VERSION) -> Versions:
        for fallback in self._fallbacks:
            if fallback.first_line <= line <= fallback.last_line:
                versions &= fallback.versions
        return versions & self._module.settings.supported

    def is_deprecated_on(
        self, entry: Mapping[str, Any], line: int, versions: Versions = EVERY_VERSION
    ) -> bool:
        """Whether the line runs on a Python in which a `deprecated-apis` entry is deprecated."""
        since = Version.parse(entry.get("since") or entry["gone"])
        running, settings = self.that_run(line, versions), self._module.settings
        if settings.target is None and since > OLDEST_SUPPORTED:
            return False
        if "until" in entry:
            running &= ~Version.parse(entry["until"]).and_later
        if running == settings.supported or "gone" not in entry:
            return bool(running & since.and_later)
        # A guard that skips the line on the Pythons that lack the API shows that the author knows.
        return bool(running & Version.parse(entry["gone"]).and_later)

    @cached_property
    def _fallbacks(self) -> list[Fallback]:
        return list(self._module.facts(Fallback))


def is_gone(entry: Mapping[str, Any], module: Module) -> bool:
    """Whether a Python that the module supports no longer has it."""
    gone_from = Version.parse(entry["gone"]).and_later if "gone" in entry else 0
    return bool(module.settings.supported & gone_from)


def stdlib_message(name: str, entry: Mapping[str, Any]) -> str:
    if "gone" in entry:
        status = f"was removed in Python {entry['gone']}"
    else:
        status = f"is deprecated since Python {entry['since']}"
    return f"`{name}` {status}" + (f": use {entry['use']}" if "use" in entry else "")


def custom_message(name: str, message: str) -> str:
    return f"`{name}` is deprecated" + (f": {message[:200]}" if message else "")
