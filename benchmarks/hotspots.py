"""Rank each repository's files as of a year ago, and count the bug fixes that came after.

    python benchmarks/hotspots.py CLONES

The repositories are those of repositories.txt, and CLONES holds a clone of each with its history. A
bug fix is a commit of at most 20 files, in the year up to the pinned one, whose subject says so.
For the top tenth of each ranking, this prints the share of the files that had one.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from breakages import clone_of, write_out

YEAR = 365 * 86_400
MAX_FILES_IN_A_FIX = 20
MIN_FIXED_FILES = 5
FIX = re.compile(r"(?i)\b(fix(e[sd])?|bug|bugfix|regression|crash)\b")
NO_BUG = re.compile(r"(?i)\b(typos?|docs?|docstrings?|lint\w*|mypy|typ(ing|es?)|tests?|ci)\b")
RANKINGS = ("lintwell", "size", "churn", "chance")


def git(folder, *arguments):
    return subprocess.check_output(["git", "-C", folder, *arguments], text=True).strip()


def commits(clone, *revisions):
    """Yield the subject and the files of each commit."""
    log = git(
        clone, "log", "--no-merges", "--no-renames", "--name-only", "--format=%x00%s", *revisions
    )
    for entry in log.split("\0")[1:]:
        subject, _, paths = entry.partition("\n")
        yield subject, paths.split()


def report_at(clone, commit):
    """Return the report on a commit, in a repository that borrows the clone's history."""
    objects = Path(clone, git(clone, "rev-parse", "--git-path", "objects")).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        write_out(clone, commit, Path(scratch))
        git(scratch, "init", "--quiet")
        Path(scratch, ".git/objects/info/alternates").write_text(f"{objects}\n")
        git(scratch, "update-ref", "HEAD", commit)
        report = [sys.executable, "-m", "lintwell", "report", "--format=json", "--root=."]
        return json.loads(subprocess.check_output(report, cwd=scratch))


def shares_fixed(clone, last):
    """Return the size of the top tenth, and the share of it that was fixed in each ranking."""
    then = int(git(clone, "log", "-1", "--format=%ct", last)) - YEAR
    first = git(clone, "rev-list", "-1", "--first-parent", f"--min-age={then}", last)
    report = report_at(clone, first)
    lines = {row["path"]: row["sloc"] for row in report["modules"] if row["sloc"]}
    earlier = commits(clone, f"--max-age={then - YEAR}", first)
    churn = Counter(path for _, paths in earlier for path in paths)
    fixed = set()
    for subject, paths in commits(clone, f"{first}..{last}"):
        if FIX.search(subject) and not NO_BUG.search(subject) and len(paths) <= MAX_FILES_IN_A_FIX:
            fixed.update(lines.keys() & paths)
    if len(fixed) < MIN_FIXED_FILES:
        return None
    advised = [item["path"] for item in report["recommendations"] if item["path"] in lines]
    rankings = {
        "lintwell": list(dict.fromkeys([*advised, *sorted(lines)])),
        "size": sorted(lines, key=lambda path: (-lines[path], path)),
        "churn": sorted(lines, key=lambda path: (-churn[path], path)),
    }
    tenth = max(len(lines) // 10, 1)
    shares = [len(fixed.intersection(rankings[name][:tenth])) / tenth for name in RANKINGS[:-1]]
    return tenth, [*shares, len(fixed) / len(lines)]


def main(clones):
    print("| Repository | Top tenth |", " | ".join(RANKINGS), "|")
    print("|---" * (2 + len(RANKINGS)) + "|")
    rows, quiet = [], []
    for line in Path(__file__).with_name("repositories.txt").read_text().splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        repository, last = line.split()
        if result := shares_fixed(clone_of(repository, Path(clones)), last):
            rows.append(result[1])
            print(f"| {repository} | {result[0]} |", *(f"{s:.0%} |" for s in result[1]), flush=True)
        else:
            quiet.append(repository)
    print("| Mean | |", *(f"{statistics.mean(column):.0%} |" for column in zip(*rows, strict=True)))
    print(f"\nFewer than {MIN_FIXED_FILES} files were fixed in:", ", ".join(quiet) or "none")


if __name__ == "__main__":
    main(*sys.argv[1:])
