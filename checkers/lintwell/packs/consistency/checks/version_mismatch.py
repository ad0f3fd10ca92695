import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.versions import VersionFinder
from lintwell.packs.python.packaging import Release

_PLACEHOLDER_COMMENT = re.compile(
    r"(?i)#.*(?:placeholder|(?:replaced|overwritten) (?:at|by|during|in|on)\b)"
)


def check(file: File, context: Context) -> Iterator[Hit]:
    for stated, (path, reference) in context.project.view(VersionFinder).pairs_to_compare(file):
        found, expected = stated.version, reference.version
        if _comparison_key(found) == _comparison_key(expected):
            continue
        if _is_placeholder(file.path, stated, context) or _is_placeholder(path, reference, context):
            continue
        message = f"the version is {found}, but {path}:{reference.line} has {expected}"
        other = {"path": path, "line": reference.line}
        data = {"group": f"version:{path}", "expected": expected, "found": found, "other": other}
        yield Hit(message, stated.line, stated.column, "version", data=data)


def _is_placeholder(path: str, release: Release, context: Context) -> bool:
    """Whether a comment beside or above a version says that the build writes the real one."""
    lines = context.project.text_of(path).split("\n")
    *above, line = lines[max(release.line - 2, 0) : release.line] or [""]
    return bool(_PLACEHOLDER_COMMENT.search(line)) or any(map(_PLACEHOLDER_COMMENT.match, above))


def _comparison_key(version: str) -> object:
    from packaging.version import InvalidVersion, Version

    try:
        return Version(version.partition("+")[0])
    except InvalidVersion:
        return re.sub(r"^v|\W", "", version)
