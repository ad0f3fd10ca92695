"""Hides credentials in URLs before they reach the cache or any output."""

import re

# The patterns are not compiled here, since most runs meet no URL.
_URL_AFTER_SCHEME = r"""(?<=://)[^\s"'`<>\\]+"""
# A password can hold `/` and `@`, so a colon that starts no port claims all up to the last `@`.
_USER_INFO = r"^(?:[^/:]*:(?!\d+/).*|[^/]*)@"
_SECRET_PARAMETER = (
    r"(?i)([?&#;][\w.-]*(?:token|key|secret|pass|pwd|sig|auth|cred|code|jwt)[\w.-]*=)[^&#]+"
)
_ACCESS_TOKEN = (
    r"(?<=[/=?#])(?:(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|pypi-Ag|bot\d+:)[\w-]{8,}"
    r"|(?=[A-Za-z]*\d)(?=[A-Z\d]*[a-z])(?=[a-z\d]*[A-Z])[A-Za-z\d]{20,}(?![\w.-]))"
)


def masked(text: str) -> str:
    return re.sub(_URL_AFTER_SCHEME, _masked_url, text) if "://" in text else text


def _masked_url(match: re.Match[str]) -> str:
    url = match[0] if match[0].startswith("git@") else re.sub(_USER_INFO, "***@", match[0])
    url = re.sub(r"(/(?:services|webhooks)/)\w+/.*", r"\1***", url)
    return re.sub(_ACCESS_TOKEN, "***", re.sub(_SECRET_PARAMETER, r"\1***", url))
