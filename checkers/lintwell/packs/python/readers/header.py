"""Whether a file's header (its leading comments and docstring) says that the file is generated."""

import ast
import re

from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.parse import ParsedModule

# Few files need these, so they are compiled on first use.
_RE_FLAGS = re.IGNORECASE | re.VERBOSE | re.MULTILINE
# The claim must be about the file itself. Prose about "the generated SQL" must not count.
_SAYS_GENERATED = r"""
      @generated\b
    | ^\W* (?: (?:warning|note|important|caution)\W+ )?
      (?:this|the\ following)\ (?:\w+\ )?(?:file|module|code)\ (?:is|was|has\ been)\ (?:an?\ )?
      (?:auto(?:matically)?|machine)?[- ]?generated\b
    | ^\W* (?:(?:file|code|module)\ (?:is\ |was\ )?)? (?:auto(?:matically)?|machine)[- ]?generated
      \W* (?:$|(?:by|from|with|file|code|do)\b)
    | ^\W* generated\ (?:automatically\ )?(?:by|from|with|using)\b
    | ^\W* this\ is\ an?\ (?:auto(?:matically)?|machine)?[- ]?generated\ (?:file|module)\b
    | ^\W* generated\ (?:file|code)\ *(?:$|[^\w\s])
    | ^\#\W* (?:file|code|module)\ (?:is\ |was\ )?generated\b
"""
_SAYS_DO_NOT_EDIT = r"""
      \bdo\ not\ (?:edit\b | modify\ *(?:$|[^\w\s]|this\ file|by\ hand|manually|directly))
    | \b(?:changes|edits)\b.*\bwill\ be\ (?:lost|overwritten)
"""
# Scaffolding says who generated it, and is then edited by hand for years.
_SCAFFOLDER = re.compile(r"django-admin|startproject|sphinx-quickstart|cookiecutter", re.IGNORECASE)
_BREAK_IN_SENTENCE = re.compile(r"(?<=[a-z,])\n[#\s]*(?=[a-z])")
_MAX_HEADER_LINES = 40
_MAX_OPENING_LINES = 5


def has_generated_header(parsed: ParsedModule, lines: Lines) -> bool:
    last_line = min(_MAX_HEADER_LINES, min(lines.source, default=_MAX_HEADER_LINES))
    comments = [c.text for c in lines.comments if c.line <= last_line and c.text[:2] != "#!"]
    docstring = (ast.get_docstring(parsed.tree, clean=False) or "").strip().split("\n")
    header = _join_wrapped([*comments, *docstring[:_MAX_HEADER_LINES]])
    if "generated" not in header.lower() or _SCAFFOLDER.search(header):
        return False
    opening = _join_wrapped([*comments, *docstring[:_MAX_OPENING_LINES]])
    says_generated = re.search(_SAYS_GENERATED, opening, _RE_FLAGS)
    return bool(says_generated or re.search(_SAYS_DO_NOT_EDIT, header, _RE_FLAGS))


def _join_wrapped(lines: list[str]) -> str:
    return _BREAK_IN_SENTENCE.sub(" ", "\n".join(line[:200] for line in lines))
