"""Finds the names in those parts of a notebook that are not parsed, since they may be uses."""

import re

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.facts import Facts
from lintwell.packs.python.readers.notebook.document import Document
from lintwell.packs.python.readers.usage.texts import names_in_code
from lintwell.packs.python.usage.facts import Mentions

# It finds the module in `%run x.py`, in `run x.py` and in `run_line_magic("run", "x.py")`.
_RUN = re.compile(r"""(?m)(?:%run |^\W*run (?=[\w.-])|_magic\(["']run\b).*?(\w+)(?:\.py\b|\W*$)""")


def read_notebook_as_text(content: bytes) -> Facts:
    """Read a notebook that is excluded, is not in Python 3, or is not valid JSON."""
    text = decode_text(content, "replace")
    try:
        code = Document(text).code()
    except UnreadableError:
        code = text.replace("\\n", "\n")
    return {Mentions: [with_skipped_code(Mentions(), code, "")]}


def with_skipped_code(mentions: Mentions, skipped: str, parsed: str) -> Mentions:
    """Add the names in magics, shell lines and skipped cells to those of the parsed cells."""
    whole = f"{parsed}\n{skipped}"
    run_modules = set(_RUN.findall(whole))
    if run_modules:  # They bring names that the parsed cells cannot resolve.
        words, dotted = names_in_code(whole)
    else:
        words, dotted = names_in_code(skipped, parsed)
    dotted.update(f"{module}.{word}" for module in run_modules for word in words)
    words, dotted = words.union(mentions.words), dotted.union(mentions.dotted)
    return mentions._replace(words=sorted(words), dotted=sorted(dotted))
