import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project import history
from lintwell.core.project.files import File
from lintwell.packs.consistency.facts import Remote, ShellCommand

_FORCE_ARGUMENT = re.compile(r"--force|--mirror|-[a-z]*f[a-z]*|\+.+")
_RECENT_COMMIT_COUNT = 100


def check(file: File, context: Context) -> Iterator[Hit]:
    for words, line, *_ in file.facts(ShellCommand):
        is_push = words[0] == "git" and "push" in words
        if is_push and (flag := next(filter(_FORCE_ARGUMENT.fullmatch, words), None)):
            message = f"`git push {flag}` overwrites whatever the other side has"
            yield Hit(message, line, symbol=flag)
    if file.kind == "remotes":
        yield from _risky_remotes(file)
        signed, unsigned = history.count_signed(context.project.root, _RECENT_COMMIT_COUNT)
        if signed and unsigned:
            message = f"{signed} recent commits are signed, and {unsigned} are not"
            yield Hit(message, symbol="signing")


def _risky_remotes(file: File) -> Iterator[Hit]:
    first_by_url: dict[str, Remote] = {}
    for remote in file.facts(Remote):
        if (first := first_by_url.setdefault(remote.url_digest, remote)) is not remote:
            both = f"{first.name} (line {first.line}) and {remote.name}"
            yield Hit(f"the remotes {both} are one repository", remote.line, symbol=remote.name)
        if setting := remote.force_setting:
            message = f"each push overwrites the remote {remote.name}, because of `{setting}`"
            yield Hit(message, remote.line, symbol=f"{remote.name} mirror")
