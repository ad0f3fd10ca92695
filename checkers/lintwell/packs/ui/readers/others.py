"""What ESLint, Biome or Svelte has been told to accept."""

import re
from collections.abc import Iterator, Sequence

from lintwell.core.model.facts import Suppression

_COMMENT = re.compile(r"(eslint-disable(?:-next-line|-line)?|(?:svelte|biome)-ignore)(?![\w-])(.*)")
_AFTER_NAMES = re.compile(r"\*/|--|[:(]")


def others_suppressions(text: str) -> Iterator[Suppression]:
    """By the bare names of their rules."""
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if found := _COMMENT.search(line):
            words = re.findall(r"[\w/@-]+", _AFTER_NAMES.split(found[2])[0].replace("_", "-"))
            names = [word.rpartition("/")[2].removeprefix("a11y-") for word in words]
            yield Suppression("eslint", names, number, _last_line(found[1], number, lines))


def _last_line(verb: str, first: int, lines: Sequence[str]) -> int:
    later = range(first + 1, len(lines) + 1)
    if verb == "eslint-disable-line":
        return first
    if verb == "eslint-disable":
        return next((n for n in later if "eslint-enable" in lines[n - 1]), len(lines))
    return next((n for n in later if not _COMMENT.search(lines[n - 1])), first)
