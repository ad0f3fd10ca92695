"""The oldest Python that a requirement allows, in the standard notation or Poetry's."""

import re

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from lintwell.model.versions import MINORS, Version

_CLAUSE = re.compile(r"\s*(===?|[<>!~]=|[<>^~=]|)\s*(\d[\w.*]*|\*)\s*,?")
_CANDIDATES = (Version(2, 7), *(Version(3, minor) for minor in MINORS))


def oldest_python(requirement: str) -> Version | None:
    """None if it sets no lower bound."""
    alternatives = [_specifiers(text, requirement) for text in re.split(r"\|\|?", requirement)]
    if any("0" in allowed for allowed in alternatives):
        return None
    micros = {"0", "99", *re.findall(r"\d+\.\d+\.(\d+)", requirement)}
    for version in _CANDIDATES:
        if any(f"{version}.{micro}" in allowed for allowed in alternatives for micro in micros):
            return version
    raise ValueError(f"the Python requirement {requirement!r} allows no version")


def _specifiers(text: str, requirement: str) -> SpecifierSet:
    complaint = f"the Python requirement {requirement!r} is not a version specifier"
    if _CLAUSE.sub("", text).strip():
        raise ValueError(complaint)
    try:
        return SpecifierSet(",".join(_standard(*clause) for clause in _CLAUSE.findall(text)))
    except InvalidSpecifier as error:
        raise ValueError(complaint) from error


def _standard(operator: str, version: str) -> str:
    """Only the lower end matters here, so a caret, a tilde and a bare version all mean `>=`."""
    if operator in ("==", "!="):
        return operator + version
    floor = version.rstrip(".*") or "0"
    return (">=" if operator in ("", "=", "^", "~", "~=", "===") else operator) + floor
