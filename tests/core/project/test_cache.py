import os

import pytest

from lintwell.core.project import extraction, source
from support import CYCLE


@pytest.fixture
def parsed(monkeypatch):
    """The content of each file that gets parsed."""
    seen, extract = [], extraction.extract
    monkeypatch.setattr(extraction, "extract", lambda *job: seen.append(job[1]) or extract(*job))
    return seen


def test_each_file_is_parsed_once_until_it_changes(project, parsed):
    cold = project.write(CYCLE).findings()
    assert len(parsed) == 3
    assert project.findings() == cold
    assert project.write({"shop/tax.py": "a = 1"}).findings() == []
    assert parsed[3:] == [b"a = 1"]


@pytest.mark.parametrize("settled", [0, source._SETTLED_NS])
def test_an_edit_that_keeps_size_and_date_is_seen(project, monkeypatch, settled):
    monkeypatch.setattr(source, "_SETTLED_NS", settled)
    assert project.write(CYCLE).findings()
    before = (project.root / "shop/tax.py").stat()
    project.write({"shop/tax.py": "import shop.kart\n"})
    os.utime(project.root / "shop/tax.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert project.findings() == []


def test_the_cache_ignores_itself_in_git(project):
    project.write(CYCLE).commit().findings()
    assert (project.root / ".lintwell_cache").is_dir()
    assert project.git("status", "--porcelain").out == ""


def test_the_cache_can_be_moved_or_done_without(project, tmp_path, monkeypatch):
    project.write(CYCLE).findings("--no-cache")
    monkeypatch.setenv("LINTWELL_CACHE_DIR", str(tmp_path / "elsewhere"))
    project.findings()
    assert not (project.root / ".lintwell_cache").exists()
    assert list((tmp_path / "elsewhere").glob("*.sqlite"))


@pytest.mark.parametrize("damage", [lambda old: old[: len(old) // 2], lambda old: b"junk" * 999])
def test_a_damaged_cache_changes_nothing(project, damage):
    right = project.write(CYCLE).findings()
    (database,) = (project.root / ".lintwell_cache").glob("*.sqlite")
    database.write_bytes(damage(database.read_bytes()))
    assert project.findings() == project.findings() == right


def test_a_cache_that_cannot_be_made_changes_nothing(project):
    assert len(project.write({**CYCLE, ".lintwell_cache": "a file"}).findings()) == 2


@pytest.mark.slow
def test_output_is_the_same_for_any_job_count_and_hash_seed(project):
    project.write({f"m{n}.py": f"import m{(n + 1) % 90}, m{n * 7 % 90}" for n in range(90)})
    command = ["-m", "lintwell", "report", "--format=json", "--no-cache", "--jobs"]
    one, two = (project.python(*command, n, env={"PYTHONHASHSEED": n}) for n in "12")
    assert len(one.json["findings"]) == 90
    assert one == two


def test_a_stub_that_goes_does_not_shift_what_is_kept_of_the_graph(project):
    project.write({"p/__init__.py": "", "p/a.py": "import p.c", "p/b.pyi": "", "p/c.py": "X = 1"})
    project.write({"p/d.py": "D = 1"}).commit()
    assert project.findings() == []
    (project.root / "p/b.pyi").unlink()
    assert len(project.write({"p/c.py": "import p.a"}).findings()) == 2


def test_a_flipped_byte_in_the_list_of_a_files_facts_hides_nothing(project):
    right = project.write(CYCLE).findings()
    (database,) = (project.root / ".lintwell_cache").glob("*.sqlite")
    old = database.read_bytes()
    assert b" Import " in old
    database.write_bytes(old.replace(b" Import ", b" Imporu "))
    assert project.findings() == right
