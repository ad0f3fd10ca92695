"""Count how many real commits that broke an import lintwell would have refused.

    python benchmarks/breakages.py CLONES [--rule RULE ...]

CLONES is a folder of git clones, each named NAME or OWNER/NAME. breakages.tsv lists the commits,
each with the file and lines that fail and the commit that mended it. A commit is caught if a check
of that file reports the row's rule on one of the lines, and no longer does so after the mend.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROWS = Path(__file__).with_suffix(".tsv")


def clone_of(repository, clones):
    for folder in (clones / repository, clones / repository.partition("/")[2]):
        if folder.is_dir():
            return folder
    return sys.exit(f"{clones} has no clone of {repository}")


def write_out(clone, commit, folder):
    """Write the commit's files. A clone may lack the large ones."""
    listing = subprocess.check_output(["git", "-C", clone, "ls-tree", "-rz", commit], text=True)
    entries = [row.split("\t", 1) for row in listing.split("\0") if row.startswith("100")]
    names = "".join(f"{about.split()[2]}\n" for about, _ in entries)
    with tempfile.TemporaryFile() as blobs:
        command = ["git", "-C", clone, "cat-file", "--batch"]
        subprocess.run(command, input=names.encode(), stdout=blobs, check=True)
        blobs.seek(0)
        for _, path in entries:
            size = blobs.readline().split()[-1]
            if size != b"missing":
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(blobs.read(int(size) + 1)[:-1])


def findings(clone, commit, row):
    with tempfile.TemporaryDirectory() as scratch:
        write_out(clone, commit, Path(scratch))
        for step in (["init", "--quiet"], ["add", "--force", "."]):
            subprocess.run(["git", *step], cwd=scratch, check=True, capture_output=True)
        if not Path(scratch, row["path"]).exists():
            return []
        check = [
            sys.executable,
            "-m",
            "lintwell",
            "check",
            "--format=json",
            "--root=.",
            row["path"],
        ]
        output = subprocess.run(check, cwd=scratch, capture_output=True, check=False).stdout
    return [f for f in json.loads(output)["findings"] if f["rule"] in row["rules"].split(",")]


def is_caught(clone, row):
    lines = set(map(int, row["lines"].split(",")))
    before = {f["message"] for f in findings(clone, row["broken"], row) if f["line"] in lines}
    if not before or not row["mended"]:
        return bool(before)
    return not before <= {finding["message"] for finding in findings(clone, row["mended"], row)}


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--rule", action="append")
    arguments = parser.parse_args()
    caught, total = Counter(), Counter()
    for row in csv.DictReader(ROWS.read_text("utf-8").splitlines(), delimiter="\t"):
        rule = row["rules"].partition(",")[0]
        if rule not in (arguments.rule or [rule]):
            continue
        total[rule] += 1
        if is_caught(clone_of(row["repository"], arguments.clones), row):
            caught[rule] += 1
        else:
            print("missed:", row["repository"], row["broken"][:8], row["path"])
    for rule in total:
        print(f"{rule}: {caught[rule]} of {total[rule]}")


if __name__ == "__main__":
    main()
