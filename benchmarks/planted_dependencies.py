"""Count how many planted dependency faults lintwell finds, and how many deptry does.

    python benchmarks/planted_dependencies.py PROJECT ... [--deptry PROGRAM] [--seed NUMBER]

A copy of each project gets three imports that it does not declare, one of them in a function, and
three requirements that nothing imports. Each is of a library that its manifests and locks do not
mention and its code does not import. Install deptry alone, so that it has no metadata to read.
"""

import argparse
import ast
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

NAMED_AS_MODULE = """arrow bleach boltons cachetools chardet dacite deepdiff emoji faker feedparser
    furl geopy httpx humanize inflection jmespath loguru marshmallow more-itertools natsort pendulum
    phonenumbers polars pycountry rapidfuzz semver shapely sortedcontainers structlog sympy tabulate
    tenacity termcolor toolz unidecode validators xmltodict"""
MODULES = {name: name.replace("-", "_") for name in NAMED_AS_MODULE.split()} | {
    "beautifulsoup4": "bs4",
    "gitpython": "git",
    "pyjwt": "jwt",
    "pyserial": "serial",
    "python-dateutil": "dateutil",
    "python-docx": "docx",
    "python-slugify": "slugify",
    "scikit-learn": "sklearn",
}
MANIFEST = re.compile(r"\.(toml|lock|cfg|ini|in)$|setup\.py$|requirements.*\.txt$|environment\.y")
LISTS = ["requirements/runtime.txt", "requirements/requirements.in", "requirements.txt"]
KINDS = {"imports": ("LW502", "DEP001"), "requirements": ("LW503", "DEP002")}


def strangers(root):
    """The libraries that the project knows nothing of."""
    paths = [path for path in root.rglob("*") if path.is_file()]
    manifests = (p for p in paths if MANIFEST.search(p.relative_to(root).as_posix()))
    declared = "\n".join(p.read_text("utf-8", "replace") for p in manifests)
    declared = declared.lower().replace("_", "-")
    code = "\n".join(p.read_text("utf-8", "replace") for p in paths if p.suffix == ".py")
    imported = set(re.findall(r"^[ \t]*(?:import|from) (\w+)", code, re.MULTILINE))
    return [name for name in MODULES if name not in declared and MODULES[name] not in imported]


def shipped_modules(root):
    """The modules of the largest package."""
    packages = [
        init.parent for init in (*root.glob("*/__init__.py"), *root.glob("src/*/__init__.py"))
    ]
    packages = [package for package in packages if "test" not in package.name]
    package = max(packages, key=lambda folder: len(list(folder.rglob("*.py"))))
    paths = sorted(package.rglob("*.py"))
    return [p for p in paths if not re.search(r"\b(conf)?test", p.relative_to(package).as_posix())]


def statements_to_precede(tree, in_function):
    if in_function:
        return [node.body[-1] for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    imports = (node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    return [node for node in imports if getattr(node, "module", "") != "__future__"]


def plant_import(path, module, in_function, chance):
    """Return whether the file had a place for the import."""
    text = path.read_text("utf-8")
    try:
        tree = ast.parse(text)
    except SyntaxError:  # It is for a newer Python than this one.
        return False
    places = statements_to_precede(tree, in_function)
    lines = text.split("\n")
    places = [p for p in places if not lines[p.lineno - 1][: p.col_offset].strip()]
    if places := [place for place in places if not getattr(place, "decorator_list", None)]:
        place = chance.choice(places)
        indent = lines[place.lineno - 1][: place.col_offset]
        lines.insert(place.lineno - 1, f"{indent}import {module}")
        path.write_text("\n".join(lines), "utf-8")
    return bool(places)


def plant_requirements(root, names):
    """Return the file that has the main list."""
    variable = re.search(r"install_requires=(\w+)", text_of(root / "setup.py"))
    in_script = variable[1] if variable else "install_requires"
    for name, start, entry in (
        ("pyproject.toml", r"^\[project\]\n(?:(?!\[).*\n)*?dependencies = \[", '\n    "{}>=0.1",'),
        ("pyproject.toml", r"^\[tool\.poetry\.dependencies\]", '\n{} = ">=0.1"'),
        ("setup.py", rf"\b{in_script} ?= ?[\[(]", '\n    "{}>=0.1",'),
    ):
        text = text_of(root / name)
        if found := re.search(start, text, re.MULTILINE):
            entries = "".join(map(entry.format, names))
            (root / name).write_text(text[: found.end()] + entries + text[found.end() :], "utf-8")
            return name
    main_list = next(name for name in LISTS if (root / name).exists())
    append(root / main_list, (f"{name}>=0.1" for name in names))
    if main_list.endswith(".in"):  # As if it were compiled again.
        append(root / "requirements.txt", (f"{n}==1.0\n    # via -r {main_list}" for n in names))
    return main_list


def text_of(path):
    return path.read_text("utf-8") if path.exists() else ""


def append(path, lines):
    path.write_text("\n".join([path.read_text("utf-8").rstrip(), *lines, ""]), "utf-8")


def by_lintwell(root):
    options = ["--no-baseline", "--select=LW502,LW503", "--format=json", "--root=."]
    check = [sys.executable, "-m", "lintwell", "check", *options]
    output = subprocess.run(check, cwd=root, capture_output=True, check=False).stdout
    return {(finding["code"], finding["symbol"]) for finding in json.loads(output)["findings"]}


def by_deptry(root, program, main_list):
    report = root.parent / "deptry.json"
    if main_list == "setup.py":  # deptry does not read it.
        return set()
    check = [program, ".", "--json-output", report]
    if main_list != "pyproject.toml":
        check += ["--requirements-files", main_list]
    run = subprocess.run(check, cwd=root, capture_output=True, text=True, check=False)
    if not report.exists():
        sys.exit(f"deptry failed on {root.name}:\n{run.stderr}")
    return {(row["error"]["code"], row["module"]) for row in json.loads(report.read_bytes())}


def measure(root, deptry, chance):
    names, modules, places = chance.sample(strangers(root), 6), shipped_modules(root), {}
    chance.shuffle(modules)
    unplanted = iter(modules)
    for name, in_function in zip(names, (False, False, True), strict=False):
        path = next(p for p in unplanted if plant_import(p, MODULES[name], in_function, chance))
        places["imports", MODULES[name]] = path.relative_to(root).as_posix()
    main_list = plant_requirements(root, names[3:])
    places |= {("requirements", name): main_list for name in names[3:]}
    found = {"lintwell": by_lintwell(root), "deptry": by_deptry(root, deptry, main_list)}
    for (kind, name), place in places.items():
        for tool, code in zip(found, KINDS[kind], strict=True):
            if (code, name) in found[tool]:
                yield tool, kind
            else:
                print(f"{tool} missed:", root.name, name, place)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("projects", nargs="+", type=Path)
    parser.add_argument("--deptry", default="deptry")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    deptry = Path(shutil.which(arguments.deptry) or sys.exit("deptry is not installed")).absolute()
    found = Counter()
    for project in map(Path.resolve, arguments.projects):
        with tempfile.TemporaryDirectory() as scratch:
            root = shutil.copytree(project, Path(scratch, project.name), symlinks=True)
            found.update(measure(root, deptry, random.Random(f"{arguments.seed} {project.name}")))
    for kind in KINDS:
        counts = (f"{tool} {found[tool, kind]}" for tool in ("lintwell", "deptry"))
        print(f"{3 * len(arguments.projects)} planted {kind}:", ", ".join(counts))


if __name__ == "__main__":
    main()
