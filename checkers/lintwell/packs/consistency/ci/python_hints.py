"""Finds the Pythons that CI tests, which show the oldest one where no manifest declares it."""

import re
from collections.abc import Iterator

from lintwell.core.model.versions import PythonHint, Version
from lintwell.core.project.cache import Cache
from lintwell.core.project.source import Source
from lintwell.core.project.store import FactStore
from lintwell.packs.consistency.facts import TestedPython

PIPELINE_PATH = re.compile(
    r"(?:\.github/workflows/[^/]+|\.gitlab-ci|\.circleci/config|\.?azure-pipelines)\.ya?ml"
)
_RANK = 4  # After the targets of ruff, black and mypy, and before `.python-version`.


def python_hints(folder: str, source: Source, cache: Cache) -> Iterator[PythonHint]:
    if folder:  # The pipelines speak only for the root.
        return
    store = FactStore(source, cache, "consistency.ci.pipelines:read_pipeline")
    for path in filter(PIPELINE_PATH.fullmatch, source.paths()):
        for tested in store.facts(path, TestedPython):
            yield PythonHint(_RANK, Version.parse(tested.version), f"{path} tests")
