"""A module's *role* (such as source, test or stub), and the folder names that hint at it."""

import re
from typing import Literal, TypeAlias

Role: TypeAlias = Literal["source", "test", "generated", "stub", "notebook"]

TEST_FOLDERS = frozenset({"tests", "__tests__", "unittests", "unit_tests", "integration_tests"})
SUPPORT_FOLDERS = (
    TEST_FOLDERS
    | {"benchmark", "benchmarks", "doc", "docs", "example", "examples", "fixtures", "samples"}
    | {"scripts", "test", "testdata", "testing"}
)
"""Folders whose code is about the product rather than part of it."""
SAMPLE_FOLDERS = TEST_FOLDERS | {"test", "testdata", "fixtures"}
"""Folders whose files may be wrong on purpose."""

_VENDOR_FOLDER = re.compile(r"(?:^|[/_])(?:extern|(?:3rd|third)[-_]?party|vendor(?:ed|s)?)/")


def is_vendored(path: str) -> bool:
    return bool(_VENDOR_FOLDER.search(path))


def is_in_support_folder(path: str) -> bool:
    return not SUPPORT_FOLDERS.isdisjoint(path.split("/")[:-1])
