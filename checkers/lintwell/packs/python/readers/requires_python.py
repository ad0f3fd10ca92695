"""The versions of Python that a requirement allows, in the standard notation or Poetry's."""

import re

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from lintwell.core.model.versions import MINORS, Version

_CLAUSE = re.compile(r"\s*(===?|[<>!~]=|[<>^~=]|)\s*(\d[\w.*]*|\*)\s*,?")
_KNOWN_VERSIONS = (Version(2, 7), *(Version(3, minor) for minor in MINORS))


def python_range(requirement: str) -> tuple[Version | None, Version | None]:
    """Return the oldest and the newest allowed version, or None where there is no bound."""
    alternatives = [_specifier_set(text, requirement) for text in re.split(r"\|\|?", requirement)]
    micros = {"0", "99", *re.findall(r"\d+\.\d+\.(\d+)", requirement)}

    def allows(release: str) -> bool:
        return any(release in specifiers for specifiers in alternatives)

    allowed = [v for v in _KNOWN_VERSIONS if any(allows(f"{v}.{micro}") for micro in micros)]
    if not allowed:
        raise ValueError(f"the Python requirement {requirement!r} allows no version")
    oldest = None if allows("0") else allowed[0]
    newest = None if allowed[-1] == _KNOWN_VERSIONS[-1] else allowed[-1]
    return oldest, newest


def _specifier_set(text: str, requirement: str) -> SpecifierSet:
    message = f"the Python requirement {requirement!r} is not a version specifier"
    if _CLAUSE.sub("", text).strip():
        raise ValueError(message)
    try:
        return SpecifierSet(",".join(_to_pep_440(*clause) for clause in _CLAUSE.findall(text)))
    except InvalidSpecifier as error:
        raise ValueError(message) from error


def _to_pep_440(operator: str, version: str) -> str:
    """Return a clause in PEP 440 form, reading a caret or a bare version as `>=`."""
    if operator in ("==", "!="):
        return operator + version
    floor = version.rstrip(".*") or "0"
    parts = floor.split(".")
    # `~=3.11.0` and Poetry's `~3.11` both stay within 3.11.
    if (operator == "~=" and len(parts) > 2) or (operator == "~" and len(parts) > 1):
        return f">={floor},=={parts[0]}.{parts[1]}.*"
    return (">=" if operator in ("", "=", "^", "~", "~=", "===") else operator) + floor
