"""lintwell copes with extreme files, unusual names, other platforms and interruptions."""

import os
import signal
import subprocess
import sys

import pytest

from lintwell.core.project.source import WorkingTree
from support import CYCLE, lines_of

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")

DEEPLY_NESTED_FILES = {
    "sum.py": "def total(a):\n    if a:\n        return " + " + ".join(["a.b"] * 800),
    "top.py": "import os\nTOTAL = " + " + ".join(["os.sep"] * 800),
    "ladder.py": "def pick(a):\n    if a == 0: pass\n" + "    elif a == 1: a.b(a)\n" * 400,
    "toplad.py": "import os\nif os.a: pass\n" + "elif os.b: import sum\n" * 400,
    "calls.py": "import os\nos" + ".a()" * 400,
    "union.py": "from typing import Optional\na: Optional[" + " | ".join(["int"] * 800) + "]",
    "choice.py": "def pick(a):\n    return " + "1 if a else " * 400 + "0",
    "tests_.py": "def pick(a):\n    if " + "not " * 400 + "a: return",
    "deep.py": "".join(f"{' ' * n}if a:\n" for n in range(95)) + " " * 95 + "import sum",
    "table.py": "A = " + "[" * 90 + "]" * 90,
    "lazy.py": "T = 'a' * 10**12\ndef __getattr__(name):\n    return f'{T:9999999999}' + T + T",
}


def run_with_limits(project, *arguments):
    """Run lintwell with at most 2 GB of memory and two minutes."""
    limits = "ulimit -t 120; ulimit -v 2000000 2>/dev/null"
    return project.lintwell_after(limits, *arguments)


@posix_only
@pytest.mark.slow
def test_whatever_python_parses_is_walked(project):
    ring = {f"ring/m{n}.py": f"import ring.m{(n + 1) % 1500}" for n in range(1500)}
    project.requires(">=3.10").write(DEEPLY_NESTED_FILES | ring)
    run = run_with_limits(project, "report", "--format=json")
    assert (run.err, [f["message"] for f in run.json["findings"] if f["code"] < "LW1"]) == ("", [])
    assert [len(cycle["modules"]) for cycle in run.json["tangles"]] == [1500]


@posix_only
@pytest.mark.slow
def test_a_huge_file_is_refused_and_the_rest_is_checked(project):
    project.write({**CYCLE, "dump.py": b"A = [" + b"1," * 5_000_000 + b"]", "sparse.py": ""})
    os.truncate(project.root / "sparse.py", 8 << 30)
    lines = run_with_limits(project, "check").lines
    assert ["larger than 8 MB" in line for line in lines] == [True, False, False, True]


def test_a_file_that_vanishes_after_it_is_listed(project, monkeypatch):
    digest = WorkingTree.digest

    def vanishing(self, path):
        result = digest(self, path)
        if path == "gone.py":
            os.unlink(path)
        return result

    monkeypatch.setattr(WorkingTree, "digest", vanishing)
    findings = project.write({**CYCLE, "gone.py": "a = 1"}).findings()
    assert [finding["code"] for finding in findings] == ["LW001", "LW102", "LW102"]
    assert "no such file" in findings[0]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="other file systems refuse such names")
@pytest.mark.parametrize("in_git", [False, True])
def test_unusual_names(project, in_git):
    not_utf8 = os.fsdecode(b"\xff.py")
    names = ["a b.py", "-x.py", "é.py", "new\nline.py", "\x1b[2J.py", not_utf8, ".py"]
    project.write(dict.fromkeys(names, "= 1"))
    (project.root / "loop.py").symlink_to("loop.py")
    if in_git:
        project.git("init")
        project.git("add", "--all")
        assert "loop.py" in [finding["path"] for finding in project.findings("--staged")]
        project.commit()
    run = project.python("-m", "lintwell", "check")
    assert (len(run.lines), run.err, "\x1b" in run.out) == (len(names) + 1, "", False)
    assert project.lintwell("baseline").status == project.lintwell("check").status == 0


def test_a_windows_checkout_gives_the_same_findings_and_baseline(project):
    files = {**CYCLE, "shop/big.py": "import typing\na['é']: typing.List\n" + lines_of(600)}
    results = []
    for newline in ("\n", "\r\n"):
        contents = {path: text.replace("\n", newline).encode() for path, text in files.items()}
        project.requires(">=3.10").write(contents)
        findings = project.findings("--no-baseline")
        project.lintwell("baseline")
        results.append((findings, (project.root / ".lintwell-baseline.json").read_bytes()))
    assert results[0] == results[1]
    run = project.python("-m", "lintwell", "report", env={"PYTHONIOENCODING": "cp1252"})
    assert (run.status, run.err) == (0, "")


@posix_only
def test_a_link_that_is_checked_out_as_text_is_read_as_the_link(project):
    project.write({"lib/big.py": lines_of(600), "shop/__init__.py": ""})
    (project.root / "shop/big.py").symlink_to("../lib/big.py")
    linked = project.commit().findings()
    (project.root / "shop/big.py").unlink()
    project.git("-c", "core.symlinks=false", "checkout", "shop/big.py")
    assert not (project.root / "shop/big.py").is_symlink()
    assert project.findings() == linked


@pytest.mark.slow
def test_the_pool_under_the_spawn_start_method(project):
    project.write({**CYCLE, **{f"shop/m{n}.py": f"a = {n}" for n in range(100)}})
    script = (
        "import multiprocessing, lintwell.cli.main as main;"
        "multiprocessing.set_start_method('spawn'); main.main(['check', '--jobs=2'])"
    )
    assert project.python("-c", script).out == project.lintwell("check", "--no-cache").out != ""


@posix_only
def test_ctrl_c_ends_quietly(project):
    command = [sys.executable, "-m", "lintwell", "check", "--stdin-filename", "a.py"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write(b"#" * 1_000_000)  # This returns once lintwell is reading.
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(), process.returncode) == ((b"", b""), 130)


def test_a_lone_surrogate_is_the_files_fault(project):
    (finding,) = project.write({"a.py": '# coding: utf-7\nx = "+2AA-"'}).findings()
    assert (finding["code"], "lone surrogate" in finding["message"]) == ("LW001", True)


@pytest.mark.parametrize("form", ["A = [%s]", 'A = f"{[%s]}"'])
def test_a_small_file_with_too_many_tokens_is_refused(project, form):
    (finding,) = project.write({"dump.py": form % ("1," * 250_000)}).findings()
    assert "too many tokens (over 500,000)" in finding["message"]


def test_the_words_of_strings_and_comments_are_not_counted_as_tokens(project):
    words = "a, " * 260_000
    project.write({"texts.py": f"# it's {words}\nA = '''it's\n{words}'''\nB = \"\\\"{words}\""})
    assert project.places("unreadable-file") == []


def test_a_huge_manifest_is_refused(project):
    run = project.write({"pyproject.toml": b"#" * 3_000_000}).lintwell("check")
    assert (run.status, "pyproject.toml: it is larger than 2 MB" in run.err) == (2, True)
