"""Which of another linter's rules a *selector* in its settings, such as `UP` or `R`, covers."""

import re
from collections.abc import Iterable

PYLINT_ID = re.compile(r"[CRWE]\d{4}")
_RUFF_CODE = re.compile(r"(?![CRWE]\d{4}|CCR)([A-Z]+)\d+")
_FLAKE8_CODE = re.compile(r"[A-Z]{1,3}\d{3}")
# A category says nothing of the messages of pylint's extensions, which are off by default.
_PYLINT_EXTENSION_IDS = ("R1260", "R6", "W6")


def covers(linter: str, selector: str, code: str) -> bool:
    if linter == "ruff":
        return _ruff_covers(selector, code)
    if linter == "flake8":
        return bool(_FLAKE8_CODE.fullmatch(code)) and code.startswith(selector)
    is_in_category = bool(PYLINT_ID.fullmatch(code)) and selector.upper() == code[0]
    if is_in_category:
        return not code.startswith(_PYLINT_EXTENSION_IDS)
    return selector.lower() == code.lower()


def specificity(selectors: Iterable[str]) -> int:
    """Rank the most specific selector. `ALL` has rank 0, and no selector at all is below that."""
    return max((len(selector.removeprefix("ALL")) for selector in selectors), default=-1)


def _ruff_covers(selector: str, code: str) -> bool:
    """`U` does not cover `UP006`, but `PL` covers `PLR0904`."""
    match = _RUFF_CODE.fullmatch(code)
    if not match or selector == "ALL":
        return match is not None
    return code.startswith(selector) and (selector.startswith(match[1]) or selector == "PL")
