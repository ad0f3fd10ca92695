"""Finds the dotted names in a YAML, TOML, JSON or INI file.

It reads the words of each line and does not parse the file. The four formats quote and separate
values alike, and a file that is a template, which no parser accepts, still has such names.
"""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import common_facts, numbered_lines
from lintwell.core.formats.text import decode_text
from lintwell.core.model.facts import Facts
from lintwell.packs.python.facts import DottedString

_NAME = r"[A-Za-z_]\w*+(?=[.:][\w.])(?:\.\w+)*(?::[\w.]+)?"
_WORD = re.compile(rf"(?<![\w./:@$-]){_NAME}(?![\w/@-])")
_JOINT = re.compile(r"[.:][\w.]")
_COMMENT = re.compile(r"(?:^\s*(?:;|//)|(?:^|\s)#).*")
_BEFORE_VALUE = re.compile(r"""(?:^|["'\[{,=]|[:-]\s|!\w+\s)\s*$""")
_AFTER_VALUE = re.compile(r"""["']|\s*(?:$|[,\]}=]|:\s|:$)""")
_AFTER_KEY = re.compile(r"""["']?\s*[:=]""")
_LOGGER_SETTING = re.compile(r"""(?i)(?:logger\w*|qualname)["']?\s*[:=]\W*$""")
_LONGEST_CONTEXT = 40


def read_configuration(content: bytes) -> Facts:
    text = decode_text(content, "replace")
    return common_facts(text) | {DottedString: list(dotted_strings(text))}


def dotted_strings(text: str) -> Iterator[DottedString]:
    for number, whole_line in numbered_lines(text):
        line = _COMMENT.sub("", whole_line) if _JOINT.search(whole_line) else ""
        for word in _WORD.finditer(line):
            before = line[max(word.start() - _LONGEST_CONTEXT, 0) : word.start()]
            if _is_a_name(word, before) and not _LOGGER_SETTING.search(before):
                is_key = _AFTER_KEY.match(line, word.end())
                yield DottedString(word[0], number, word.start() + 1, "key" if is_key else "text")


def _is_a_name(word: re.Match[str], before: str) -> bool:
    """Whether it is a whole value or key, or a command's `module:name` or `-m module`."""
    if ":" in word[0]:
        return True
    if "." not in word[0]:
        return False
    is_whole = _BEFORE_VALUE.search(before) and _AFTER_VALUE.match(word.string, word.end())
    return bool(is_whole) or before.endswith(" -m ")
