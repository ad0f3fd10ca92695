"""Replay a repository's last commits through `lintwell check --since HEAD~1 --fail-on=defect`.

    python benchmarks/history.py REPOSITORY [COMMITS] [REVISION]

Prints what each commit of the first-parent line made new, and the share that would have failed.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter


def main(repository, number="100", revision="HEAD"):
    with tempfile.TemporaryDirectory() as clone:

        def git(*arguments):
            return subprocess.check_output(["git", *arguments], cwd=clone, text=True)

        git("clone", "--quiet", "--shared", "--no-checkout", os.path.abspath(repository), ".")
        git("sparse-checkout", "set", "--no-cone", "*", "!*.gif", "!*.png", "!*.mp4")
        log = git("log", "--first-parent", "--reverse", "--format=%h %s", f"-{number}", revision)
        blocked, rules = 0, Counter()
        for commit in log.splitlines():
            git("checkout", "--quiet", "--force", commit.split()[0])
            command = [
                "lintwell",
                "check",
                "--since",
                "HEAD~1",
                "--format=json",
                "--fail-on=defect",
            ]
            done = subprocess.run(command, cwd=clone, stdout=subprocess.PIPE)
            findings = json.loads(done.stdout)["findings"]
            blocked += done.returncode
            rules.update({finding["rule"] for finding in findings})
            lines = ["  {path}:{line}: {code} {message}".format(**finding) for finding in findings]
            print(
                *([commit, *lines] if lines else []), sep="\n", end="\n" * bool(lines), flush=True
            )
    print(f"{blocked} of {len(log.splitlines())} commits would have been blocked")
    print(", ".join(f"{rule} {commits}" for rule, commits in rules.most_common()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
