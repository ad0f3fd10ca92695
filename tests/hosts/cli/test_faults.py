"""A fault of the machine ends a run cleanly, and leaves nothing that harms the next."""

import ast
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from support import CYCLE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and signals")

WAIT_WITH_WORKERS_RUNNING = """
import time
from lintwell.cli.main import main
from lintwell.core.project.cache import Cache
def put_rows(*arguments):
    print("The workers have started.", flush=True)
    time.sleep(300)
Cache.put_rows = put_rows
main(["check", "--jobs=2"])
"""


@linux_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_the_workers_end_with_their_parent(project, name):
    project.write({f"m{n}.py": f"a = {n}" for n in range(100)}).commit()
    command = [sys.executable, "-c", WAIT_WITH_WORKERS_RUNNING]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            assert process.stdout.readline() == b"The workers have started.\n"
            process.send_signal(getattr(signal, name))
            assert process.communicate(timeout=20)[0] == b""  # It waits for every holder of stdout.
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@linux_only
@pytest.mark.parametrize("command", ["check", "report", "--help"])
def test_a_full_disk_on_stdout(project, command):
    run = project.write(CYCLE).lintwell_after("unset PYTHONUNBUFFERED; exec >/dev/full", command)
    assert run == (2, "", "lintwell: error: cannot write the output: No space left on device\n")


@linux_only
def test_closed_streams(project):
    assert project.write(CYCLE).lintwell_after("exec <&- >&-", "check") == (1, "", "")


@linux_only
@pytest.mark.parametrize("command", ["check", "report"])
def test_a_deleted_working_directory(project, command):
    run = project.lintwell_after("mkdir gone; cd gone; rmdir ../gone", command)
    message = "the working directory no longer exists; change to one that does"
    assert run == (2, "", f"lintwell: error: {message}\n")


@pytest.mark.parametrize(("error", "code"), [(MemoryError, "LW001"), (SystemError, "LW002")])
def test_running_out_of_memory_is_not_remembered(project, monkeypatch, error, code):
    parse = ast.parse

    def failing(text, *arguments, **options):
        if text == CYCLE["shop/tax.py"]:
            raise error
        return parse(text, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(ast, "parse", failing)
        assert [finding["code"] for finding in project.write(CYCLE).commit().findings()] == [code]
    assert project.places("import-cycle") == ["shop/cart.py:1", "shop/tax.py:1"]
