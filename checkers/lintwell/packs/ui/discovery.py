"""Which files are the pages, components and style sheets of the product."""

import re

from lintwell.core.project.paths import is_template
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS, is_vendored
from lintwell.packs.ui import KINDS_BY_SUFFIX

_NOT_THE_PRODUCT = SAMPLE_FOLDERS | {
    "bower_components",
    "htmlcov",
    "coverage",
    "_site",
    "e2e",
    "cypress",
    "__mocks__",
}
_NO_PAGE = re.compile(
    r"[.-](?:min|test|spec|stories|cy)\.\w+$"
    r"|\.(?!html?\.)\w+\.(?:j2|jinja2?)$"  # As nginx.conf.j2 is none.
)


def find_files(project: Project) -> dict[str, str]:
    kinds = {}
    for path in project.configuration.paths_ending(tuple(KINDS_BY_SUFFIX)):
        kind = KINDS_BY_SUFFIX.get(path[path.rfind(".") :])
        if kind and _is_part_of_the_product(path):
            kinds[path] = kind
    return kinds


def _is_part_of_the_product(path: str) -> bool:
    if is_vendored(path) or is_template(path) or _NO_PAGE.search(path):
        return False
    return _NOT_THE_PRODUCT.isdisjoint(path.split("/"))
