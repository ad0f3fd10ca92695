"""Finds the names of code in a string, and in the files that are not read as Python."""

import re
from collections.abc import Iterator

from lintwell.core.formats.text import decode_text
from lintwell.core.model.facts import Facts
from lintwell.packs.python.usage.facts import Mentions

_WORD = re.compile(r"[^\W\d]\w*")
_DOTTED = re.compile(r"(?<!\w)[^\W\d]\w*+(?:[.:][^\W\d]\w*+)+")
_FROM_IMPORT = re.compile(r"from +\.*([\w.]+) +c?import +(\([^()]*\)|[\w ,]+)")
_MODULE = re.compile(r"(?:import|-m) +([^\W\d][\w.]*)")
_ALIAS = re.compile(r"\b(\w+) +as +(\w+)")
_STAR_IMPORT = re.compile(r"from +\.*([\w.]+) +c?import +\*")
_FILE_AND_MEMBER = re.compile(r"\.py:(?=[^\W\d])")
_VALUE = re.compile(r"""(?m)[:=-] +["']?([^\W\d]\w*)["']?,?[ \t\r]*$""")
_COMMENT = re.compile(r"(?m)#(?<!\S#)(?!!).*")
# The settings of checkers and of loggers name modules, and load none.
_ONLY_NAME_MODULES = re.compile(
    r"""(?mx)
      ^[ \t]* \[+ (?: tool\.(?:mypy\.overrides|ruff|importlinter) | mypy- | importlinter ) .*
        (?: \n (?![ \t]*\[) .* )*                         # A table of TOML, or a section of INI.
    | ^(?P<indent>[ ]*) loggers: .* (?: \n (?P=indent) [ ] .* )*
    | ^qualname [ ]* = .*
    """
)
_EXAMPLE = re.compile(r"(?m)^[ \t]*(?:>>>|\.\.\.|:::|\.\. +[\w:-]+::|:module:) (.*)")
_IMPORT_LINE = re.compile(r"(?m)^[ \t]*(?:from [\w.]+ )?import (?:\([^()]*\)|.*)")
_TEMPLATE_CODE = re.compile(r"\{[{%][^{}]*|\$\{[^{}]*|<%[^%]*")
# A longer file holds data, and is not written by hand.
_MAX_BYTES = 256 << 10


def dotted_names(text: str) -> Iterator[str]:
    """Yield each `a.b` or `a.b:c` in a text, and what its imports and `-m` options ask for."""
    if "import " in text:
        for module, members in _FROM_IMPORT.findall(text):
            yield from (f"{module}.{member}" for member in _WORD.findall(members))
        text = _FROM_IMPORT.sub("", text)
    if "import " in text or "-m " in text:
        yield from _MODULE.findall(text)
    if ".py:" in text:  # Flask takes `web.py:app` for `web:app`.
        text += " " + _FILE_AND_MEMBER.sub(":", text)
    for name in _DOTTED.findall(text):
        yield name.replace(":", ".")


def doctest_code(text: str) -> str:
    return "\n".join(_EXAMPLE.findall(text))


def read_settings(content: bytes) -> Facts:
    """Read a configuration file, a shell script or a recipe such as a Dockerfile."""
    if len(content) > _MAX_BYTES:
        return {}
    text = _ONLY_NAME_MODULES.sub("", _COMMENT.sub("", decode_text(content, "replace")))
    return _facts(set(_VALUE.findall(text)), set(dotted_names(text)))


def read_template(content: bytes) -> Facts:
    code = "\n".join(_TEMPLATE_CODE.findall(decode_text(content, "replace")))
    return _facts(set(_WORD.findall(code)), set(dotted_names(code)))


def read_document(content: bytes) -> Facts:
    """Read a document's examples and directives. Its prose may well name what is dead."""
    text = decode_text(content, "replace")
    examples = "\n".join([doctest_code(text), *_IMPORT_LINE.findall(text)])
    return _facts(set(), set(dotted_names(examples)))


def read_code(content: bytes) -> Facts:
    """Read Cython, or Python that is excluded or cannot be parsed."""
    return _facts(*names_in_code(decode_text(content, "replace")))


def names_in_code(text: str, earlier_code: str = "") -> tuple[set[str], set[str]]:
    """Return the words and dotted names in unparsed code. The imports of `earlier_code` hold."""
    text = _COMMENT.sub("", text).replace("\\\n", " ")
    words, dotted = set(_WORD.findall(text)), set(dotted_names(text))
    module_text = f"{earlier_code}\n{text}"
    for name, alias in set(_ALIAS.findall(module_text)):
        dotted |= {name + d.removeprefix(alias) for d in dotted if d.startswith(f"{alias}.")}
    for module in set(_STAR_IMPORT.findall(module_text)):
        dotted.update(f"{module}.{word}" for word in words)
    return words, dotted


def _facts(words: set[str], dotted: set[str]) -> Facts:
    return {Mentions: [Mentions(sorted(words), sorted(dotted))]}
