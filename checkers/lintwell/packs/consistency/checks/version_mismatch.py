import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.versions import Versions
from lintwell.packs.python.packaging import Release

_STAMPED = re.compile(r"(?i)#.*(?:placeholder|(?:replaced|overwritten) (?:at|by|during|in|on)\b)")


def check(file: File, context: Context) -> Iterator[Hit]:
    for own, (path, authority) in context.project.view(Versions).held_against(file):
        if _key(own.version) != _key(authority.version) and not (
            _is_stamped(file.path, own, context) or _is_stamped(path, authority, context)
        ):
            message = (
                f"the version is {own.version}, but {path}:{authority.line} has {authority.version}"
            )
            data = {"group": f"version:{path}", "expected": authority.version, "found": own.version}
            other = {"path": path, "line": authority.line}
            yield Hit(message, own.line, own.column, "version", data=data | {"other": other})


def _is_stamped(path: str, release: Release, context: Context) -> bool:
    """A comment beside or above it says that the build writes the real one."""
    lines = context.project.text_of(path).split("\n")
    *above, own = lines[max(release.line - 2, 0) : release.line] or [""]
    return bool(_STAMPED.search(own)) or any(map(_STAMPED.match, above))


def _key(version: str) -> object:
    from packaging.version import InvalidVersion, Version

    try:
        return Version(version.partition("+")[0])
    except InvalidVersion:
        return re.sub(r"^v|\W", "", version)
