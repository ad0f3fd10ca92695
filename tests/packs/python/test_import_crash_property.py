"""Random packages, imported by the real interpreter and by import-crash's simulation of it."""

import json
import random
import sys

import pytest

MODULE_SUFFIXES = ["", ".a", ".b", ".c", ".sub", ".sub.d", ".sub.e"]
PACKAGE_SUFFIXES = ("", ".sub")
PACKAGES_PER_SEED = 40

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


def random_import_and_use(rng, top, current, number):
    other = rng.choice([module for module in MODULE_SUFFIXES if module != current])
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


def random_package_files(rng, top):
    for current in MODULE_SUFFIXES:
        parts = [
            random_import_and_use(rng, top, current, number)
            for number in range(rng.choice([0, 1, 1, 2, 3]))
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
    rng = random.Random(seed)
    tops = [f"pkg{number}" for number in range(PACKAGES_PER_SEED)]
    project.requires(">={}.{}".format(*sys.version_info))
    for top in tops:
        project.write(dict(random_package_files(rng, top)))
    names = [top + module for top in tops for module in MODULE_SUFFIXES]
    failed = set(json.loads(project.python("-B", "-c", REAL_IMPORT_SCRIPT, *names).out))
    findings = project.findings("--select", "import-crash")
    assert {entry for finding in findings for entry in finding["data"]["entries"]} == failed
    assert 0.05 < len(failed) / len(names) < 0.7
