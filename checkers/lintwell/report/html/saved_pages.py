"""Finds the HTML page that was saved beside a JSON report, for the portfolio to link to."""

import os
from pathlib import Path
from urllib.parse import quote

from lintwell.report.portfolio import Standing
from lintwell.report.saved_reader import read_stamp


def page_beside(standing: Standing, output_name: str | None) -> str:
    """Return the page's address from the portfolio's file, or "" if none shows the same report."""
    saved = Path(standing.source)
    if not standing.details or not standing.details.stamp or not saved.is_file():
        return ""
    page = saved.with_suffix(".html")
    try:
        if read_stamp(page.read_bytes()) != standing.details.stamp:
            return ""
        relative = os.path.relpath(page, Path(output_name or "-").parent)
    except (OSError, ValueError):  # On Windows, no relative path leads to another drive.
        return ""
    return quote(os.fsencode(Path(relative).as_posix()))
