"""A project in a temporary folder, and the ways to run lintwell on it."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

from lintwell.cli.main import main

REPOSITORY = Path(__file__).parent.parent
HIT = "# hit"

CYCLE = {
    "shop/__init__.py": "",
    "shop/cart.py": "import shop.tax\n",
    "shop/tax.py": "import shop.cart\n",
}


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return self.out.splitlines()


class Project:
    def __init__(self, root, capture):
        self.root = root
        self._capture = capture

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                content = textwrap.dedent(content).removeprefix("\n").encode()
            path.write_bytes(content)
        return self

    def requires(self, python):
        manifest = f'[project]\nname = "demo"\nrequires-python = "{python}"\n'
        return self.write({"pyproject.toml": manifest})

    def configure(self, text):
        return self.write({"lintwell.toml": text})

    def lintwell(self, *arguments):
        self._capture.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:  # From argparse: --help, or a wrong flag.
            status = stop.code
        return Run(status, *self._capture.readouterr())

    def findings(self, *arguments):
        run = self.lintwell("check", "--format", "json", *arguments)
        assert run.status in (0, 1), run.err
        return run.json["findings"]

    def places(self, rule, *arguments):
        """Where a rule fires, as `path:line`. A failure of lintwell's own would show up too."""
        return [f"{f['path']}:{f['line']}" for f in self.findings("--select", rule, *arguments)]

    def marked(self):
        """The lines that carry the comment `# hit`."""
        return [
            f"{path.relative_to(self.root).as_posix()}:{number}"
            for path in sorted(self.root.rglob("*.py*"), key=Path.as_posix)
            for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
            if HIT in line
        ]

    def report(self, *arguments):
        return self.lintwell("report", "--format", "json", *arguments).json

    def run(self, *command, stdin=None, cwd=None, env=None):
        done = subprocess.run(
            [str(part) for part in command],
            cwd=cwd or self.root,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
            timeout=300,
        )
        return Run(done.returncode, done.stdout, done.stderr)

    def python(self, *arguments, **options):
        return self.run(sys.executable, *arguments, **options)

    def lintwell_after(self, setup, *arguments):
        """Run lintwell in a process of its own, after a line of shell such as `ulimit -f 1`."""
        command = sys.executable, "-m", "lintwell", *arguments
        return self.run("sh", "-c", f'{setup}; exec "$@"', "sh", *command)

    def flake8(self, *arguments, **options):
        return self.python("-m", "flake8", "--isolated", "--select=LW", *arguments, **options)

    def pylint(self, *arguments, **options):
        plugin = ["--load-plugins=lintwell.pylint", "--disable=all", "--enable=lintwell"]
        return self.python("-m", "pylint", *plugin, "--persistent=n", *arguments, **options)

    def git(self, *arguments, **options):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        return self.run("git", *identity, "-c", "maintenance.auto=false", *arguments, **options)

    def commit(self, **options):
        for step in (["init"], ["add", "--all"], ["commit", "--message", "Work"]):
            run = self.git(*step, **options)
            assert run.status == 0, run
        return self


def copy_of_sources(folder):
    """What a build needs of the working tree, so that uncommitted changes are what is tested."""
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in ("checkers", "rules"):
        shutil.copytree(REPOSITORY / name, folder / name, ignore=litter)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(REPOSITORY / name, folder)
    return folder


def copy_of_lintwell(project, folder):
    """The same as a git repository."""
    project.commit(cwd=copy_of_sources(folder))
    return folder


def text_findings(run):
    """(path, line, column, code, message) from flake8's or lintwell's lines."""
    matches = re.findall(r"^(?:\.[/\\])?(.+?):(\d+):(\d+): (LW\d+) (.*)$", run.out, re.MULTILINE)
    return sorted((p.replace("\\", "/"), int(n), int(c), *rest) for p, n, c, *rest in matches)


def pylint_findings(run, catalogue):
    """The same from pylint's JSON."""
    return sorted(
        (
            item["path"].replace("\\", "/"),
            item["line"],
            item["column"] + 1,
            catalogue.rule(item["symbol"]).code,
            item["message"],
        )
        for item in run.json
        if item["symbol"].startswith("lw-")
    )


def notebook(*cells, indent=1, **metadata):
    """A notebook as Jupyter saves it. A cell is the text of a code cell, or its JSON."""
    saved = []
    for cell in cells:
        if isinstance(cell, str):
            cell = {"cell_type": "code", "outputs": [], "source": cell.splitlines(keepends=True)}
        saved.append(cell)
    return json.dumps({"cells": saved, "metadata": metadata, "nbformat": 4}, indent=indent).encode()


def lines_of(number, name="x"):
    return "".join(f"{name}{index} = {index}\n" for index in range(number))


def marked(project):
    """As `path:line`, the lines of any file that have the word HIT."""
    paths = (
        p
        for p in project.root.rglob("*")
        if p.is_file() and not {".git", ".lintwell_cache"} & set(p.parts)
    )
    return [
        f"{path.relative_to(project.root).as_posix()}:{number}"
        for path in sorted(paths, key=lambda path: path.as_posix())
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
        if "HIT" in line
    ]
