"""Check not-packaged against wheels that the back ends really build.

    python benchmarks/wheels.py PYTHON

PYTHON is of an environment with build, setuptools, hatchling, poetry-core, flit_core, pdm-backend
and uv_build. For each project of the rule's tests, the modules that the wheel lacks must be those
that lintwell reports, and those that the test expects.
"""

import argparse
import json
import os
import runpy
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

TABLE = runpy.run_path(str(Path(__file__).parents[1] / "tests/packs/consistency/wheel_projects.py"))


def reported(root):
    options = ["--select=not-packaged", "--format=json", "--root=."]
    check = [sys.executable, "-m", "lintwell", "check", *options]
    output = subprocess.run(check, cwd=root, capture_output=True, check=False).stdout
    return {finding["symbol"] for finding in json.loads(output)["findings"]}


def missing_from_wheel(root, python):
    # uv_build runs a program that is installed beside the interpreter.
    env = {**os.environ, "PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}"}
    build = [python, "-m", "build", "--wheel", "--no-isolation"]
    run = subprocess.run(build, cwd=root, env=env, capture_output=True, text=True, check=False)
    if run.returncode:
        sys.exit(run.stdout + run.stderr)
    with zipfile.ZipFile(next(root.glob("dist/*.whl"))) as wheel:
        return {name for name, path in TABLE["MODULES"].items() if path not in wheel.namelist()}


def agrees(name, case, python):
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for path, text in case.files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, "utf-8")
        claims = {"lintwell": reported(root), "the test": set(case.left_out.split())}
        missing = missing_from_wheel(root, python)
    for source, modules in claims.items():
        if modules != missing:
            print(f"{name}: the wheel lacks {sorted(missing)}, {source} says {sorted(modules)}")
    return all(modules == missing for modules in claims.values())


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("python", type=Path)
    python = parser.parse_args().python.absolute()
    results = [agrees(name, case, python) for name, case in TABLE["CASES"].items()]
    print(f"{sum(results)} of {len(results)} projects agree")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
