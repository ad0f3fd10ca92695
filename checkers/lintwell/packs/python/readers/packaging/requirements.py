"""Requirements, one by one and as pip's files."""

import re
from collections.abc import Iterator

from packaging import requirements
from packaging.utils import canonicalize_name

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import RUNTIME, Frozen, Include, Packaging, Requirement

_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[\s=]*(\S+)")
_EGG = re.compile(r"#egg=([\w.-]+)")
_FROZEN = re.compile(r"#\s+via\b|--hash=|pip-compile|uv (?:pip compile|export)|pip freeze")
_HARMLESS = re.compile(r"-(?!e\b|-editable)|(?:-e|--editable)?\s*\.[./]*(?:\[.*\])?$")


def requirement(text: str, group: str, line: int) -> Requirement | None:
    try:
        found = requirements.Requirement(text.strip())
    except requirements.InvalidRequirement:
        # The build fills in the version, or it is spelt in a way that older tools took.
        loose = re.match(r"\s*([\w.-]+)\s*(?:[=<>~!]=|[<>]|[=~@].*\{)", text)
        return requirement(loose[1], group, line) if loose else None
    name = canonicalize_name(found.name)
    return Requirement(
        name, str(found.specifier), str(found.marker or ""), group, line, bool(found.extras)
    )


def read_requirements(content: bytes) -> Facts:
    text = document_text(content, "replace")
    found, includes, is_whole = [], [], True
    for line, entry in _entries(text):
        egg = _EGG.search(entry)
        if include := _INCLUDE.match(entry):
            includes.append(Include(include[2], RUNTIME, include[1].lstrip("-")[0] == "c"))
        elif one := requirement(
            egg[1] if egg else re.split(r"\s--?[a-z]", entry)[0], RUNTIME, line
        ):
            found.append(one)
        elif not _HARMLESS.match(entry):  # An address or a path, which could be any project.
            is_whole = False
    return {
        **common_facts(text),
        Packaging: [Packaging("a list" if is_whole else "dynamically")],
        Requirement: found,
        Include: includes,
        Frozen: [Frozen(n) for n, line in numbered_lines(text) if _FROZEN.search(line)][:1],
    }


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Without comments, and with continued lines joined."""
    first, entry = 0, ""
    for number, line in numbered_lines(text + "\n"):
        first = first or number
        entry += re.sub(r"(^|\s)#.*", "", line).strip()
        if entry.endswith("\\"):
            entry = f"{entry[:-1]} "
            continue
        if entry:
            yield first, entry
        first, entry = 0, ""
