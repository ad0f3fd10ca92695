"""Random packages, imported by the real interpreter and judged by the rules about imports."""

import json
import os
import random
import re
import shutil
import sys

import pytest

MODULE_SUFFIXES = ["", ".a", ".b", ".c", ".sub", ".sub.d", ".sub.e"]
PACKAGE_SUFFIXES = ("", ".sub")
PACKAGES_PER_SEED = 40
PYTHON_3_15 = os.environ.get("PYTHON_3_15") or shutil.which("python3.15")
MAY_BE_LAZY = re.compile(r"(?m)^(?:import pkg.*|from [.p].* import \w.*)$")

# Imports each module in turn as the first of its package, and prints those that fail.
REAL_IMPORT_SCRIPT = """
import importlib, json, sys
failed = []
for name in sys.argv[1:]:
    try:
        importlib.import_module(name)
    except (ImportError, AttributeError, NameError):
        failed.append(name)
    for loaded in [m for m in sys.modules if m.startswith("pkg")]:
        del sys.modules[loaded]
print(json.dumps(failed))
"""

IMPORTS_AND_VALUES = [
    ("import {module}", "{module}.{name}"),
    ("import {module} as {alias}", "{alias}.{name}"),
    ("from {module} import {name} as {alias}", "{alias}"),
    ("from {relative} import {name} as {alias}", "{alias}"),
    ("from {parent} import {last} as {alias}", "{alias}.{name}"),
    ("from {module} import *", "{name}"),
]
USES = [
    "",
    "",
    "def {fresh}(): return {value}",
    "{fresh} = {value}",
    "class {fresh}({value}): ...",
    "class {fresh}:\n    member = {value}",
    "@{value}\ndef {fresh}(): ...",
    "def {fresh}(default={value}): ...",
    "def {fresh}(parameter: {value}): ...",
    "{fresh} = [{value}]\ndel {fresh}",
]
SURROUNDINGS = [
    *["{body}"] * 8,
    "try:\n{indented}\nexcept ImportError:\n    pass",
    "try:\n{indented}\nexcept (ImportError, AttributeError):\n    pass",
    "try:\n{indented}\nexcept KeyError:\n    pass",
    "def {fresh}_():\n{indented}\n{fresh}_()",
    "def {fresh}_():\n{indented}",
    "if sys.version_info >= (3, 9):\n{indented}",
    "if sys.version_info < (3, 9):\n{indented}",
    "if TYPE_CHECKING:\n{indented}",
    "if __name__ == '__main__':\n{indented}",
]
LAZY_GETATTR = """
def __getattr__(name):
    if name == "Lazy":
        from {module} import {name}
        return {name}
    raise AttributeError(name)
"""


def class_defined_in(module):
    return "Own" + module.replace(".", "_")


def random_import_and_use(rng, top, current, number, others):
    other = rng.choice(others)
    statement, value = rng.choice(IMPORTS_AND_VALUES)
    surrounding = rng.choice(SURROUNDINGS)
    if ("*" in statement and "def" in surrounding) or ("parent" in statement and not other):
        return ""
    parent, _, last = (top + other).rpartition(".")
    depth = current.count(".") + (1 if current in PACKAGE_SUFFIXES else 0)
    words = {
        "module": top + other,
        "relative": "." * depth + other[1:],
        "parent": parent,
        "last": last,
        "name": "Lazy"
        if not other and "*" not in statement and number % 2
        else class_defined_in(other),
        "alias": f"_alias{number}",
        "fresh": f"_fresh{number}",
    }
    use = rng.choice(USES).format(value=value.format(**words), **words)
    body = f"{statement.format(**words)}\n{use}"
    indented = "\n".join(f"    {line}" for line in body.splitlines())
    return surrounding.format(body=body, indented=indented, **words)


def random_package_files(rng, top, *, in_order=False):
    for index, current in enumerate(MODULE_SUFFIXES):
        others = [module for module in MODULE_SUFFIXES if module != current]
        if in_order:  # A module imports only later ones, and no package.
            others = [m for m in MODULE_SUFFIXES[index + 1 :] if m not in PACKAGE_SUFFIXES]
        parts = [
            random_import_and_use(rng, top, current, number, others)
            for number in range(rng.choice([0, 1, 1, 2, 3]) if others else 0)
        ]
        parts.append(f"class {class_defined_in(current)}:\n    def __init__(self, *_): ...")
        rng.shuffle(parts)
        head = ["import sys\nfrom typing import TYPE_CHECKING"]
        if rng.random() < 0.3:
            head.append(f"__all__ = [{class_defined_in(current)!r}]")
        if not current:
            source = rng.choice(MODULE_SUFFIXES[1:])
            head.append(LAZY_GETATTR.format(module=top + source, name=class_defined_in(source)))
        path = (top + current).replace(".", "/") + (
            "/__init__.py" if current in PACKAGE_SUFFIXES else ".py"
        )
        yield path, "\n".join([*head, *parts, ""])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_the_replay_agrees_with_the_interpreter_on_every_module(project, seed):
    check_crashes(project, seed, sys.executable, "{}.{}".format(*sys.version_info), lambda t: t)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
@pytest.mark.skipif(not PYTHON_3_15, reason="Put python3.15 on PATH, or name it in $PYTHON_3_15.")
def test_the_replay_agrees_on_lazy_imports(project, seed):
    rng = random.Random(seed)

    def make_lazy(text):
        if rng.random() < 0.2:
            listed = sorted(set(re.findall(r"(?m)^(?:from|import) (pkg\S*)", text)))
            return f"__lazy_modules__ = {listed}\n{text}"
        return MAY_BE_LAZY.sub(lambda match: rng.choice(["", "lazy "]) + match[0], text)

    check_crashes(project, seed, PYTHON_3_15, "3.15", make_lazy)


def check_crashes(project, seed, python, version, edit):
    rng = random.Random(seed)
    tops = [f"pkg{number}" for number in range(PACKAGES_PER_SEED)]
    project.requires(f"=={version}.*")
    for top in tops:
        project.write({path: edit(text) for path, text in random_package_files(rng, top)})
    names = [top + module for top in tops for module in MODULE_SUFFIXES]
    failed = set(json.loads(project.run(python, "-B", "-c", REAL_IMPORT_SCRIPT, *names).out))
    findings = project.findings("--select", "import-crash")
    assert {entry for finding in findings for entry in finding["data"]["entries"]} == failed
    assert 0.05 < len(failed) / len(names) < 0.7


@pytest.mark.parametrize("seed", [2, 4])
@pytest.mark.slow
def test_a_cached_replay_is_right_after_lines_move_or_swap(project, seed):
    rng = random.Random(seed)
    files = dict(random_package_files(rng, "pkg"))
    for _ in range(20):
        project.write(files).commit()
        path = rng.choice(sorted(files))
        parts = re.split(r"\n(?=(?!except|def _)\S)", files[path].rstrip())
        moved = parts.pop() if rng.random() < 0.5 else "# A note."
        parts.insert(rng.randint(2, len(parts)), moved)
        files[path] = "\n".join([*parts, ""])
        project.write({**files, "notes.txt": str(rng.random())})
        cold = project.report("--select=import-crash", "--since=HEAD", "--no-cache")["findings"]
        assert project.findings("--select=import-crash", "--since=HEAD") == cold
        everything = project.findings("--select=import-crash", "--no-cache")
        assert project.findings("--select=import-crash") == everything


# Also prints the line at which each failure is raised, and the lines that ran without an error.
TRACED_IMPORT_SCRIPT = """
import importlib, json, os, sys, traceback
failed, ran, raised = {}, set(), set()
def place(path, line):
    return f"{os.path.relpath(path)}:{line}"
def trace(frame, event, _):
    if "pkg" in frame.f_code.co_filename:
        lines = raised if event == "exception" else ran
        lines.add(place(frame.f_code.co_filename, frame.f_lineno))
        return trace
for name in sys.argv[1:]:
    sys.settrace(trace)
    try:
        importlib.import_module(name)
    except (ImportError, AttributeError, NameError) as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if "pkg" in f.filename]
        failed[name] = [place(frame.filename, frame.lineno) for frame in frames]
    sys.settrace(None)
    for loaded in [m for m in sys.modules if m.startswith("pkg")]:
        del sys.modules[loaded]
print(json.dumps([failed, sorted(ran - raised)]))
"""
OWN_CLASS = re.compile(r"^class (Own\w*):\n    def __init__.*", re.MULTILINE)
GUARDED_STAR = re.compile(r"(import \*\n(?: .*\n)*except )ImportError")
FAULTS = [
    lambda text: None,
    lambda text: OWN_CLASS.sub("class Renamed: ...", text),
    lambda text: OWN_CLASS.sub(r"\g<0>\ndel \1", text),
    lambda text: OWN_CLASS.sub(r"if TYPE_CHECKING:\n    class \1: ...", text),
    lambda text: re.sub(r"(?m)^(\w.*) as _alias\d", r"\1 as _other", text, count=1),
    lambda text: text.replace("from typing import TYPE_CHECKING", "pass"),
]


def faulty_package_files(rng, top):
    """A package with one fault in one module, and with few cycles to hide it."""
    files = dict(random_package_files(rng, top, in_order=True))
    path = rng.choice([path for path in files if "__init__" not in path])
    files[path] = rng.choice(FAULTS)(files[path])
    # A guarded import is not judged, though a star can also fail with AttributeError.
    return {
        path: GUARDED_STAR.sub(r"\1(ImportError, AttributeError)", text)
        for path, text in files.items()
        if text is not None
    }


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_missing_and_undefined_names_are_where_the_interpreter_fails(project, seed):
    rng = random.Random(seed)
    files = {}
    for number in range(2 * PACKAGES_PER_SEED):
        files |= faulty_package_files(rng, f"pkg{number}")
    project.requires("=={}.{}.*".format(*sys.version_info)).write(files)
    name_of = {p: p.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for p in files}
    failed, worked = project.python("-B", "-c", TRACED_IMPORT_SCRIPT, *name_of.values()).json
    findings = project.findings("--select", "missing-import,undefined-on-import")
    places = {f"{finding['path']}:{finding['line']}" for finding in findings}
    crashes = project.findings("--select", "import-crash")
    unexplained = {name for name, frames in failed.items() if places.isdisjoint(frames)}
    assert unexplained <= {entry for crash in crashes for entry in crash["data"]["entries"]}
    lines = {f"{p}:{n}": line for p in files for n, line in enumerate(files[p].split("\n"), 1)}
    assert [place for place in places.intersection(worked) if "return" not in lines[place]] == []
    assert {name_of[f["path"]] for f in findings if f["data"]["stops_import"]} <= failed.keys()
    assert len(failed) > 20
