"""Where this copy of lintwell came from. Its bare name is on no index, so no advice may use it."""

import json
import shlex
from typing import NamedTuple


class Installation(NamedTuple):
    url: str
    commit: str | None = None
    """The commit, if the URL is that of a git repository."""
    is_editable: bool = False


def installation() -> Installation | None:
    """Return the source that pip has recorded, which it does unless that was an index."""
    from importlib import metadata

    for distribution in metadata.distributions(name="lintwell"):
        try:
            record = json.loads(distribution.read_text("direct_url.json") or "null")
        except ValueError:
            continue
        match record:
            case {"url": str(url), "vcs_info": {"commit_id": str(commit)}}:
                return Installation(url, commit)
            case {"url": str(url), "dir_info": {"editable": True}}:
                return Installation(url, is_editable=True)
            case {"url": str(url)}:
                return Installation(url)
    return None


def install_command(extra: str, source: Installation | None) -> str:
    """Return the command that installs an extra from a source, or else from the user's clone."""
    if source is None:
        return f"pip install '.[{extra}]' in your clone of lintwell"
    if source.is_editable:
        return shlex.join(["pip", "install", "-e", f"{source.url}[{extra}]"])
    url = f"git+{source.url}@{source.commit}" if source.commit else source.url
    return shlex.join(["pip", "install", f"lintwell[{extra}] @ {url}"])
