"""The cache saves parsing a file twice, and never changes the findings."""

import os
import time

import pytest

from lintwell.core.project import extraction, source
from support import CYCLE


@pytest.fixture
def parsed_contents(monkeypatch):
    contents, extract = [], extraction.extract

    def recording_extract(reader, content):
        contents.append(content)
        return extract(reader, content)

    monkeypatch.setattr(extraction, "extract", recording_extract)
    return contents


def test_each_file_is_parsed_once_until_it_changes(project, parsed_contents):
    cold = project.write(CYCLE).findings()
    assert len(parsed_contents) == 3
    assert project.findings() == cold
    assert project.write({"shop/tax.py": "a = 1"}).findings() == []
    assert parsed_contents[3:] == [b"a = 1"]


@pytest.mark.parametrize("settled_ns", [0, source._SETTLED_NS])
def test_an_edit_that_keeps_size_and_date_is_seen(project, monkeypatch, settled_ns):
    monkeypatch.setattr(source, "_SETTLED_NS", settled_ns)
    assert project.write(CYCLE).findings()
    before = (project.root / "shop/tax.py").stat()
    project.write({"shop/tax.py": "import shop.kart\n"})
    os.utime(project.root / "shop/tax.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [finding["rule"] for finding in project.findings()] == ["missing-import"]


def test_the_cache_ignores_itself_in_git(project):
    project.write(CYCLE).commit().findings()
    assert (project.root / ".lintwell_cache").is_dir()
    assert project.git("status", "--porcelain").out == ""


def test_the_cache_can_be_moved_or_turned_off(project, tmp_path, monkeypatch):
    project.write(CYCLE).findings("--no-cache")
    monkeypatch.setenv("LINTWELL_CACHE_DIR", str(tmp_path / "elsewhere"))
    project.findings()
    assert not (project.root / ".lintwell_cache").exists()
    assert list((tmp_path / "elsewhere").glob("*.sqlite"))


def test_a_new_month_starts_a_new_database_and_deletes_only_older_ones(project, monkeypatch):
    def check_on(month, day):
        monkeypatch.setattr(time, "gmtime", lambda *_: (2030, month, day, 0, 0, 0, 0, 1, 0))
        assert len(project.findings()) == 2
        return {file.name for file in folder.iterdir()}

    folder = project.write(CYCLE).root / ".lintwell_cache"
    january = check_on(1, 1)
    (january_database,) = (name for name in january if name.endswith(".sqlite"))
    assert check_on(1, 31) == january

    identity = "0123456789abcdef01234567"
    outdated = [
        f"2029-12-{identity}.sqlite",
        f"2029-12-{identity}.sqlite-wal",
        f"2029-12-{identity}.sqlite-shm",
        f"0123456789ab-{identity}.sqlite",  # Release 53cd812 named its databases like this.
    ]
    unrelated = [
        f"2030-02-{identity}.sqlite",  # Another project's database for the new month.
        f"2029-12-{identity}.sqlite.bak",
        f"backup-{identity}.sqlite",
        "2029-12-orders.sqlite",
        "notes.txt",
    ]
    for name in outdated + unrelated:
        (folder / name).touch()

    february = check_on(2, 1)
    february_database = january_database.replace("2030-01", "2030-02")
    assert february == {february_database, ".gitignore", "CACHEDIR.TAG", *unrelated}


@pytest.mark.parametrize("damage", [lambda old: old[: len(old) // 2], lambda old: b"junk" * 999])
def test_a_damaged_cache_changes_nothing(project, damage):
    expected = project.write(CYCLE).findings()
    (database,) = (project.root / ".lintwell_cache").glob("*.sqlite")
    database.write_bytes(damage(database.read_bytes()))
    assert project.findings() == project.findings() == expected


def test_a_cache_that_cannot_be_made_changes_nothing(project):
    assert len(project.write({**CYCLE, ".lintwell_cache": "a file"}).findings()) == 2


@pytest.mark.slow
def test_output_is_the_same_for_any_job_count_and_hash_seed(project):
    project.write({f"m{n}.py": f"import m{(n + 1) % 90}, m{n * 7 % 90}" for n in range(90)})
    command = ["-m", "lintwell", "report", "--format=json", "--no-cache", "--jobs"]
    serial, parallel = (project.python(*command, n, env={"PYTHONHASHSEED": n}) for n in "12")
    assert len(serial.json["findings"]) == 90
    assert serial == parallel


def test_deleting_a_stub_keeps_the_cached_import_graph_correct(project):
    project.write({"p/__init__.py": "", "p/a.py": "import p.c", "p/b.pyi": "", "p/c.py": "X = 1"})
    project.write({"p/d.py": "D = 1"}).commit()
    assert project.findings() == []
    (project.root / "p/b.pyi").unlink()
    assert len(project.write({"p/c.py": "import p.a"}).findings()) == 2


def test_a_flipped_byte_in_the_list_of_a_files_facts_hides_nothing(project):
    expected = project.write(CYCLE).findings()
    (database,) = (project.root / ".lintwell_cache").glob("*.sqlite")
    old = database.read_bytes()
    assert b" Import " in old
    database.write_bytes(old.replace(b" Import ", b" Imporu "))
    assert project.findings() == expected
