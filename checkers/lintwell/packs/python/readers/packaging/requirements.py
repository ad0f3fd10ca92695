"""Parses a single requirement, and pip's requirements files."""

import re
from collections.abc import Iterator

from packaging import requirements
from packaging.utils import canonicalize_name

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.model.facts import Facts, Unreadable
from lintwell.packs.python.packaging import (
    RUNTIME_GROUP,
    GeneratedList,
    Include,
    Locked,
    Packaging,
    Requirement,
)

_INCLUDE_OPTION = re.compile(r"(-r|--requirement|-c|--constraint)[\s=]*(\S+)")
_NAME_IN_LOCATION = re.compile(
    r"^(?!--?[^e-]|--[^e])(?:.*#egg=([\w.-]+)|.*/([A-Za-z][\w-]*?)(?:-\d[^/]*|\.git)?(?:[@#\[].*)?/?$)"
)
_VIA = re.compile(r"(?m)^([\w.-]+)\S*==.*(?:\n +--hash.*)*\n +# via(.*(?:\n +#  .*)*)")
_USER = re.compile(r"(?<= )\w[\w.-]*")
_GENERATED = re.compile(r"#\s+via\b|--hash=|pip-compile|uv (?:pip compile|export)|pip freeze")
_OPTION_OR_LOCATION = re.compile(r"^[-.]|[/\\]|\$\{|\{[{%]|\.(?:whl|zip|gz)$")


def parse_requirement(text: str, group: str, line: int) -> Requirement | None:
    try:
        parsed = requirements.Requirement(text.strip())
    except requirements.InvalidRequirement:
        # The build fills in the version, or it is in a form that only older tools accept.
        loose = re.match(r"\s*([\w.-]+)\s*(?:[=<>~!]=|[<>]|[=~@].*\{)", text)
        return parse_requirement(loose[1], group, line) if loose else None
    name, extras = canonicalize_name(parsed.name), " ".join(sorted(parsed.extras))
    return Requirement(name, str(parsed.specifier), str(parsed.marker or ""), group, line, extras)


def name_in(text: object) -> str:
    """Return the normalized name that a requirement in any notation starts with, or nothing."""
    return canonicalize_name(re.split(r"[^\w.-]|^-", str(text).strip())[0])


def read_requirements(content: bytes) -> Facts:
    text = document_text(content, "replace")
    parsed_requirements, includes, errors = [], [], []
    for line, entry in _entries(text):
        if include := _INCLUDE_OPTION.match(entry):
            includes.append(Include(include[2], is_constraint="-c" in include[1]))
        elif parsed := parse_requirement(_specifier_in(entry), RUNTIME_GROUP, line):
            parsed_requirements.append(parsed)
        elif not _OPTION_OR_LOCATION.search(entry):
            errors.append(Unreadable(f"`{entry[:60]}` is not a requirement", line))
            parsed_requirements.append(Requirement(name_in(entry), "", "", RUNTIME_GROUP, line))
    is_for_pip = 2 * len(errors) <= len(parsed_requirements) + len(includes)
    generated = [GeneratedList(n) for n, line in numbered_lines(text) if _GENERATED.search(line)]
    via = [(name, user) for name, users in _VIA.findall(text) for user in _USER.findall(users)]
    return {
        **common_facts(text),
        Packaging: [Packaging("a list" if is_for_pip else "dynamically")],
        Requirement: [requirement for requirement in parsed_requirements if requirement.name],
        Include: includes,
        GeneratedList: generated[:1],
        Locked: [Locked(name_in(user), [name_in(name)]) for name, user in via],
        Unreadable: errors if is_for_pip else [],
    }


def _specifier_in(entry: str) -> str:
    """Return the requirement without its options. A URL or a path is taken to end in the name."""
    named = _NAME_IN_LOCATION.search(entry) if "/" in entry and " @ " not in entry else None
    return (named[1] or named[2]) if named else re.split(r"\s--?[a-z]", entry)[0]


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Yield each entry with its line, dropping comments and joining continued lines."""
    first_line, entry = 0, ""
    for number, line in numbered_lines(text + "\n"):
        first_line = first_line or number
        entry += re.sub(r"(^|\s)#.*", "", line).strip()
        if entry.endswith("\\"):
            entry = f"{entry[:-1]} "
            continue
        if entry:
            yield first_line, entry
        first_line, entry = 0, ""
