"""Reads the suppression comments of ESLint, Biome and Svelte."""

import re
from collections.abc import Iterator, Sequence

from lintwell.core.model.facts import Suppression

_PRAGMA = re.compile(r"(eslint-disable(?:-next-line|-line)?|(?:svelte|biome)-ignore)(?![\w-])(.*)")
_END_OF_NAMES = re.compile(r"\*/|--|[:(]")


def linter_suppressions(text: str) -> Iterator[Suppression]:
    """Yield each comment's suppression, with plugin prefixes removed from its rule names."""
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if match := _PRAGMA.search(line):
            words = re.findall(r"[\w/@-]+", _END_OF_NAMES.split(match[2])[0].replace("_", "-"))
            names = [word.rpartition("/")[2].removeprefix("a11y-") for word in words]
            yield Suppression("eslint", names, number, _last_line(match[1], number, lines))


def _last_line(directive: str, first_line: int, lines: Sequence[str]) -> int:
    later_lines = range(first_line + 1, len(lines) + 1)
    if directive == "eslint-disable-line":
        return first_line
    if directive == "eslint-disable":
        return next((n for n in later_lines if "eslint-enable" in lines[n - 1]), len(lines))
    return next((n for n in later_lines if not _PRAGMA.search(lines[n - 1])), first_line)
