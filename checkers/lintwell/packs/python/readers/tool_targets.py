"""Reads the version of Python that ruff, black, mypy or pyenv is set to."""

import configparser
import re
from collections.abc import Mapping

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.toml import load, value_at
from lintwell.core.model.facts import Facts
from lintwell.packs.python.packaging import ToolTarget

_MINOR = re.compile(r"(?:py3|(?<![\d.])3\.)(\d+)")


def read_ruff(content: bytes) -> Facts:
    return _targets({"ruff": load(document_text(content)).get("target-version")})


def read_pyproject(content: bytes) -> Facts:
    tools = load(document_text(content)).get("tool")
    keys = {"ruff": "target-version", "black": "target-version", "mypy": "python_version"}
    return _targets({tool: value_at(tools, tool, key) for tool, key in keys.items()})


def read_ini(content: bytes) -> Facts:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(document_text(content))
    except configparser.Error as error:
        raise UnreadableError("not valid INI") from error
    return _targets({"mypy": parser.get("mypy", "python_version", fallback=None)})


def read_python_version(content: bytes) -> Facts:
    return _targets({"": re.sub("#.*", "", document_text(content))})


def _targets(settings: Mapping[str, object]) -> Facts:
    """Each setting names one version or several, as `py310` or `3.10`. The oldest counts."""
    minors = {tool: _MINOR.findall(str(setting)) for tool, setting in settings.items()}
    oldest = {tool: min(map(int, found)) for tool, found in minors.items() if found}
    return {ToolTarget: [ToolTarget(tool, f"3.{minor}") for tool, minor in oldest.items()]}
