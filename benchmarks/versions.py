"""Hold `too-new` and its table against real interpreters.

    python benchmarks/versions.py PYTHON...

Each entry of the table must be missing before its version, and be there in that version. Each
sample of syntax must compile just where lintwell says. Exits with 1 on a disagreement.
"""

import json
import subprocess
import sys
from pathlib import Path

from lintwell.packs.python.facts import NewFeature
from lintwell.packs.python.readers.reader import read_module

ROOT = Path(__file__).parent.parent
TABLE = ROOT / "rules/data/standard-library.json"
SAMPLES = ROOT / "tests/packs/python/syntax_samples.txt"

# Runs on every Python from 3.8. It prints True, False, or None where this build cannot tell.
PROBE = """
import importlib, importlib.util, inspect, json, sys, warnings
warnings.simplefilter("ignore")

def find(name):
    found = importlib.import_module(name.partition(".")[0])
    for part in name.split(".")[1:]:
        if not hasattr(found, part) and hasattr(found, "__path__"):
            importlib.import_module(found.__name__ + "." + part)
        found = getattr(found, part)
    return found

def has_name(name):
    try:
        find(name)
    except AttributeError:
        return False
    except ImportError as error:
        return False if (name + ".").startswith(str(error.name) + ".") else None
    return True

def has_keyword(entry):
    name, keyword = entry[:-2].split("(")
    if not has_name(name):
        return has_name(name)
    try:
        parameters = inspect.signature(find(name)).parameters
    except Exception:
        return None
    if keyword in parameters and "KEYWORD" in parameters[keyword].kind.name:
        return True
    return None if any(p.kind == p.VAR_KEYWORD for p in parameters.values()) else False

def is_generic(name):
    for arguments in (int, (int, int)) if has_name(name) else ():
        try:
            find(name)[arguments]
            return True
        except Exception:
            pass
    return False

def has_module(name):
    if sys.version_info >= (3, 10):
        return name in sys.stdlib_module_names
    return True if importlib.util.find_spec(name) else None

def compiles(source):
    try:
        compile(source, "", "exec")
    except SyntaxError:
        return False
    return True

probes = dict(names=has_name, keywords=has_keyword, generics=is_generic, modules=has_module)
probes["syntax"] = compiles
asked = json.load(sys.stdin)
answers = {kind: {key: probes[kind](key) for key in asked[kind]} for kind in probes}
print(json.dumps([sys.version_info[1], answers]))
"""


def first_version(source):
    features = read_module(source.encode())[NewFeature]
    return max((feature.minor for feature in features if feature.kind == "syntax"), default=8)


def expected(kind, entry, minor):
    """Return None where the table makes no claim: it does not say when a name is removed."""
    if kind == "modules":
        return entry[0] <= minor <= entry[1]
    return None if minor > entry and kind != "syntax" else minor >= entry


def disagreements(python, table):
    command = [python, "-I", "-S", "-c", PROBE]
    output = subprocess.run(command, input=json.dumps(table), text=True, stdout=subprocess.PIPE)
    minor, answers = json.loads(output.stdout)
    claims = [
        (key, expected(kind, table[kind][key], minor), seen)
        for kind in answers
        for key, seen in answers[kind].items()
    ]
    compared = [claim for claim in claims if None not in claim]
    print(f"3.{minor}: {len(compared):,} claims compared")
    return [f"3.{minor}: {key!r} should be {said}" for key, said, seen in compared if said != seen]


if __name__ == "__main__":
    table = json.loads(TABLE.read_text("utf-8"))
    samples = SAMPLES.read_text("utf-8").split("\n# ")[1:]
    sources = [sample.partition("\n")[2] for sample in samples]
    table["syntax"] = {source: first_version(source) for source in sources}
    found = [line for python in sys.argv[1:] for line in disagreements(python, table)]
    print(*found, f"{len(found)} disagreements", sep="\n")
    sys.exit(bool(found) if sys.argv[1:] else __doc__)
