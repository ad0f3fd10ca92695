"""Findings as lines of `path:line:column: CODE message`, and as JSON."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.model.finding import Finding
from lintwell.core.model.wording import printable


def shown_path(path: str, root: Path) -> str:
    """Return the path from the working directory, so that a terminal or editor can open it."""
    try:
        shown = os.path.relpath(root / path)
    except ValueError:  # On another drive.
        shown = str(root / path)
    return printable(shown.replace(os.sep, "/"))


def findings_text(findings: Iterable[Finding], root: Path) -> str:
    return "".join(
        f"{shown_path(f.path, root)}:{f.line}:{f.column}: {f.code} {f.message}\n" for f in findings
    )


def check_json(findings: Sequence[Finding], *, complete: bool) -> str:
    rows = finding_rows(findings)
    return dump_json({"format": FORMAT_VERSION, "complete": complete, "findings": rows})


def finding_rows(findings: Sequence[Finding]) -> list[dict[str, Any]]:
    return [{**finding._asdict(), "data": dict(finding.data)} for finding in findings]
