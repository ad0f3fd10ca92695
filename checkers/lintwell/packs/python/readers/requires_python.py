"""The versions of Python that a requirement allows, in the standard notation or Poetry's."""

import re

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from lintwell.core.model.versions import MINORS, Version

_CLAUSE = re.compile(r"\s*(===?|[<>!~]=|[<>^~=]|)\s*(\d[\w.*]*|\*)\s*,?")
_CANDIDATES = (Version(2, 7), *(Version(3, minor) for minor in MINORS))


def python_range(requirement: str) -> tuple[Version | None, Version | None]:
    """The oldest and the newest, each None if there is no such bound."""
    alternatives = [_specifiers(text, requirement) for text in re.split(r"\|\|?", requirement)]
    micros = {"0", "99", *re.findall(r"\d+\.\d+\.(\d+)", requirement)}
    allowed = [
        version
        for version in _CANDIDATES
        if any(f"{version}.{micro}" in some for some in alternatives for micro in micros)
    ]
    if not allowed:
        raise ValueError(f"the Python requirement {requirement!r} allows no version")
    has_floor = not any("0" in some for some in alternatives)
    return allowed[0] if has_floor else None, None if allowed[-1] == _CANDIDATES[-1] else allowed[
        -1
    ]


def _specifiers(text: str, requirement: str) -> SpecifierSet:
    complaint = f"the Python requirement {requirement!r} is not a version specifier"
    if _CLAUSE.sub("", text).strip():
        raise ValueError(complaint)
    try:
        return SpecifierSet(",".join(_standard(*clause) for clause in _CLAUSE.findall(text)))
    except InvalidSpecifier as error:
        raise ValueError(complaint) from error


def _standard(operator: str, version: str) -> str:
    """A caret, a tilde and a bare version are all read as `>=`."""
    if operator in ("==", "!="):
        return operator + version
    floor = version.rstrip(".*") or "0"
    return (">=" if operator in ("", "=", "^", "~", "~=", "===") else operator) + floor
