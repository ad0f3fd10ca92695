"""Module names, and the wildcard patterns that match them."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from lintwell.core.graph.names import separator_of
from lintwell.core.model.errors import ConfigError, unknown_name


def is_within(name: str, package: str) -> bool:
    return name == package or name.startswith(package + separator_of(name))


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """Return a regex in which `*` matches within one part of a name, and `**` across parts."""
    part = f"[^/{separator_of(pattern)}]*"
    return re.compile(re.escape(pattern).replace(r"\*\*", ".+").replace(r"\*", part))


class KnownModules(NamedTuple):
    """The names of all the project's modules and packages, and of the external ones it imports."""

    internal: Collection[str]
    external: Callable[[], Collection[str]]
    """It takes all imports to tell, and few contracts ask."""
    stub_only: Collection[str]
    """The internal names for which there are only `.pyi` files."""
    others: Mapping[str, str] | None
    """The names in other languages, by their spellings. None if they cannot be read here."""
    allows_empty_wildcards: bool = False

    def match_internal(self, pattern: str, *, optional: bool = False) -> list[str]:
        is_match, others = compile_pattern(pattern.rstrip("/")).fullmatch, self.others or {}
        matches = set(filter(is_match, self.internal))
        matches.update(name for spelling, name in others.items() if is_match(spelling))
        may_be_empty = optional or (self.allows_empty_wildcards and "*" in pattern)
        if not matches and not may_be_empty and self.others is not None:
            raise ConfigError(unknown_name("module", pattern, [*self.internal, *others]))
        return sorted(matches)

    def match_any(self, pattern: str) -> list[str]:
        # An external library may well be forbidden before anything imports it.
        top_level = pattern.partition(separator_of(pattern))[0]
        # A top-level name with a slash after it is a folder. Java's `com` is shared with libraries.
        is_own_path = "/" in pattern and top_level in (self.others or ())
        is_external = top_level not in self.internal and not is_own_path
        if not is_external and "*" not in top_level and "/" not in pattern:
            return self.match_internal(pattern)
        if "*" not in pattern and is_external:
            return self.match_internal(pattern, optional=True) or [pattern]
        external = sorted(filter(compile_pattern(pattern).fullmatch, self.external()))
        return self.match_internal(pattern, optional=is_external or bool(external)) + external
