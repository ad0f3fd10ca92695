"""Keeps a check to what its rule's page says that it depends on.

The gate skips a rule in the files that a change cannot affect. That is right only while the check
reads nothing else, so in the tests reading anything else is an error. For a user it is not, since
that would block a harmless commit.
"""

from collections.abc import Set

STRICT_VARIABLE = "LINTWELL_STRICT"
"""The environment variable with which the tests switch the limits on."""


class UndeclaredUseError(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"it uses `{name}`, which nothing in the rule's `depends-on` covers")


class ReadLimit:
    """What the running check may read of other files. A project's stores share one."""

    def __init__(self) -> None:
        self.own_path = ""
        self.allowed: Set[str] | None = None
        """The names of types of fact, views and attributes of the project. None allows all."""

    def require(self, name: str) -> None:
        if self.allowed is not None and name not in self.allowed:
            raise UndeclaredUseError(name)
