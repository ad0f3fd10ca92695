"""Finds which Python other tools take a project to be for, where no manifest declares one."""

from collections.abc import Iterator

from lintwell.core.model.versions import PythonHint, Version
from lintwell.core.project.cache import Cache
from lintwell.core.project.paths import join
from lintwell.core.project.source import Source
from lintwell.core.project.store import FactStore
from lintwell.packs.python.packaging import ToolTarget

_READER = "python.readers.tool_targets"
_READER_BY_NAME = {
    ".ruff.toml": "read_ruff",
    "ruff.toml": "read_ruff",
    "pyproject.toml": "read_pyproject",
    "mypy.ini": "read_ini",
    ".mypy.ini": "read_ini",
    "setup.cfg": "read_ini",
    ".python-version": "read_python_version",
}
# The oldest Python that CI tests has rank 4.
_RANKS = {"ruff": 1, "black": 2, "mypy": 3, "": 5}


def python_hints(folder: str, source: Source, cache: Cache) -> Iterator[PythonHint]:
    for name, reader in _READER_BY_NAME.items():
        path = join(folder, name)
        for tool, version in FactStore(source, cache, f"{_READER}:{reader}").facts(
            path, ToolTarget
        ):
            where = f"{path} tells {tool} to target" if tool else f"{path} names"
            yield PythonHint(_RANKS[tool], Version.parse(version), where)
