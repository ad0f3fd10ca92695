"""Checks that the hosts, the flake8 and pylint that the user would run, see the plugin."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from lintwell.report.doctor.diagnosis import Diagnosis
from lintwell.report.other_linters import flake8_settings, pylint_settings

_TIMEOUT_SECONDS = 60


def examine_flake8(root: Path) -> Diagnosis:
    if not (command := _find_command("flake8")):
        return _not_installed("flake8")
    if "lintwell" not in _output_of(command, "--isolated", "--version"):
        return _plugin_not_seen("flake8", command)
    settings = flake8_settings(root)
    selected = [*settings.get("select", ["LW"]), *settings.get("extend-select", ())]
    ignored = {*settings.get("ignore", ()), *settings.get("extend-ignore", ())}
    if ignored & {"L", "LW"} or not any(code == "L" or code.startswith("LW") for code in selected):
        detail = "it sees the plugin, but its configuration leaves out LW"
        remedy = "Add LW to `extend-select`, and take it out of `ignore`."
        return Diagnosis("flake8", "ready with gaps", detail, remedy)
    return Diagnosis("flake8", "ready", "it sees the plugin")


def examine_pylint(root: Path) -> Diagnosis:
    if not (command := _find_command("pylint")):
        return _not_installed("pylint")
    flags = f"--rcfile={os.devnull}", "--load-plugins=lintwell.pylint", "--list-msgs-enabled"
    if "lw-import-cycle" not in _output_of(command, *flags):
        return _plugin_not_seen("pylint", command)
    if "lintwell.pylint" not in pylint_settings(root).get("load-plugins", ()):
        detail = "it can load the plugin, but the project's configuration does not"
        remedy = 'Add load-plugins = ["lintwell.pylint"] under [tool.pylint.main].'
        return Diagnosis("pylint", "ready with gaps", detail, remedy)
    return Diagnosis("pylint", "ready", "it loads the plugin")


def _find_command(host: str) -> list[str] | None:
    if executable := shutil.which(host):
        return [os.path.abspath(executable)]
    return [sys.executable, "-m", host] if find_spec(host) else None


def _output_of(command: list[str], *flags: str) -> str:
    """Run a host outside the project, whose configuration could make it import project code."""
    with tempfile.TemporaryDirectory() as empty_folder:
        try:
            return subprocess.run(
                [*command, *flags],
                cwd=empty_folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
            ).stdout.decode(errors="replace")
        except (OSError, subprocess.TimeoutExpired):
            return ""


def _not_installed(host: str) -> Diagnosis:
    remedy = f"If you want the findings there, install {host} in lintwell's environment."
    return Diagnosis(host, "ready with gaps", "it is not installed", remedy)


def _plugin_not_seen(host: str, command: list[str]) -> Diagnosis:
    remedy = f"Install lintwell in the environment that this {host} runs in."
    return Diagnosis(host, "not ready", f"{' '.join(command)} does not see the plugin", remedy)
