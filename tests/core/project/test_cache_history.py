"""Whatever has happened to a project and its cache, the findings are those of an uncached run."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time

import pytest

from lintwell.core.project import cache_folder, source
from support import CYCLE, lines_of

MODULE_PATHS = ["__init__", "a", "b", "utils", "sub/__init__", "sub/c", "sub/d"]
LATER_PATHS = [
    "e",
    "rich",
    "sub/e",
    "sub/A",
    "new/__init__",
    "new/f",
    "tests/data/g",
    "test/test_h",
]
LATER_NAMES = ["e", "sub.e", "new.f", "tests.data.g"]
CODE_SNIPPETS = [
    "import shop.{module}",
    "from shop.{module} import A",
    "from shop.{module} import *",
    "from shop import A",
    "from shop import {last}",
    "def late():\n    import shop.{module}",
    "A = 1",
    "A = 2",
    "__all__ = ['A']",
    "del A",
    "import shop.{module}\nshop.{module}.A = 3",
    "from unittest import mock\nmock.patch('shop.{module}.A')\nNAME = 'shop.{module}.C'",
    "from {last} import A",
    "from typing import List as A",
    "from shop import {last} as other",
    "from shop.{module} import other\nC: other.A[int]",
    "import typing\nB: typing.Optional[A]",
    "@deprecated('Use B.')\ndef A(): ...",
    "import shop.{module}\nshop.{module}.A()",
    "import os\nos.getenv('A', '{last}')",
    "import yaml",
    "import rich",
    "import tomllib",
    "def total(\n    net,\n    tax=0,\n): ...",
    "class D(A): ...",
    "class A:\n    x = 1",
    "class A:\n    y = 1",
    "from unittest import mock\nmock.patch('shop.{module}.A.x')",
    "from shop.{module} import A as B",
    "from shop.{module} import B\nE: B[int]",
    "from os import system as A",
    "from shop.{module} import A\nA('ls')",
    "from . import {last}",
    "print(A)",
    "B = A",
    "import shop.{module}\nB = shop.{module}.A",
    "import typing\nfrom shop.{module} import B\nF: typing.Optional[B]",
    "import asyncore",
    "def f(rows, cap):\n    total = len(rows) + cap\n    for row in sorted(rows):\n"
    "        if row.size > cap and row.ok:\n            total += row.size * 2\n        else:\n"
    "            print(row.name, total)\n    cap -= total\n    return max(total, cap) / 2",
]
OTHER_FILES = {
    "README.md": [
        "Use `shop.a.A` and `shop.sub.c.total`, in `shop/b.py`.",
        "```python\nfrom shop.utils import total\ntotal(1, tax=2)\n```",
    ],
    "pyproject.toml": [
        "[project]\nname = 'shop'\ndependencies = ['pyyaml']\noptional-dependencies.a = ['rich']",
        "[project]\nname = 'shop'\ndependencies = ['rich']\nscripts.shop = 'shop.b:A'",
        "[project]\nname = 'shop'\ndependencies = []\n[tool.setuptools]\npackages = ['shop']",
    ],
    ".gitignore": ["", "e.py"],
    "requirements.txt": ["", "pyasyncore", "shop-e"],
    "uv.lock": ["", "[[package]]\nname = 'rich'\ndependencies = [{ name = 'pyyaml' }]"],
}
CONFIGURATIONS = [
    "",
    "exclude = ['shop/sub']",
    "target-python = '3.10'",
    "target-python = '3.12'\nrules.LW204.limit = 0.03\nrules.LW306.min-lines = 5",
    "rules.LW104.layers = ['(shop.a)', '(shop.sub)']\nrules.LW301.limit = 6",
]


class RandomEditor:
    def __init__(self, project, seed):
        self.project, self.rng = project, random.Random(seed)
        for name in MODULE_PATHS:
            project.write({f"shop/{name}.py": self.random_text()})
        project.write({path: self.rng.choice(texts) for path, texts in OTHER_FILES.items()})

    def random_text(self):
        module = self.rng.choice(["a", "b", "utils", "sub", "sub.c", "sub.d"] * 2 + LATER_NAMES)
        pieces = self.rng.choices(CODE_SNIPPETS, k=self.rng.randint(1, 3))
        return "".join(p.format(module=module, last=module.split(".")[0]) + "\n" for p in pieces)

    def random_path(self):
        return self.rng.choice(sorted(self.project.root.rglob("*.py")))

    def edit(self):
        self.project.write({f"shop/{self.rng.choice(MODULE_PATHS)}.py": self.random_text()})

    def add(self):
        self.project.write({f"shop/{self.rng.choice(LATER_PATHS)}.py": self.random_text()})

    def append(self):
        with self.random_path().open("a") as file:
            file.write(self.random_text())

    def move_lines(self):
        path = self.random_path()
        lines = path.read_text().splitlines(keepends=True)
        lines.insert(self.rng.randrange(len(lines) + 1), "# A note.\n")
        path.write_text("".join(lines))

    def edit_keeping_size_and_date(self):
        path = self.random_path()
        status = path.stat()
        path.write_text(path.read_text().replace("shop.a", "shop.b").replace("A =", "C ="))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def delete(self):
        self.random_path().unlink()
        self.edit()

    def rename(self):
        target = self.project.root / f"shop/{self.rng.choice(MODULE_PATHS)}.py"
        self.random_path().replace(target)

    def edit_other_file(self):
        path = self.rng.choice(sorted(OTHER_FILES))
        self.project.write({path: self.rng.choice(OTHER_FILES[path])})

    def configure(self):
        self.project.configure(self.rng.choice(CONFIGURATIONS))

    def make_random_change(self):
        weights = {
            self.edit: 3,
            self.add: 3,
            self.append: 4,
            self.move_lines: 2,
            self.edit_keeping_size_and_date: 2,
            self.delete: 1,
            self.rename: 1,
            self.edit_other_file: 2,
            self.configure: 1,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_warm_run_agrees_with_a_cold_one_after_any_change(project, monkeypatch, seed):
    editor = RandomEditor(project, seed)
    for number in range(25):
        if number % 10 == 9:  # An upgrade, or another interpreter.
            monkeypatch.setattr(cache_folder, "installation_hash", lambda n=number: str(n % 20))
        editor.make_random_change()
        for arguments in ([editor.random_path()], []):
            assert project.findings(*arguments) == project.findings("--no-cache", *arguments)


@pytest.mark.parametrize("seed", range(16, 21))
@pytest.mark.slow
def test_checking_only_the_affected_files_misses_nothing(project, seed):
    editor = RandomEditor(project.configure(CONFIGURATIONS[3]), seed)
    for _ in range(12):
        project.write({"notes.txt": str(time.time_ns())}).commit()
        editor.make_random_change()
        assert project.findings("--since", "HEAD") == project.report("--since", "HEAD")["findings"]


def test_a_cached_digest_is_not_reused_after_an_edit_that_keeps_size_and_date(project, monkeypatch):
    monkeypatch.setattr(source, "_SETTLED_NS", 0)
    assert project.write(CYCLE).findings()
    time.sleep(0.02)
    path = project.root / "shop/tax.py"
    status = path.stat()
    path.write_text("import shop.card\n")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert [finding["rule"] for finding in project.findings()] == ["missing-import"]


def test_the_name_of_the_database_follows_the_interpreter(project, monkeypatch):
    current = cache_folder.installation_hash.__wrapped__()
    monkeypatch.setattr(sys, "version", "3.99")
    assert cache_folder.installation_hash.__wrapped__() != current


@pytest.fixture
def shop(project):
    return project.write({**CYCLE, **{f"shop/m{n}.py": lines_of(50, f"x{n}_") for n in range(100)}})


def start_check(*wrapper, **options):
    command = [*wrapper, sys.executable, "-m", "lintwell", "check", "--format=json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, **options)


def database_path(project):
    return next((project.root / ".lintwell_cache").glob("*.sqlite"), None)


@pytest.mark.slow
def test_eight_processes_at_once(shop):
    expected = shop.findings("--no-cache")
    for process in [start_check() for _ in range(8)]:
        assert json.loads(process.communicate()[0])["findings"] == expected
    assert shop.findings() == expected


@pytest.mark.slow
def test_a_kill_in_the_middle_of_a_write(shop):
    script = """if True:
        import os, sqlite3, lintwell.cli.main as main
        class Dying(sqlite3.Connection):
            def executemany(self, query, rows):
                super().executemany(query, rows)
                if "INTO entries" in query and rows:
                    os._exit(9)
        connect = sqlite3.connect
        sqlite3.connect = lambda *args, **kwargs: connect(*args, factory=Dying, **kwargs)
        main.main(["check", "--jobs=1"])
    """
    assert shop.python("-c", script).status == 9
    assert shop.findings() == shop.findings("--no-cache") != []


@pytest.mark.parametrize("damage", ["cut short", "rows lost", "rows altered"])
@pytest.mark.slow
def test_a_damaged_cache(shop, damage):
    expected = shop.findings()
    if damage == "cut short":
        os.truncate(database_path(shop), database_path(shop).stat().st_size // 2)
    else:
        altered = "UPDATE rows SET json = '[]'; UPDATE memos SET json = '[]'"
        connection = sqlite3.connect(database_path(shop))
        connection.executescript(altered if damage == "rows altered" else "DELETE FROM rows")
        connection.close()
    assert shop.findings() == shop.findings() == expected


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
@pytest.mark.parametrize("blocks", [0, 80])
@pytest.mark.slow
def test_a_full_disk(shop, blocks):
    process = start_check("sh", "-c", f'ulimit -f {blocks}; exec "$@"', "sh")
    assert json.loads(process.communicate()[0])["findings"] == shop.findings("--no-cache")
    assert shop.findings() == shop.findings("--no-cache")


def restore_cache(project, tmp_path):
    """Put the cache in a new folder, as CI does, and return the path of its database."""
    assert project.write(CYCLE).commit().findings()
    restored = shutil.copytree(project.root / ".lintwell_cache", tmp_path / "restored")
    shutil.rmtree(project.root / ".lintwell_cache")
    restored.rename(project.root / ".lintwell_cache")
    return database_path(project)


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_restored_cache_is_used_unless_git_tracks_it(
    project, tmp_path, monkeypatch, is_committed
):
    restored = restore_cache(project, tmp_path)
    if is_committed:
        project.git("add", "--force", ".lintwell_cache")
    monkeypatch.setattr(cache_folder, "installation_hash", lambda: "a fresh install")
    database = cache_folder.database_for(project.root)
    assert database != restored
    assert (database.exists(), restored.exists()) == (not is_committed, is_committed)


def test_a_cache_that_came_with_the_checkout_is_not_read(project, tmp_path):
    assert project.write(CYCLE).findings()
    connection = sqlite3.connect(database_path(project))
    connection.executescript("UPDATE entries SET head = ' Summary |[1]'; DELETE FROM memos")
    connection.close()
    committed = shutil.copytree(project.root / ".lintwell_cache", tmp_path / "committed")
    shutil.rmtree(project.root / ".lintwell_cache")
    committed.rename(project.root / ".lintwell_cache")
    assert len(project.findings()) == 2
