"""Whether the flake8 and the pylint that the user would run see the plugin."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from lintwell.report.doctor.diagnosis import Diagnosis
from lintwell.report.other_linters import flake8_settings, pylint_settings

_PATIENCE_SECONDS = 60


def examine_flake8(root: Path) -> Diagnosis:
    if not (command := _command("flake8")):
        return _missing("flake8")
    if "lintwell" not in _ask(command, "--isolated", "--version"):
        return _blind("flake8", command)
    settings = flake8_settings(root)
    selected = [*settings.get("select", ["LW"]), *settings.get("extend-select", ())]
    ignored = {*settings.get("ignore", ()), *settings.get("extend-ignore", ())}
    if ignored & {"L", "LW"} or not any(code == "L" or code[:2] == "LW" for code in selected):
        detail = "it sees the plugin, but its configuration leaves out LW"
        remedy = "Add LW to `extend-select`, and take it out of `ignore`."
        return Diagnosis("flake8", "ready with gaps", detail, remedy)
    return Diagnosis("flake8", "ready", "it sees the plugin")


def examine_pylint(root: Path) -> Diagnosis:
    if not (command := _command("pylint")):
        return _missing("pylint")
    flags = f"--rcfile={os.devnull}", "--load-plugins=lintwell.pylint", "--list-msgs-enabled"
    if "lw-import-cycle" not in _ask(command, *flags):
        return _blind("pylint", command)
    if "lintwell.pylint" not in pylint_settings(root).get("load-plugins", ()):
        detail = "it can load the plugin, but the project's configuration does not"
        remedy = 'Add load-plugins = ["lintwell.pylint"] under [tool.pylint.main].'
        return Diagnosis("pylint", "ready with gaps", detail, remedy)
    return Diagnosis("pylint", "ready", "it loads the plugin")


def _command(host: str) -> list[str] | None:
    if found := shutil.which(host):
        return [os.path.abspath(found)]
    return [sys.executable, "-m", host] if find_spec(host) else None


def _ask(command: list[str], *flags: str) -> str:
    """Far from the project, whose configuration could make the host import its code."""
    with tempfile.TemporaryDirectory() as elsewhere:
        try:
            return subprocess.run(
                [*command, *flags],
                cwd=elsewhere,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            ).stdout.decode(errors="replace")
        except (OSError, subprocess.TimeoutExpired):
            return ""


def _missing(host: str) -> Diagnosis:
    remedy = f"If you want the findings there, install {host} in lintwell's environment."
    return Diagnosis(host, "ready with gaps", "it is not installed", remedy)


def _blind(host: str, command: list[str]) -> Diagnosis:
    remedy = f"Install lintwell in the environment that this {host} runs in."
    return Diagnosis(host, "not ready", f"{' '.join(command)} does not see the plugin", remedy)
