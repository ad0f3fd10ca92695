"""Let `fix` delete all the dead code of real projects, and compare their test results.

    python benchmarks/deleted_code.py CLONES

CLONES is a folder with a clone of each project below. They are left as they are. Their tests need
nothing but pytest and lintwell's own dependencies. Exits with 1 if any test has another result.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from fixed_projects import lintwell, test_results

# Each project's name on GitHub, a commit, and its tests. Rich's test of a broken pipe is a race.
PROJECTS = [
    ("davidhalter/parso", "bfe30584415cde2e5a686512c2b109e1d06da3b6", "test"),
    ("ranger/ranger", "d45f14c04dd5cee64cdd6d1c560a1e3e1e9efd05", "tests/ranger"),
    ("Textualize/rich", "42899d8a0a96b121a514516f4be9db44ff7aeaf3", "tests -k not(brokenpipe)"),
]
SETTINGS = '[fix]\nallow = ["dead-code"]\nrequire-clean-tree = false\n'


def count_findings(folder):
    report = json.loads(lintwell(folder, "check", "--format=json", "--select=dead-code"))
    return sum(finding["rule"] == "dead-code" for finding in report["findings"])


def try_project(clone, commit, tests, folder):
    subprocess.run(["git", "clone", "-q", "--no-checkout", clone, folder], check=True)
    subprocess.run(["git", "checkout", "-q", commit], cwd=folder, check=True)
    (folder / "lintwell.toml").write_text(SETTINGS)
    found, before = count_findings(folder), test_results(sys.executable, folder, tests.split())
    lintwell(folder, "fix", "--apply", "--unsafe")
    left, after = count_findings(folder), test_results(sys.executable, folder, tests.split())
    changed = sorted(name for name in before | after if before.get(name) != after.get(name))
    print(f"{clone.name}: {found} findings, {left} left; {dict(Counter(before.values()))}")
    print(f"  {len(changed)} results changed", *changed, sep="\n  ")
    return len(changed)


def main(clones):
    changed = 0
    for repository, commit, tests in PROJECTS:
        with tempfile.TemporaryDirectory() as folder:
            clone = Path(clones, repository.partition("/")[2])
            changed += try_project(clone, commit, tests, Path(folder))
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
