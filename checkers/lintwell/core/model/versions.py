"""Python versions, and sets of them.

A file is parsed regardless of settings, so code under `if sys.version_info ...` is recorded with
the `Versions` that run it: an integer in which bit N stands for Python 3.N.
"""

import re
from typing import NamedTuple, TypeAlias

Versions: TypeAlias = int

MINORS = range(32)
NO_VERSION: Versions = 0
EVERY_VERSION: Versions = (1 << len(MINORS)) - 1


class Version(NamedTuple):
    major: int
    minor: int

    @classmethod
    def parse(cls, text: str) -> "Version":
        """Read `3.11`, `3.11.4` or `py311`."""
        match = re.fullmatch(r"([23])\.(\d+)(?:\.\d+)?|py(3)(\d+)", text.strip())
        if not match:
            raise ValueError(f"{text!r} is not a Python version such as '3.11'")
        return cls(*(int(part) for part in match.groups() if part))

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"

    @property
    def as_set(self) -> Versions:
        """The set that holds only this version. Python 2 counts as 3.0."""
        minor = self.minor if self.major == 3 else 0
        return 1 << min(minor, MINORS[-1])

    @property
    def and_later(self) -> Versions:
        return EVERY_VERSION & -self.as_set


OLDEST_SUPPORTED = Version(3, 8)
NEWEST_KNOWN = Version(3, 15)
LAZY_IMPORTS_SINCE = Version(3, 15)


class PythonHint(NamedTuple):
    """A sign of the oldest Python that a project is meant for. The lowest rank is believed."""

    rank: int
    version: Version
    source: str
    """The start of a sentence that ends with the version, such as "ci.yml tests"."""
