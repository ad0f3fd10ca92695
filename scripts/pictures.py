"""Make the README's pictures of a project's report: python scripts/pictures.py PROJECT"""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

IMAGES = Path(__file__).parent.parent / "docs/images"
TERMINAL = """<meta charset="utf-8">
<pre style="display: inline-block; margin: 0; padding: 18px 22px;
font: 14px/1.3 'DejaVu Sans Mono', monospace; color: {foreground}; background: {background}"
>{code}</pre>"""


def report(project: str, *flags: str) -> str:
    command = [sys.executable, "-m", "lintwell", "report", *flags]
    colourful = {**os.environ, "FORCE_COLOR": "1", "TERM": "xterm", "PYTHONUTF8": "1"}
    return subprocess.check_output(command, cwd=project, env=colourful, encoding="utf-8")


def as_html(output: str) -> str:
    console = Console(record=True, file=io.StringIO(), soft_wrap=True)
    console.print(Text.from_ansi(output.rstrip()))
    return console.export_html(theme=MONOKAI, code_format=TERMINAL, inline_styles=True)


def main(project: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 760})
        page.set_content(as_html(report(project)))
        page.locator("pre").screenshot(path=IMAGES / "report.png")
        page.set_content(report(project, "--format=html"))
        page.screenshot(path=IMAGES / "map.png")


if __name__ == "__main__":
    main(sys.argv[1])
