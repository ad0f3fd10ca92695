"""Hold lintwell against import-linter, on the contracts in a project's pyproject.toml.

    python benchmarks/contracts.py PROJECT

A kept contract shows little, so they are also tried without their exceptions, and then upside down.
The two must name the same pairs of packages. Exits with 1 if they do not.
"""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path


def as_written(contract):
    return contract


def without_exceptions(contract):
    return {key: value for key, value in contract.items() if not key.startswith("ignore")}


def upside_down(contract):
    turned = without_exceptions(contract)
    if "layers" in turned:
        turned["layers"] = turned["layers"][::-1]
    return turned


def write_settings(root, settings, contracts):
    """Write the contracts as .importlinter, which both tools prefer to pyproject.toml."""
    tables = {f"importlinter:{number}": table for number, table in enumerate(contracts)}
    parser = configparser.ConfigParser()
    for name, table in {"importlinter": settings, **tables}.items():
        lists = {k: "\n".join(["", *v]) for k, v in table.items() if isinstance(v, list)}
        parser[name] = table | lists
    with (root / ".importlinter").open("w") as file:
        parser.write(file)


def broken_pairs(root):
    environment = {
        **os.environ,
        "PYTHONPATH": f"{root}{os.pathsep}{root / 'src'}",
        "COLUMNS": "500",
    }
    options = {"cwd": root, "env": environment, "capture_output": True, "text": True}
    theirs = subprocess.run(["lint-imports", "--no-cache"], **options).stdout
    command = ["lintwell", "check", "--select=layer-violation,forbidden-import", "--format=json"]
    ours = json.loads(subprocess.run(command, **options).stdout)["findings"]
    return (
        {tuple(pair) for finding in ours for pair in finding["data"].get("broken", ())},
        set(re.findall(r"(\S+) is not allowed to import (\S+):", theirs)),
    )


def main(project):
    with tempfile.TemporaryDirectory() as scratch:
        root = shutil.copytree(project, Path(scratch) / "project", symlinks=True)
        settings = tomllib.loads((root / "pyproject.toml").read_text())["tool"]["importlinter"]
        contracts = settings.pop("contracts")
        differences = set()
        for change in (as_written, without_exceptions, upside_down):
            write_settings(root, settings, map(change, contracts))
            ours, theirs = broken_pairs(root)
            print(
                f"{len(contracts)} contracts, {change.__name__}: {len(ours & theirs)} pairs in both"
            )
            for pair in sorted(ours ^ theirs):
                print(f"  only {'lintwell' if pair in ours else 'import-linter'}: {pair}")
            differences |= ours ^ theirs
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 2 else __doc__)
