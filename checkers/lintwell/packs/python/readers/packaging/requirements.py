"""Parses a single requirement, and pip's requirements files."""

import re
from collections.abc import Iterator

from packaging import requirements
from packaging.utils import canonicalize_name

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import (
    RUNTIME_GROUP,
    GeneratedList,
    Include,
    Packaging,
    Requirement,
)

_INCLUDE_OPTION = re.compile(r"(-r|--requirement|-c|--constraint)[\s=]*(\S+)")
_EGG_NAME = re.compile(r"#egg=([\w.-]+)")
_GENERATED = re.compile(r"#\s+via\b|--hash=|pip-compile|uv (?:pip compile|export)|pip freeze")
_OPTION_OR_SELF = re.compile(r"-(?!e\b|-editable)|(?:-e|--editable)?\s*\.[./]*(?:\[.*\])?$")


def parse_requirement(text: str, group: str, line: int) -> Requirement | None:
    try:
        parsed = requirements.Requirement(text.strip())
    except requirements.InvalidRequirement:
        # The build fills in the version, or it is in a form that only older tools accept.
        loose = re.match(r"\s*([\w.-]+)\s*(?:[=<>~!]=|[<>]|[=~@].*\{)", text)
        return parse_requirement(loose[1], group, line) if loose else None
    name = canonicalize_name(parsed.name)
    return Requirement(
        name, str(parsed.specifier), str(parsed.marker or ""), group, line, bool(parsed.extras)
    )


def read_requirements(content: bytes) -> Facts:
    text = document_text(content, "replace")
    parsed_requirements, includes, is_complete = [], [], True
    for line, entry in _entries(text):
        egg = _EGG_NAME.search(entry)
        spec = egg[1] if egg else re.split(r"\s--?[a-z]", entry)[0]
        if include := _INCLUDE_OPTION.match(entry):
            includes.append(
                Include(include[2], RUNTIME_GROUP, include[1] in ("-c", "--constraint"))
            )
        elif parsed := parse_requirement(spec, RUNTIME_GROUP, line):
            parsed_requirements.append(parsed)
        elif not _OPTION_OR_SELF.match(entry):  # A URL or a path, which could be any project.
            is_complete = False
    generated = [GeneratedList(n) for n, line in numbered_lines(text) if _GENERATED.search(line)]
    return {
        **common_facts(text),
        Packaging: [Packaging("a list" if is_complete else "dynamically")],
        Requirement: parsed_requirements,
        Include: includes,
        GeneratedList: generated[:1],
    }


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
