"""Fix random packages, and ask real interpreters whether their hints resolve as before.

    python benchmarks/fixed_hints.py PYTHON...

Each package declares the interpreter's own version as its oldest. Exits with 1 if any answer that
an interpreter gave before the safe fixes is missing or different after them.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from generated_hints import PROBE, VENDOR, differences, random_package

PACKAGES = 7
MODULES = 100


def output(*command, folder=None, stdin=None):
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed: {done.stderr}")
    return done.stdout


def try_package(python, version, seed, folder):
    """Return the numbers of edited files and of answers, and the answers that changed."""
    files = random_package(seed, MODULES)
    files["vendor.py"] = VENDOR
    files["lintwell.toml"] = f'target-python = "{version}"\nexclude = ["vendor.py"]\n'
    (folder / "shop").mkdir()
    for path, text in files.items():
        (folder / path).write_text(text)
    before = json.loads(output(python, "-B", "-c", PROBE, folder=folder))
    patch = output(sys.executable, "-m", "lintwell", "fix", "--select=LW1,LW401", folder=folder)
    output("git", "apply", "--allow-empty", folder=folder, stdin=patch)
    after = json.loads(output(python, "-B", "-c", PROBE, folder=folder))
    edited = sum((folder / path).read_text() != text for path, text in files.items())
    return edited, len(before), differences(before, after)


def try_interpreter(python):
    version = output(python, "-c", "import sys; print(*sys.version_info[:2], sep='.')").strip()
    edited_files = answers = changed = 0
    for seed in range(PACKAGES):
        with tempfile.TemporaryDirectory() as folder:
            edited, asked, found = try_package(python, version, seed, Path(folder))
        for line in found:
            print(f"{version}, seed {seed}, {line}")
        edited_files, answers, changed = (
            edited_files + edited,
            answers + asked,
            changed + len(found),
        )
    print(f"{version}: {edited_files} files edited, {changed} of {answers} answers changed")
    return changed


if __name__ == "__main__":
    sys.exit(bool(sum(map(try_interpreter, sys.argv[1:]))) if sys.argv[1:] else __doc__)
