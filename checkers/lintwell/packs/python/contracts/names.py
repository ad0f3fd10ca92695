"""Dotted names, and the patterns that stand for them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from lintwell.core.model.errors import ConfigError, unknown


def is_within(name: str, package: str) -> bool:
    return name == package or name.startswith(f"{package}.")


def compiled(pattern: str) -> re.Pattern[str]:
    """`*` stands for one part of a name, or for some of one, and `**` for one or more parts."""
    return re.compile(re.escape(pattern).replace(r"\*\*", ".+").replace(r"\*", "[^.]*"))


class Known(NamedTuple):
    """Every module and package that a pattern could mean."""

    own: Collection[str]
    foreign: Collection[str]

    def inside(self, pattern: str, *, optional: bool = False) -> list[str]:
        found = sorted(filter(compiled(pattern).fullmatch, self.own))
        if not found and not optional:
            raise ConfigError(unknown("module", pattern, self.own))
        return found

    def anywhere(self, pattern: str) -> list[str]:
        """Another library may well be forbidden before anything imports it."""
        is_foreign = pattern.partition(".")[0] not in self.own
        foreign = sorted(filter(compiled(pattern).fullmatch, self.foreign))
        return self.inside(pattern, optional=is_foreign) + foreign
