"""Print a table of the tools that report a fault in a tiny project, and not in its mended twin.

    python benchmarks/comparison.py TOOLS [--verbose]

TOOLS is the `bin` folder of an environment that has only ruff, ty, pylint, deptry, vulture,
import-linter and pyscn. `--verbose` also prints each line that only the faulty project gets,
whether it counts or not. The faults were written for this table, and are not a sample.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

COMMANDS = {
    "lintwell": "lintwell check --no-cache --root=.",
    "ruff": "ruff check --select=ALL --preview --target-version=py310 --output-format=concise",
    "ty": "ty check --error=all --output-format=concise",
    "pylint": "pylint --enable=all --enable-all-extensions --py-version=3.10 --persistent=n "
    "--score=n shop tests",
    "deptry": "deptry . --no-ansi",
    "vulture": "vulture .",
    "import-linter": "lint-imports --no-logo",
    "pyscn": "pyscn analyze --json --output=- .",
}
NOTICE = "Assuming the corresponding module name"  # deptry's, which is not a finding.
PROJECT = {
    "pyproject.toml": """\
[project]
name = "shop"
version = "1.0"
requires-python = ">=3.10"
dependencies = []
scripts.shop = "shop.web:main"

[tool.ruff.lint]
flake8-tidy-imports.banned-api."shop.web".msg = "It is the highest layer."
per-file-ignores."{shop/web.py,tests/*}" = ["TID251"]

[tool.importlinter]
root_package = "shop"
contracts = [
    { name = "Layers", type = "layers", layers = ["shop.web", "shop.domain"] },
    { name = "Cycles", type = "acyclic_siblings", ancestors = ["shop"] },
]

[tool.pyscn.architecture]
layers = [{ name = "web", packages = ["web"] }, { name = "domain", packages = ["domain"] }]
rules = [{ from = "web", allow = ["domain"] }, { from = "domain", deny = ["web"] }]
""",
    "shop/__init__.py": "",
    "shop/domain.py": "RATE = 2\n",
    "shop/prices.py": "def double(price: int) -> int:\n    return price * 2\n",
    "shop/web.py": """\
from shop.prices import double


def main() -> None:
    print(double(3))


if __name__ == "__main__":
    main()
""",
    "tests/__init__.py": "",
}


def edit(path, old, new):
    return {path: PROJECT.get(path, "").replace(old, new, 1)}


def prepend(path, text):
    return edit(path, "", text)


def in_main(statement):
    return edit("shop/web.py", "    print(", f"    {statement}\n    print(")


def declare(library):
    return edit("pyproject.toml", "dependencies = []", f'dependencies = ["{library}"]')


def patch(target):
    test = f'def test_it() -> None:\n    with mock.patch("{target}"):\n        pass\n'
    return prepend("tests/test_web.py", f"from unittest import mock\n\n\n{test}")


def use(module, name):
    return prepend("shop/prices.py", f"import {module}\n\nprint({module}.{name})\n\n\n")


CART = "class Cart:\n    def __init__(self) -> None:\n        self.total = 0\n\n\n"
TAX = prepend("shop/prices.py", "from shop.tax import TAX\n\nBASE = TAX\n\n\n")
# Each has what a report about it would say, the files of the faulty project, and its twin's.
FAULTS = {
    "A deleted function that another file imports": (
        r"LW112|no member `double`|no-name-in-module",
        {"shop/prices.py": ""},
        {},
    ),
    "A `mock.patch` target that is gone": (
        r"triple",
        patch("shop.prices.triple"),
        patch("shop.prices.double"),
    ),
    "An import cycle that crashes": (
        r"LW101|cyclic-import|Cycles BROKEN|circular dependency between",
        TAX | prepend("shop/tax.py", "from shop.prices import double\n\nTAX = double(1)\n"),
        TAX | prepend("shop/tax.py", "TAX = 2\n"),
    ),
    "An import from a higher layer": (
        r"LW104|banned|Layers BROKEN|denied by rule",
        prepend("shop/domain.py", "from shop.web import main\n\nmain()\n"),
        prepend("shop/domain.py", "from shop.prices import double\n\ndouble(1)\n"),
    ),
    "A library that is imported and not declared": (
        r"LW502|DEP001|import-not-found|import-error",
        use("httpx", "get"),
        use("httpx", "get") | declare("httpx"),
    ),
    "A library that is declared and not used": (r"LW503|DEP002", declare("httpx"), {}),
    "A standard name that is too new for `requires-python`": (
        r"\bUTC\b",
        use("datetime", "UTC"),
        use("datetime", "timezone.utc"),
    ),
    "A function that nothing uses": (
        r"(?i:unused|nothing uses).*triple",
        prepend("shop/prices.py", "def triple(price: int) -> int:\n    return price * 3\n\n\n"),
        {},
    ),
    "An argument of the wrong type": (
        r"argument-type",
        in_main('double("3")'),
        in_main("double(3)"),
    ),
    "Too many arguments": (r"too-many", in_main("double(3, 4)"), in_main("double(3)")),
    "An attribute that an instance lacks": (
        r"\btotl\b",
        prepend("shop/prices.py", CART + "print(Cart().totl)\n\n\n"),
        prepend("shop/prices.py", CART + "print(Cart().total)\n\n\n"),
    ),
    "An undefined name in a function": (r"\bprise\b", in_main("print(prise)"), {}),
    "An unused import": (r"(?i:unused).*\bjson\b", prepend("shop/web.py", "import json\n\n"), {}),
    "A statement after `return`": (
        r"[Uu]nreachable code|will never be executed",
        edit("shop/prices.py", "* 2\n", "* 2\n    print(price)\n"),
        {},
    ),
}
NOT_INSTALLED = {
    "httpx": use("httpx", "get") | declare("httpx"),
    "bs4": use("bs4", "BeautifulSoup") | declare("beautifulsoup4"),
}


def reports(files, tools):
    """The lines that each tool prints for the project."""
    environment = os.environ | {"VIRTUAL_ENV": str(tools.parent), "NO_COLOR": "1"}
    found = {}
    with tempfile.TemporaryDirectory() as root:
        for name, text in (PROJECT | files).items():
            Path(root, name).parent.mkdir(exist_ok=True)
            Path(root, name).write_text(text, "utf-8")
        for tool, command in COMMANDS.items():
            program, *options = command.split()
            start = [sys.executable, "-m", program] if tool == "lintwell" else [tools / program]
            run = subprocess.run(
                [*start, *options], cwd=root, env=environment, capture_output=True, text=True
            )
            lines = (run.stdout + run.stderr).replace(root, ".").splitlines()
            found[tool] = [line for line in lines if not line.startswith(NOTICE)]
    return found


def mentioning(pattern, found):
    return {tool for tool in found if re.search(pattern, "\n".join(found[tool]))}


def marks(word, tools):
    return [word if tool in tools else "" for tool in COMMANDS]


def print_difference(bad, good):
    for tool in COMMANDS:
        for line in bad[tool]:
            if line not in good[tool]:
                print(f"  {tool}: {line}")


def row(*cells):
    print("|", " | ".join(cells), "|")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("tools", type=lambda text: Path(text).absolute())
    parser.add_argument("--verbose", action="store_true")
    arguments = parser.parse_args()
    row("Fault", *COMMANDS)
    print("|---" * (len(COMMANDS) + 1) + "|")
    for fault, (pattern, *projects) in FAULTS.items():
        bad, good = (reports(files, arguments.tools) for files in projects)
        row(fault, *marks("yes", mentioning(pattern, bad) - mentioning(pattern, good)))
        if arguments.verbose:
            print_difference(bad, good)
    for module, files in NOT_INSTALLED.items():
        alarmed = mentioning(rf"\b{module}\b", reports(files, arguments.tools))
        row(f"No fault: `{module}` is declared, and not installed", *marks("alarm", alarmed))


if __name__ == "__main__":
    main()
