"""The fix for `version-mismatch`, which rewrites a stated version to the expected one."""

import re
from collections.abc import Sequence

from packaging.version import InvalidVersion, Version

from lintwell.core.formats.editing import EditableText
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.core.project.project import Project

_PRERELEASE_NAMES = {"a": "alpha", "b": "beta", "rc": "rc"}


def align_versions(file: File, findings: Sequence[Finding], project: Project) -> ProposedFix:
    document = EditableText(project.source.read(file.path), is_python=file.kind == "python")
    edits = []
    for finding in findings:
        old, new = finding.data["found"], finding.data["expected"]
        if file.kind not in ("python", "manifest"):
            new = _to_semver(new)
        pattern = re.compile(rf"""(?<=["'=\s]){re.escape(old)}(?=["'\s]|$)""")
        start = document.offset(finding.line, finding.column)
        if not (match := pattern.search(document.text, start, document.offset(finding.line + 1))):
            raise CannotFixError("the version is not written out on its line")
        edits.append(Edit(*match.span(), new))
    return ProposedFix({file.path: document.edited(edits)}, findings)


def _to_semver(text: str) -> str:
    """Return a Python version in the notation of npm and Cargo, or raise CannotFixError."""
    try:
        version = Version(text)
    except InvalidVersion as error:
        raise CannotFixError(f"{text} is not a valid version") from error
    if version.epoch or version.is_postrelease or version.is_devrelease or len(version.release) > 3:
        raise CannotFixError(f"this file's notation cannot express {text}")
    suffix = f"-{_PRERELEASE_NAMES[version.pre[0]]}.{version.pre[1]}" if version.pre else ""
    return f"{version.major}.{version.minor}.{version.micro}{suffix}"
