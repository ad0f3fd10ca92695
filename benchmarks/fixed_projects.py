"""Apply the safe fixes to real projects, and compare their test results before and after.

    python benchmarks/fixed_projects.py CLONES PYTHON

CLONES is a folder with a clone of each project in fixed_projects.txt. They are left as they are.
PYTHON runs the tests, and needs these packages:

    asgi-lifespan attrs email-validator fastapi httpx httpx-oauth makefun markdown-it-py
    openapi-spec-validator pwdlib[argon2,bcrypt]==0.2.1 pygments pyjwt[crypto] pytest<9
    pytest-asyncio pytest-benchmark pytest-mock python-multipart redis

Every project is taken to need Python 3.10, so that its unions are rewritten too. Exits with 1 if
any test has another result.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

RULES = "deprecated-type,deprecated-api,import-crash,import-cycle,missing-import"
TESTS = ["tests", "--benchmark-disable"]
SETTINGS = f'target-python = "3.10"\n[fix]\nallow = {json.dumps(RULES.split(","))}\n'


def read_pins():
    lines = Path(__file__).with_suffix(".txt").read_text().splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def lintwell(folder, *arguments):
    command = [sys.executable, "-m", "lintwell", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return done.stdout


def count_findings(folder):
    report = json.loads(lintwell(folder, "check", "--format=json", f"--select={RULES}"))
    return Counter(finding["rule"] for finding in report["findings"])


def test_results(python, folder, arguments):
    """Return `passed`, `failure`, `error` or `skipped` for each test."""
    with tempfile.NamedTemporaryFile(suffix=".xml") as report:
        options = ["-o", "addopts=", "--continue-on-collection-errors"]
        command = [python, "-B", "-m", "pytest", *arguments, f"--junitxml={report.name}", *options]
        subprocess.run(command, cwd=folder, capture_output=True)
        cases = list(ElementTree.parse(report.name).iter("testcase"))
    results = {}
    for case in cases:
        verdicts = [child.tag for child in case if child.tag in ("failure", "error", "skipped")]
        results[f"{case.get('classname')}::{case.get('name')}"] = "+".join(verdicts) or "passed"
    return results


def try_project(clone, commit, python, folder):
    subprocess.run(["git", "clone", "-q", "--no-checkout", clone, folder], check=True)
    subprocess.run(["git", "checkout", "-q", commit], cwd=folder, check=True)
    (folder / "lintwell.toml").write_text(SETTINGS + "require-clean-tree = false\n")
    found, before = count_findings(folder), test_results(python, folder, TESTS)
    lintwell(folder, "fix", "--apply")
    left, after = count_findings(folder), test_results(python, folder, TESTS)
    changed = sorted(name for name in before | after if before.get(name) != after.get(name))
    print(f"{clone.name}: {dict(Counter(before.values()))}; {len(changed)} results changed")
    for rule, number in found.items():
        print(f"  {rule}: {number - left[rule]} of {number} findings fixed")
    for name in changed:
        print(f"  {name}: {before.get(name)} -> {after.get(name)}")
    return len(changed)


def main(clones, python):
    changed = 0
    for repository, commit in read_pins():
        with tempfile.TemporaryDirectory() as folder:
            clone = Path(clones, repository.partition("/")[2])
            changed += try_project(clone, commit, python, Path(folder))
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
