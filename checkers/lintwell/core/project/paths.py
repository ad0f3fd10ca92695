"""Which of a tree's files are the project's own."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from lintwell.core.project.readers import MANIFEST_NAMES

NEVER_SOURCE = frozenset(
    {".git", ".hg", ".svn", ".eggs", ".nox", ".tox", ".venv", ".pixi", ".ipynb_checkpoints"}
    | {".lintwell_cache", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
    | {"__pycache__", "__pypackages__", "node_modules", "site-packages"}
)
_OUTPUT_NAMES = frozenset({"build", "_build", "dist", "venv"})
_MARKS = ("/pyvenv.cfg", "/conda-meta/history")


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """The nearest first, and the root last."""
    while path:
        yield (path := folder_of(path))


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder and name else folder or name


def is_within(path: str, place: str) -> bool:
    return not place or path == place or path.startswith(f"{place}/")


def resolve(folder: str, path: str) -> str | None:
    """None if it leaves the tree."""
    normal = posixpath.normpath(posixpath.join(folder, path))
    return None if normal.partition("/")[0] in ("..", "") else "" if normal == "." else normal


def is_template(path: str) -> bool:
    """As in a cookiecutter's `{{ name }}/setup.py`, which is not Python until it is filled in."""
    return "{{" in path


def is_requirements(path: str) -> bool:
    pattern = r"(?:requirements|constraints)[\w.-]*$|(?:^|/)requirements/"
    return path.endswith((".txt", ".in")) and bool(re.search(pattern, path))


def is_recipe(path: str) -> bool:
    """Of conda or of an image, which can install what no list of requirements has."""
    conda = r"(?:^|/)(?:env(?:ironment)?(?:[-_.][\w-]+)?|meta|recipe)\.ya?ml$"
    return "ockerfile" in path or (path.endswith("ml") and bool(re.search(conda, path)))


def own_files(paths: Sequence[str], suffixes: tuple[str, ...] = ("",)) -> list[str]:
    """Those with one of these suffixes or none, outside environments and build output."""
    present = set(paths)
    paths = [p for p in paths if p.endswith(suffixes) or "." not in p.rpartition("/")[2]]
    environments = {p.removesuffix(m) for p in present if p.endswith(_MARKS) for m in _MARKS}
    verdicts = {"": False}

    def is_skipped(folder: str) -> bool:
        if folder not in verdicts:
            verdicts[folder] = (
                is_skipped(folder_of(folder))
                or folder in environments
                or _is_foreign(folder, present)
            )
        return verdicts[folder]

    return [path for path in paths if not is_skipped(folder_of(path))]


def _is_foreign(folder: str, present: set[str]) -> bool:
    parent, name = folder_of(folder), name_of(folder)
    if name in NEVER_SOURCE or name.endswith(".egg-info"):
        return True
    if name not in _OUTPUT_NAMES or f"{folder}/__init__.py" in present:
        return False
    builders = (*MANIFEST_NAMES, "conf.py", "package.json")
    is_built_here = not parent or any(f"{parent}/{builder}" in present for builder in builders)
    return is_built_here and (not parent or f"{parent}/__init__.py" not in present)
