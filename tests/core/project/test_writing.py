"""A file is written whole or not at all, and stays the same file to everyone else."""

import os
import signal

import pytest

from support import CYCLE

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")

OLD_TYPING = "from typing import List\n\nx: List[int] = []\n"
SIGNAL_AT_THE_SECOND_FILE = """
import os, sys
from lintwell.cli.main import main
calls = []
def fsync(descriptor):
    calls.append(descriptor)
    if len(calls) == 2:
        os.kill(os.getpid(), int(sys.argv[1]))
os.fsync = fsync
sys.exit(main(["fix", "--apply"]))
"""


@pytest.fixture
def shop(project):
    project.configure('[fix]\nallow = ["deprecated-type"]\n').requires(">=3.11")
    return project.write(dict.fromkeys(["a.py", "b.py", "c.py"], OLD_TYPING))


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", -15), ("SIGHUP", -1), ("SIGINT", 130)])
def test_a_signal_undoes_the_edits_and_leaves_nothing_behind(shop, name, status):
    run = shop.commit().python("-c", SIGNAL_AT_THE_SECOND_FILE, int(getattr(signal, name)))
    assert (run.status, run.err, shop.git("status", "--porcelain").out) == (status, "", "")


def test_hard_links_stay_linked(shop):
    outside = shop.root.parent / "linked.py"
    outside.hardlink_to(shop.root / "a.py")
    (shop.root / "d.py").hardlink_to(shop.root / "a.py")
    assert shop.commit().lintwell("fix", "--apply").status == 0
    assert outside.samefile(shop.root / "a.py")
    assert outside.read_text().strip() == "x: list[int] = []"


def test_the_owner_is_kept(shop):
    if os.getuid() != 0:
        pytest.skip("only root can give a file away")
    path = shop.root / "a.py"
    os.chown(path, 1234, 4321)
    shop.commit().lintwell("fix", "--apply")
    assert "list[int]" in path.read_text()
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 4321)


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_a_report_that_cannot_be_written_leaves_the_old_one(project, link):
    project.write({**CYCLE, "out/old.json": "The old report"})
    name = "out/old.json"
    if link:
        name = "out/link.json"
        link(project.root / "out/old.json", name)
    before = sorted(os.listdir("out"))
    setup = "export PYTHONDONTWRITEBYTECODE=1; ulimit -f 1"
    run = project.lintwell_after(setup, "report", "--no-cache", "--format=json", "-o", name)
    assert (run.status, run.err) == (2, f"lintwell: error: cannot write {name}: File too large\n")
    assert (project.root / name).read_text() == "The old report"
    assert sorted(os.listdir("out")) == before


def test_a_report_goes_through_a_link_or_to_a_device(project):
    project.write({**CYCLE, "old.md": "Long " * 10_000})
    os.symlink("old.md", "link.md")
    assert project.lintwell("plan", "-o", "link.md").status == 0
    assert (project.root / "old.md").read_text() == project.lintwell("plan").out
    assert project.python("-m", "lintwell", "plan", "-o", "/dev/stdout").out.startswith("# Plan")


@pytest.mark.parametrize("name", ["\x1b[2J.py", 'new\n"line\\é.py'])
def test_a_name_cannot_control_the_terminal_and_the_diff_still_applies(project, name):
    project.requires(">=3.11").write({name: OLD_TYPING}).commit()
    diff = project.lintwell("fix").out
    assert name not in diff + project.lintwell("plan").out
    assert project.git("apply", stdin=diff).status == 0
    assert project.places("deprecated-type") == []
