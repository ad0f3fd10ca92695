"""Finds the pages, components and style sheets to check, skipping tests and vendored files."""

import re

from lintwell.core.project.paths import is_template
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS, is_vendored
from lintwell.packs.ui import KINDS_BY_SUFFIX

_GENERATED_FOLDERS = {"bower_components", "htmlcov", "coverage", "_site"}
_TEST_FOLDERS = {"e2e", "cypress", "__mocks__"}
_SKIPPED_FOLDERS = SAMPLE_FOLDERS | _GENERATED_FOLDERS | _TEST_FOLDERS
_SKIPPED_FILE_NAME = re.compile(
    r"[.-](?:min|test|spec|stories|cy)\.\w+$"
    r"|\.(?!html?\.)\w+\.(?:j2|jinja2?)$"  # A template for something else, like nginx.conf.j2.
)


def find_files(project: Project) -> dict[str, str]:
    kind_by_path = {}
    for path in project.configuration.paths_ending(tuple(KINDS_BY_SUFFIX)):
        kind = KINDS_BY_SUFFIX.get(path[path.rfind(".") :])
        if kind and _is_part_of_the_product(path):
            kind_by_path[path] = kind
    return kind_by_path


def _is_part_of_the_product(path: str) -> bool:
    if is_vendored(path) or is_template(path) or _SKIPPED_FILE_NAME.search(path):
        return False
    return _SKIPPED_FOLDERS.isdisjoint(path.split("/"))
