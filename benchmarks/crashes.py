"""Compare the findings of import-crash with a real interpreter. This runs the project's code.

    python benchmarks/crashes.py claims PROJECT [--python PYTHON]
    python benchmarks/crashes.py hoists PROJECT [--python PYTHON] [--edits N]

`claims` imports each module that lintwell says will crash, in a new process. `hoists` copies one
import at a time from a function to the top of its file, and checks that both agree on that file.
PYTHON must have the project's dependencies, and a project with a `src` folder needs PYTHONPATH=src.
Exits with 1 after a false alarm.
"""

import argparse
import ast
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from lintwell.core.engine.workspace import Workspace
from lintwell.core.project.source import OverlaySource
from lintwell.packs.python.crash.crashes import Crashes
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Modules

CYCLE_ERROR = re.compile(r"ImportError: cannot import name|AttributeError|NameError")


def run_import(command, root, python):
    """Return `crashes`, `imports`, or `cannot tell`, and the last line of the error."""
    arguments = [python, "-B", *shlex.split(command)[1:]]
    process = subprocess.run(arguments, cwd=root, capture_output=True, text=True, timeout=120)
    last_line = process.stderr.strip().rpartition("\n")[2]
    if not process.returncode:
        return "imports", ""
    # Any other error, such as a missing dependency, says nothing about the cycle.
    return "crashes" if CYCLE_ERROR.match(last_line) else "cannot tell", last_line[:160]


def reported_failures(analysis):
    causes = analysis.project.view(Crashes).causes
    return [failure for cause in causes for failure in cause.failures]


def check_claims(root, arguments):
    """Yield whether a crash was claimed, the real outcome, its error, and what was tried."""
    for failure in reported_failures(Workspace(root).analyse(jobs=None)):
        yield True, *run_import(failure.command, root, arguments.python), failure.entry.name


def check_hoists(root, arguments):
    with tempfile.TemporaryDirectory() as scratch:
        compiled = shutil.ignore_patterns("*-linux-gnu.so", "*-darwin.so", "*.pyd")
        copy = shutil.copytree(root, Path(scratch).resolve() / "project", ignore=compiled)
        workspace = Workspace(copy)
        edits = sorted(set(function_imports(workspace.analyse(jobs=None))))
        sample = random.Random(0).sample(edits, min(arguments.edits, len(edits)))
        for name, path, statement in sample:
            command, original = f'python -c "import {name}"', (copy / path).read_bytes()
            outcome, error = run_import(command, copy, arguments.python)
            if outcome != "imports":
                yield False, "cannot tell", f"before the edit: {error}", f"{path}: {statement}"
                continue
            edited = with_import(original, statement)
            analysis = workspace.analyse(OverlaySource(workspace.tree, {path: edited}))
            claimed = any(failure.entry.name == name for failure in reported_failures(analysis))
            (copy / path).write_bytes(edited)
            yield claimed, *run_import(command, copy, arguments.python), f"{path}: {statement}"
            (copy / path).write_bytes(original)


def function_imports(analysis):
    for module in analysis.project.view(Modules).all:
        for _, _, statement in analysis.project.view(ModuleImports).edges_out_of(module):
            if statement.timing == "call" and module.role == "source" and not module.is_script:
                source = f"from {statement.module} " if statement.names else ""
                names = ", ".join(statement.names) or statement.module
                yield module.name, module.path, f"{source}import {names}"


def with_import(source, statement):
    """Insert the statement below the docstring and the future imports."""
    line = 0
    for node in ast.parse(source).body:
        if not isinstance(node, ast.Expr) and getattr(node, "module", "") != "__future__":
            break
        line = node.end_lineno
    lines = source.splitlines(keepends=True)
    return b"".join([*lines[:line], statement.encode() + b"\n", *lines[line:]])


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("trial", choices=("claims", "hoists"))
    parser.add_argument("project", type=Path)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--edits", type=int, default=40)
    arguments = parser.parse_args()
    trial = check_claims if arguments.trial == "claims" else check_hoists
    tally = Counter()
    for claimed, outcome, error, subject in trial(arguments.project.resolve(), arguments):
        tally[claimed, outcome] += 1
        if outcome != ("crashes" if claimed else "imports"):
            claim = "claimed" if claimed else "not claimed"
            print(f"{claim}, {outcome}: {subject}  {error}")
    print(
        f"{tally[True, 'crashes']} caught, {tally[False, 'crashes']} missed, "
        f"{tally[True, 'imports']} false alarms, {tally[False, 'imports']} rightly quiet, "
        f"{tally[True, 'cannot tell'] + tally[False, 'cannot tell']} cannot be told"
    )
    return bool(tally[True, "imports"])


if __name__ == "__main__":
    sys.exit(main())
