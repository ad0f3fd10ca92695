"""Errors that the user can fix, and that are therefore shown without a traceback."""

from collections.abc import Iterable

COULD_NOT_RUN = 2  # The exit status after a LintwellError.


class LintwellError(Exception):
    """lintwell could not run."""


class ConfigError(LintwellError):
    """The configuration is invalid."""


def unknown_name(noun: str, name: str, known: Iterable[str]) -> str:
    """Return a message that `name` is unknown, suggesting the closest known name."""
    closest = closest_name(name, known, cutoff=0.5)
    return f"unknown {noun} {name!r}" + (f"; did you mean {closest!r}?" if closest else "")


def closest_name(name: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    """Return the known name that is most like this one, if their likeness reaches `cutoff`."""
    import difflib

    by_lower_case = {candidate.lower(): candidate for candidate in sorted(known)}
    closest = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[closest[0]] if closest else None


class AddonError(Exception):
    """Another package's check failed."""
