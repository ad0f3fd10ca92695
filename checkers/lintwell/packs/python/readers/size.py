"""The limits that bound the time and memory which one piece of Python source can take."""

import re
from collections.abc import Iterator
from itertools import islice

MAX_BYTES = 8 << 20
MAX_TOKENS = 500_000
"""A syntax tree and its facts take up to about a kilobyte for each token."""

# An unclosed string matches too, or each of many quotes would start a search to the end.
_TOKEN = r'''(?sx)
      (?P<template>(?i:r?[ft]r?))?
      (?P<string>
          """(?:[^"\\]++|\\.|"(?!""))*+(?:""")? | \'\'\'(?:[^'\\]++|\\.|'(?!\'\'))*+(?:\'\'\')?
        | "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'?
      )
    | \#[^\n]* | \w+ | \S | \n
'''


def has_too_many_tokens(text: str) -> bool:
    """Count the tokens without parsing, and only as far as the limit."""
    return len(text) > MAX_TOKENS and any(islice(_tokens(text), MAX_TOKENS, None))


def _tokens(text: str) -> Iterator[re.Match[str]]:
    for token in re.finditer(_TOKEN, text):
        yield token
        if token["template"]:  # An f-string can hold any amount of code.
            yield from re.finditer(r"\w+|\S", token["string"])
