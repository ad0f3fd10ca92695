"""Reads what a notebook installs, writes or downloads for itself."""

import re
from collections.abc import Iterable, Iterator

from packaging.utils import canonicalize_name

from lintwell.packs.python.notebooks import Setup

_INSTALL = re.compile(
    r"\b(?:(?:pip3?|conda|mamba|micromamba)\b[^;&|]*?\sinstall|(?:uv|poetry|pixi) add)\s([^;&|#]*)"
)
_NAMED = re.compile(r"([A-Za-z][\w.-]*)(\[.*\])?(?:[=<>~!].*)?")
_OPTIONS_WITH_A_VALUE = frozenset(
    {"-c", "-f", "-i", "-n", "-p", "-t", "--channel", "--extra-index-url", "--find-links"}
    | {"--index-url", "--name", "--prefix", "--target", "--trusted-host"}
)
_OPTION_FOR_MORE = re.compile(r"-[qU]*[er].*|--(?:editable|file|requirement)(?:=.*)?")
_CLONE = re.compile(r"\bgit clone\b")
_PYTHON_FILE = re.compile(r"\b(\w+)\.py\b")


def read_setup(commands: Iterable[str]) -> Setup:
    distributions, modules, installs_more = set(), set(), False
    for command in commands:
        modules.update(_PYTHON_FILE.findall(command))
        installs_more |= bool(_CLONE.search(command))
        for word in _installed_by(command):
            named = _NAMED.fullmatch(word)
            if named:
                distributions.add(canonicalize_name(named[1]))
            # What an extra brings is as unknown as what is in a list or at an address.
            installs_more |= not named or bool(named[2])
    return Setup(sorted(distributions), sorted(modules), installs_more)


def _installed_by(command: str) -> Iterator[str]:
    """Yield the arguments of `pip install` and its like that stand for something to install."""
    for arguments in _INSTALL.findall(command):
        previous = ""
        for word in re.sub(r"""["']|\s\d?>.*""", "", arguments).split():
            is_option = word.startswith("-") or previous in _OPTIONS_WITH_A_VALUE
            if not is_option or _OPTION_FOR_MORE.fullmatch(word):
                yield word
            previous = word
