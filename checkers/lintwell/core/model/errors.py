"""Errors that the user can fix, and that are therefore shown without a traceback."""

from collections.abc import Iterable

COULD_NOT_RUN = 2  # The exit status after a LintwellError.


class LintwellError(Exception):
    """lintwell could not run."""


class ConfigError(LintwellError):
    """The configuration is invalid."""


def unknown_name(noun: str, name: str, known: Iterable[str]) -> str:
    """Return a message that `name` is unknown, suggesting the closest known name."""
    import difflib

    by_lower_case = {candidate.lower(): candidate for candidate in sorted(known)}
    closest = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.5)
    suggestion = f"; did you mean {by_lower_case[closest[0]]!r}?" if closest else ""
    return f"unknown {noun} {name!r}{suggestion}"


class AddonError(Exception):
    """Another package's check failed."""
