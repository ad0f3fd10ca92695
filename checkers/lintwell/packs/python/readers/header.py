"""Whether a file's header says that the file is generated."""

import ast
import re

from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.parse import ParsedModule

# Few files need these, so they are compiled on first use.
_FLAGS = re.IGNORECASE | re.VERBOSE | re.MULTILINE
# The claim must be about the file itself. Prose about "the generated SQL" must not count.
_GENERATED = r"""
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
_DO_NOT_EDIT = r"""
      \bdo\ not\ (?:edit\b | modify\ *(?:$|[^\w\s]|this\ file|by\ hand|manually|directly))
    | \b(?:changes|edits)\b.*\bwill\ be\ (?:lost|overwritten)
"""
# Scaffolding says who generated it, and is then edited by hand for years.
_SCAFFOLD = re.compile(r"django-admin|startproject|sphinx-quickstart|cookiecutter", re.IGNORECASE)
_WRAP = re.compile(r"(?<=[a-z,])\n[#\s]*(?=[a-z])")
_HEADER_LINES = 40
_OPENING_LINES = 5


def has_generated_header(parsed: ParsedModule, lines: Lines) -> bool:
    end = min(_HEADER_LINES, min(lines.source, default=_HEADER_LINES))
    comments = [c.text for c in lines.comments if c.line <= end and not c.text.startswith("#!")]
    docstring = (ast.get_docstring(parsed.tree, clean=False) or "").strip().split("\n")
    header = _unwrap([*comments, *docstring[:_HEADER_LINES]])
    if "generated" not in header.lower() or _SCAFFOLD.search(header):
        return False
    opening = _unwrap([*comments, *docstring[:_OPENING_LINES]])
    return bool(re.search(_GENERATED, opening, _FLAGS) or re.search(_DO_NOT_EDIT, header, _FLAGS))


def _unwrap(lines: list[str]) -> str:
    return _WRAP.sub(" ", "\n".join(line[:200] for line in lines))
