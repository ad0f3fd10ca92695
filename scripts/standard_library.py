"""Write rules/data/standard-library.json, by asking real interpreters what they have.

    python scripts/standard_library.py python3.8 python3.9 ... python3.15

Give one interpreter for each version from 3.8 to the newest. A version in the table is the number
after "3.". benchmarks/versions.py checks the result.
"""

import json
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

SURVEY = Path(__file__).with_name("survey_interpreter.py")
TABLE = Path(__file__).parent.parent / "rules/data/standard-library.json"
# Which constants these have depends on the system's headers, and not only on the version.
SYSTEM_CONSTANTS = ("curses.", "errno.", "fcntl.", "locale.", "mmap.", "os.", "posix.", "pyexpat.")
SYSTEM_CONSTANTS += ("resource.", "select.", "signal.", "socket.", "sqlite3.", "ssl.", "syslog.")
SYSTEM_CONSTANTS += ("termios.", "time.", "tty.", "xml.parsers.", "zlib.")
# These depend on how the interpreter was built, or came to every version as a security fix.
NOT_BY_VERSION = re.compile(r"load_extension$|^pyexpat\.XMLParserType\.|^xml\..*Parser\.flush$")
# These are on every platform. The table lists what `import *` brings from each.
PORTABLE = (
    "abc argparse ast builtins collections contextlib copy dataclasses datetime decimal enum "
    "functools importlib inspect io itertools json logging math operator os pathlib re string sys "
    "textwrap threading time traceback types typing warnings weakref"
)


def survey_of(python):
    output = subprocess.run([python, "-I", "-S", SURVEY], capture_output=True, check=True).stdout
    survey = json.loads(output)
    return survey | {key: set(value) for key, value in survey.items() if isinstance(value, list)}


def module_ranges(surveys):
    """Return the first and last version of each top-level module, for any platform."""
    first_listing = next(survey for survey in surveys if survey["listed"])
    elsewhere = first_listing["listed"] - first_listing["found"]
    ranges = {}
    for survey in surveys:
        found = {name for name in survey["found"] if not name.startswith(("_", "xx", "test"))}
        private = {name for name in first_listing["listed"] if name.startswith("_")}
        for name in survey["listed"] or found | private | elsewhere:
            ranges.setdefault(name, [survey["minor"]] * 2)[1] = survey["minor"]
    return ranges


def is_system_constant(name):
    return name.startswith(SYSTEM_CONSTANTS) and name.rpartition(".")[2][:2].isupper()


def new_names(old, new, seen):
    for name in new["offered"] - seen:
        owner = name.rpartition(".")[0]
        # What is now a class may have been a function, whose results had the methods too.
        is_askable = owner in old["offered"] and owner in old["owners"]
        if is_askable and not is_system_constant(name) and not NOT_BY_VERSION.search(name):
            yield name


def new_keywords(old, new):
    for name in new["offered"] & old["keywords"].keys() & new["keywords"].keys():
        before, after = old["keywords"][name], new["keywords"][name]
        added = set(after or ()).difference(before) if before is not None else ()
        yield from (
            f"{name}({keyword}=)" for keyword in added if not keyword.startswith(("_", "self"))
        )


def additions(surveys):
    """Return the names, keywords and generic classes, each with the version that brought it."""
    names, keywords, generics = {}, {}, {}
    seen = set(surveys[0]["names"])
    for old, new in pairwise(surveys):
        names |= dict.fromkeys(new_names(old, new, seen), new["minor"])
        seen |= {f"{f}({k}=)" for f, known in old["keywords"].items() for k in known or ()}
        keywords |= dict.fromkeys(set(new_keywords(old, new)) - seen, new["minor"])
        subscriptable = (new["generics"] - old["generics"]) & old["names"] & new["offered"]
        generics |= dict.fromkeys(subscriptable, new["minor"])
        seen |= new["names"]
    return {"names": names, "keywords": keywords, "generics": generics}


def types_by_module(surveys):
    """Return each module's names that `|` takes, on every Python that has the name and `|`."""
    verdicts = {}
    for survey in surveys:
        if survey["minor"] >= 10:
            for module, members in survey["types"].items():
                known = verdicts.setdefault(module, {})
                for name, is_type in members.items():
                    known[name] = is_type and known.get(name, True)
    return {
        module: " ".join(sorted(filter(known.get, known))) for module, known in verdicts.items()
    }


def main():
    surveys = sorted(map(survey_of, sys.argv[1:]), key=lambda survey: survey["minor"])
    if [survey["minor"] for survey in surveys] != list(range(8, 8 + len(surveys))) or not surveys:
        sys.exit(__doc__)
    stars = {
        module: " ".join(sorted({n for s in surveys for n in s["stars"].get(module, ())}))
        for module in PORTABLE.split()
    }
    table = {"modules": module_ranges(surveys), "stars": stars, **additions(surveys)}
    table["types"] = types_by_module(surveys)
    text = json.dumps(table, indent=0, sort_keys=True)
    TABLE.write_text(re.sub(r"\[\n(\d+),\n(\d+)\n\]", r"[\1, \2]", text) + "\n", "utf-8")


if __name__ == "__main__":
    main()
