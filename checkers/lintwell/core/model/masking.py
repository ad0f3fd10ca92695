"""Credentials in URLs, hidden before they reach the cache or any output."""

import re

# Not compiled here, since most runs meet no address.
_REST = r"""[^\s"'`<>\\]"""
_URL = rf"(?<=://){_REST}+"
# A password can hold `/` and `@`, so a colon that starts no port claims all up to the last `@`.
_USER = r"^(?:[^/:]*:(?!\d+/).*|[^/]*)@"
_PARAMETER = (
    r"(?i)([?&#;][\w.-]*(?:token|key|secret|pass|pwd|sig|auth|cred|code|jwt)[\w.-]*=)[^&#]+"
)
_TOKEN = (
    r"(?<=[/=?#])(?:(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|pypi-Ag|bot\d+:)[\w-]{8,}"
    r"|(?=[A-Za-z]*\d)(?=[A-Z\d]*[a-z])(?=[a-z\d]*[A-Z])[A-Za-z\d]{20,}(?![\w.-]))"
)


def masked(text: str) -> str:
    return re.sub(_URL, _masked_url, text) if "://" in text else text


def _masked_url(match: re.Match[str]) -> str:
    rest = match[0] if match[0].startswith("git@") else re.sub(_USER, "***@", match[0])
    rest = re.sub(r"(/(?:services|webhooks)/)\w+/.*", r"\1***", rest)
    return re.sub(_TOKEN, "***", re.sub(_PARAMETER, r"\1***", rest))
