import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project import history
from lintwell.core.project.files import File
from lintwell.packs.consistency.facts import Command, Remote

_OVERWRITES = re.compile(r"--force|--mirror|-[a-z]*f[a-z]*|\+.+")
_COMMITS = 100


def check(file: File, context: Context) -> Iterator[Hit]:
    pushes = (c for c in file.facts(Command) if c.words[0] == "git" and "push" in c.words)
    for words, line, *_ in pushes:
        if flag := next((w for w in words if _OVERWRITES.fullmatch(w)), None):
            yield Hit(
                f"`git push {flag}` overwrites whatever the other side has", line, symbol=flag
            )
    if file.kind == "remotes":
        yield from _remotes(file)
        signed, unsigned = history.signatures(context.project.root, _COMMITS)
        if signed and unsigned:
            message = f"{signed} recent commits are signed, and {unsigned} are not"
            yield Hit(message, symbol="signing")


def _remotes(file: File) -> Iterator[Hit]:
    first: dict[str, Remote] = {}
    for remote in file.facts(Remote):
        if (other := first.setdefault(remote.repository, remote)) is not remote:
            both = f"{other.name} (line {other.line}) and {remote.name}"
            yield Hit(f"the remotes {both} are one repository", remote.line, symbol=remote.name)
        if remote.forces:
            message = f"each push overwrites the remote {remote.name}, because of `{remote.forces}`"
            yield Hit(message, remote.line, symbol=f"{remote.name} mirror")
