"""Credentials in URLs, hidden before they reach the cache or any output."""

import re

_REST = r"""[^\s"'`<>\\]"""
_URL = re.compile(rf"(?<=://){_REST}+")
# A password can hold `/` and `@`, so a colon that starts no port claims all up to the last `@`.
_USER = re.compile(r"^(?:[^/:]*:(?!\d+/).*|[^/]*)@")
_PARAMETER = re.compile(
    r"(?i)([?&#;][\w.-]*(?:token|key|secret|pass|pwd|sig|auth|cred|code|jwt)[\w.-]*=)[^&#]+"
)
_TOKEN = re.compile(
    r"(?<=[/=?#])(?:(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|pypi-Ag)[\w-]{8,}"
    r"|(?=[A-Za-z]*\d)(?=[A-Z\d]*[a-z])(?=[a-z\d]*[A-Z])[A-Za-z\d]{20,}(?![\w.-]))"
)


def masked(text: str) -> str:
    return _URL.sub(_masked_url, text) if "://" in text else text


def _masked_url(match: re.Match[str]) -> str:
    rest = match[0] if match[0].startswith("git@") else _USER.sub("***@", match[0])
    return _TOKEN.sub("***", _PARAMETER.sub(r"\1***", rest))
