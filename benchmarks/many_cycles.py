"""Show how the processor time of `lintwell fix` grows with the number of cycles to break.

python benchmarks/many_cycles.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = (20, 200)
PAIRS = {
    "cycles": (
        "from shop import b{0}\n\n\ndef f():\n    return b{0}.g\n",
        "from shop import a{0}\n\n\ndef g():\n    return a{0}.f\n",
    ),
    "crashes": (
        "from shop.b{0} import g\n\n\ndef f():\n    return g()\n",
        "from shop.a{0} import f\n\n\ndef g():\n    return f()\n",
    ),
}


def seconds_to_fix(pair, size, folder):
    (folder / "shop").mkdir()
    (folder / "shop/__init__.py").touch()
    for number in range(size):
        for name, source in zip("ab", pair, strict=True):
            (folder / f"shop/{name}{number}.py").write_text(source.format(number))
    start = sum(os.times()[2:4])
    command = [sys.executable, "-m", "lintwell", "fix", "--jobs=1"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    if done.stdout.count("\n+++ ") != size:
        sys.exit(f"not every cycle was broken: {done.stderr}")
    return sum(os.times()[2:4]) - start


if __name__ == "__main__":
    for kind, pair in PAIRS.items():
        for size in SIZES:
            with tempfile.TemporaryDirectory() as folder:
                print(f"{size} {kind}: {seconds_to_fix(pair, size, Path(folder)):.1f} s")
