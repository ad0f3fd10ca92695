"""Errors that are the user's to mend, and so are shown without a traceback."""

from collections.abc import Iterable

COULD_NOT_RUN = 2
"""The exit status for any of them."""


class LintwellError(Exception):
    """lintwell could not run."""


class ConfigError(LintwellError):
    """The configuration is invalid."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` does not exist, and offer the closest one that does."""
    import difflib

    spellings = {candidate.lower(): candidate for candidate in sorted(known)}
    closest = difflib.get_close_matches(name.lower(), spellings, n=1, cutoff=0.5)
    offer = f"; did you mean {spellings[closest[0]]!r}?" if closest else ""
    return f"unknown {what} {name!r}{offer}"


class AddonError(Exception):
    """Another package's check failed."""
