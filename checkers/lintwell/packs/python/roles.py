"""The role of a module: the project's source, a test, generated code or a stub."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from lintwell.core.model.facts import Summary
from lintwell.core.project.roles import TEST_FOLDERS, Role
from lintwell.packs.python.facts import Import

TOOL_SCRIPTS = frozenset({"setup", "manage", "noxfile", "fabfile", "hatch_build", "versioneer"})
_TEST_FILE_NAME = re.compile(r"test_.*\.py|.*_test\.py|conftest\.py")
_TEST_IMPORT = re.compile(r"(unittest|pytest|nose|hypothesis)\b|.+\.test(s|ing)?\b")


class Roles:
    def __init__(self, paths: Collection[str]) -> None:
        self._is_test_by_folder: dict[str, bool] = {}
        self._test_folders = {
            folder for path in paths if "test" in path for folder in _test_folders(path, paths)
        }

    def role_of(self, path: str, summary: Summary, imports: Callable[[], Sequence[Import]]) -> Role:
        name = path.rpartition("/")[2]
        if name.endswith(".pyi"):
            return "stub"
        if _is_generated(name, summary):
            return "generated"
        if _TEST_FILE_NAME.fullmatch(name) or self.is_in_test_folder(path):
            return "test"
        # Django's apps keep their tests in tests.py; Jinja keeps its `is` operators there.
        if name == "tests.py" and any(_TEST_IMPORT.match(i.module) for i in imports()):
            return "test"
        return "source"

    def is_in_test_folder(self, path: str) -> bool:
        folder = path.rpartition("/")[0]
        if folder not in self._is_test_by_folder:
            parts = tuple(folder.split("/"))
            matches = (parts[: len(test)] == test for test in self._test_folders)
            self._is_test_by_folder[folder] = not TEST_FOLDERS.isdisjoint(parts) or any(matches)
        return self._is_test_by_folder[folder]


def _is_generated(name: str, summary: Summary) -> bool:
    return (
        name.endswith(("_pb2.py", "_pb2_grpc.py"))
        or summary.has_generated_header
        or summary.is_alembic_revision
        or (summary.defines_migration and name[0].isdigit())
    )


def _test_folders(path: str, paths: Collection[str]) -> Iterator[tuple[str, ...]]:
    """Yield the folders above a file that its path shows to be test folders."""
    *folders, name = path.split("/")
    for depth, folder in enumerate(folders):
        if "test" in folder:
            is_outside = "/".join([*folders[:depth], "__init__.py"]) not in paths or not depth
            if _is_test_folder(folder, is_outside=is_outside, holds_tests="_test_" in f"_{name}"):
                yield tuple(folders[: depth + 1])


def _is_test_folder(name: str, *, is_outside: bool, holds_tests: bool) -> bool:
    # Inside a package, `test` is a shipped helper, like django.test, unless it holds tests.
    if name == "test" or name.startswith(("tests_", "tests-")):
        return is_outside or holds_tests
    if name == "testing" or name.startswith(("test_", "test-")):
        return is_outside and holds_tests
    return name.endswith(("_tests", "-tests")) and holds_tests
