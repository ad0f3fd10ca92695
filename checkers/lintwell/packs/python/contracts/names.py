"""Dotted module names, and the wildcard patterns that match them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from lintwell.core.model.errors import ConfigError, unknown_name


def is_within(name: str, package: str) -> bool:
    return name == package or name.startswith(f"{package}.")


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """Return a regex in which `*` matches within one part of a name, and `**` across parts."""
    return re.compile(re.escape(pattern).replace(r"\*\*", ".+").replace(r"\*", "[^.]*"))


class KnownModules(NamedTuple):
    """The names of all the project's modules and packages, and of the external ones it imports."""

    internal: Collection[str]
    external: Collection[str]
    stub_only: Collection[str]
    """The internal names for which there are only `.pyi` files."""
    allows_empty_wildcards: bool = False

    def match_internal(self, pattern: str, *, optional: bool = False) -> list[str]:
        matches = sorted(filter(compile_pattern(pattern).fullmatch, self.internal))
        may_be_empty = optional or (self.allows_empty_wildcards and "*" in pattern)
        if not matches and not may_be_empty:
            raise ConfigError(unknown_name("module", pattern, self.internal))
        return matches

    def match_any(self, pattern: str) -> list[str]:
        # An external library may well be forbidden before anything imports it.
        is_external = pattern.partition(".")[0] not in self.internal
        external = sorted(filter(compile_pattern(pattern).fullmatch, self.external))
        return self.match_internal(pattern, optional=is_external) + external
