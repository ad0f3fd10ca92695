"""Plant dead functions in real projects, and count how many lintwell, vulture and skylos find.

    python benchmarks/dead_code.py CLONES [--tools FOLDER] [--sample SIZE] [--seed NUMBER]

CLONES is a folder with a clone of each project in dead_code.txt. They are left as they are. FOLDER
holds the programs `vulture` and `skylos`, which run with their default settings.

Each project gets two of each kind of dead function, in modules drawn at random. With `--sample`,
nothing is planted, and each tool's findings are drawn for reading. Only functions, classes and
methods outside the tests count, since lintwell reports nothing else.
"""

import argparse
import ast
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

NOT_THE_PRODUCT = re.compile(r"(^|/)(\w*test\w*|docs?|examples|benchmarks?|scripts|migrations)\b")
VULTURE_LINE = re.compile(r"(?m)^(.+?):\d+: unused (?:function|class|method) '(\w+)'")
PLANTS = {
    "uncalled": "def {name}(rows):\n    return sorted(rows)\n",
    "recursive": "def {name}(rows):\n    return rows and {name}(rows[1:])\n",
    "called by dead code": (
        "def {name}(rows):\n    return rows[:1]\n\n\n"
        "def {name}_user(rows):\n    return {name}(rows)\n"
    ),
    "namesake of a live one": "def {name}(rows):\n    return rows[-1]\n",
}


def output(*command, cwd):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True).stdout


def lintwell(folder, _):
    command = sys.executable, "-m", "lintwell", "check", "--select=dead-code", "--format=json"
    findings = json.loads(output(*command, cwd=folder))["findings"]
    return [(f["path"], f["symbol"]) for f in findings if f["rule"] == "dead-code"]


def vulture(folder, tools):
    return VULTURE_LINE.findall(output(tools / "vulture", ".", cwd=folder))


def skylos(folder, tools):
    report = json.loads(output(tools / "skylos", ".", "--json", "--no-upload", cwd=folder))
    items = [*report["unused_functions"], *report["unused_classes"]]
    return [(os.path.relpath(folder / item["file"], folder), item["name"]) for item in items]


def findings_of(tool, folder, tools):
    found = {(path, name.rpartition(".")[2]) for path, name in tool(folder, tools)}
    return {(path, name) for path, name in found if is_product(path)}


def is_product(path):
    return path.endswith(".py") and "/" in path and not NOT_THE_PRODUCT.search(path)


def product_modules(folder):
    """The text of each module in a package that defines a function or a class, by path."""
    texts = {}
    for path in filter(is_product, output("git", "ls-files", cwd=folder).splitlines()):
        text = (folder / path).read_text()
        is_in_package = (folder / path).with_name("__init__.py").exists()
        if is_in_package and re.search(r"(?m)^(def|class) ", text):
            texts[path] = text
    return texts


def live_names(texts, prefix):
    """The top-level functions that their own module also calls."""
    pattern = re.compile(rf"(?m)^def ({prefix}[a-z]\w+)")
    return sorted({n for t in texts.values() for n in pattern.findall(t) if t.count(f"{n}(") > 1})


def plant_functions(folder, is_application, chance):
    texts = product_modules(folder)
    for number, kind in enumerate([*PLANTS, *PLANTS]):
        prefix = "" if is_application and number >= len(PLANTS) else "_"
        name = f"{prefix}merge_rows_{number}"
        if kind.startswith("namesake"):
            name = chance.choice(live_names(texts, prefix) or [name])
        paths = [path for path in texts if name not in (folder / path).read_text()]
        path = chance.choice(paths)
        with (folder / path).open("a") as file:
            file.write("\n\n" + PLANTS[kind].format(name=name))
        yield kind, (path, name)


def plant_methods(folder, chance):
    for number in range(2):
        classes = []
        for path, text in product_modules(folder).items():
            nodes = [node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)]
            classes += [(path, node) for node in nodes if node.body[0].lineno > node.lineno]
        path, node = chance.choice(classes)
        indent, name = " " * node.body[0].col_offset, f"_merge_cells_{number}"
        lines = (folder / path).read_text().split("\n")
        lines.insert(node.end_lineno, f"\n{indent}def {name}(self):\n{indent * 2}return self")
        (folder / path).write_text("\n".join(lines))
        yield "private method", (path, name)


def checkouts(arguments):
    """Yield a fresh copy of each project, and whether it is an application."""
    for line in arguments.projects.read_text().splitlines():
        if line and not line.startswith("#"):
            repository, commit, label = line.split()
            with tempfile.TemporaryDirectory() as parent:
                name = repository.partition("/")[2]
                folder = Path(parent, name).resolve()
                subprocess.run(["git", "clone", "-qn", arguments.clones / name, folder], check=True)
                subprocess.run(["git", "checkout", "-q", commit], cwd=folder, check=True)
                yield folder, label == "application"


def count_planted(arguments, tools):
    planted, found = Counter(), defaultdict(Counter)
    for folder, is_application in checkouts(arguments):
        chance = random.Random(f"{arguments.seed} {folder.name}")
        plants = [*plant_functions(folder, is_application, chance), *plant_methods(folder, chance)]
        planted.update(kind for kind, _ in plants)
        for tool in tools:
            findings = findings_of(tool, folder, arguments.tools)
            found[tool].update(kind for kind, plant in plants if plant in findings)
            missed = [":".join(plant) for _, plant in plants if plant not in findings]
            print(f"{tool.__name__} misses in {folder.name}:", *missed, flush=True)
    print_counts(planted, found)


def print_counts(planted, found):
    for tool in found:
        print(f"{tool.__name__}: {found[tool].total()} of {planted.total()}")
        for kind, number in planted.items():
            print(f"  {kind}: {found[tool][kind]} of {number}")


def print_samples(arguments, tools):
    findings = defaultdict(list)
    for folder, _ in checkouts(arguments):
        for tool in tools:
            for path, name in sorted(findings_of(tool, folder, arguments.tools)):
                findings[tool].append(f"{folder.name} {path} {name}")
    for tool, found in findings.items():
        print(f"{tool.__name__}: {len(found)} findings")
        sample = random.Random(arguments.seed).sample(found, min(arguments.sample, len(found)))
        print(*sorted(sample), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--projects", type=Path, default=Path(__file__).with_suffix(".txt"))
    parser.add_argument("--tools", type=Path)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tools = [lintwell, vulture, skylos] if arguments.tools else [lintwell]
    if arguments.sample:
        print_samples(arguments, tools)
    else:
        count_planted(arguments, tools)


if __name__ == "__main__":
    main()
