"""Recognises the files that list or lock requirements, and the folders of samples, by name."""

import re

LOCK_FILE = re.compile(r"(?:^|/)(?:(?:uv|poetry|pdm|Pipfile)\.lock|pylock(?:\.\w+)?\.toml)$")
OTHER_LIST = re.compile(r"(?:^|/)(?:Pipfile|pixi\.toml|tox\.ini|environment(?:[-_.]\w+)?\.ya?ml)$")
DEV_LIST = re.compile(r"(?:requirements[-_.])?(?:dev|test|tests|testing)(?:[-_]requirements)?\.\w+")
_EXAMPLES = re.compile(
    r"(?:^|/)(?:(?:benchmark|demo|example|fixture|sample|template)s?|playground|sandbox|\.\w+)/"
)
_TESTS = re.compile(
    r"(?:^|/)test(?:s|app|suite|ing|s?[_-]\w+)?/|[_-]test/|(?<!con)(?<!pro)tests/"
    r"|(?:ci|test)_?settings\.py"
)


def is_requirements(path: str) -> bool:
    pattern = r"(?:requirements|constraints)[\w.-]*$|(?:^|/)requirements/"
    return path.endswith((".txt", ".in")) and bool(re.search(pattern, path))


def is_example(path: str) -> bool:
    return bool(_EXAMPLES.search(path))


def is_sample(path: str) -> bool:
    return is_example(path) or bool(_TESTS.search(path))
