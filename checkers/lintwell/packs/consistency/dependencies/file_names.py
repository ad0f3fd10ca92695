"""Recognises the files that list or install requirements, by their names."""

import re


def is_requirements(path: str) -> bool:
    pattern = r"(?:requirements|constraints)[\w.-]*$|(?:^|/)requirements/"
    return path.endswith((".txt", ".in")) and bool(re.search(pattern, path))


def is_conda_or_docker(path: str) -> bool:
    """Whether this file can install libraries that no requirements file lists."""
    conda_file = r"(?:^|/)(?:env(?:ironment)?(?:[-_.][\w-]+)?|meta|recipe)\.ya?ml$"
    return "ockerfile" in path or (path.endswith("ml") and bool(re.search(conda_file, path)))
