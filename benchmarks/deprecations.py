"""Hold the table of deprecated APIs against real interpreters.

    python benchmarks/deprecations.py PYTHON...

In each, an entry must be missing from `gone` on, warn from `since` on, and be quiet before that.
Exits with 1 if one does otherwise.
"""

import json
import subprocess
import sys

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.versions import Version

# Runs on every Python from 3.8. Each entry has a process to itself, as a module warns only once.
PROBE = """
import importlib, json, logging, os, sys, warnings

def find(name):
    parts = name.split(".")
    for end in range(len(parts), 0, -1):
        try:
            found = importlib.import_module(".".join(parts[:end]))
        except ImportError:
            continue
        for part in parts[end:]:
            found = getattr(found, part)
        return found
    raise AttributeError(name)

def probe(kind, name, entry):
    with warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always")
        try:
            found = find(name)
        except AttributeError:
            return "missing"
        if kind == "methods":
            owner, _, method = name.rpartition(".")
            found = getattr(eval("find(owner)(%s)" % entry.get("make", "")), method)
        try:
            "call" in entry and eval("found(%s)" % entry["call"])
        except Exception:
            pass
    return "warns" if any(w.category is DeprecationWarning for w in seen) else "quiet"

print(json.dumps(sys.version_info[:2]), flush=True)
for kind, entries in json.load(sys.stdin).items():
    for name, entry in entries.items():
        if not os.fork():
            print(json.dumps([kind, name, probe(kind, name, entry)]), flush=True)
            os._exit(0)
        os.wait()
"""


def expected(entry, version):
    stages = {"until": "quiet", "gone": "missing", "since": "warns"}
    reached = (stages[key] for key in stages if version >= Version.parse(entry.get(key, "3.99")))
    return next(reached, "quiet")


def disagreements(python):
    table = Catalogue().table("data/deprecated-apis")
    command = [python, "-I", "-S", "-c", PROBE]
    done = subprocess.run(command, input=json.dumps(table), capture_output=True, text=True)
    version, *results = map(json.loads, done.stdout.splitlines())
    version = Version(*version)
    if len(results) != sum(map(len, table.values())):
        yield f"{version}: a probe failed: {done.stderr[-300:]}"
    for kind, name, seen in results:
        entry = table[kind][name]
        is_too_new = seen == "missing" and version < Version.parse(entry.get("added", "3.0"))
        if seen != expected(entry, version) and not is_too_new:
            yield f"{version}: {name}: expected {expected(entry, version)}, but it is {seen}"


if __name__ == "__main__":
    found = [line for python in sys.argv[1:] for line in disagreements(python)]
    print(*found, f"{len(found)} disagreements", sep="\n")
    sys.exit(bool(found) if sys.argv[1:] else __doc__)
