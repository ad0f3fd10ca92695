"""Finds add-ons: other packages that add rules through the `lintwell.rules` entry points."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from lintwell.core.catalogue import Catalogue, read_pages
from lintwell.core.import_path import library_path

_ENTRY_POINT_GROUP = "lintwell.rules"


def installed_catalogue(built_in_pages: Mapping[str, Any] | None = None) -> Catalogue:
    pages = built_in_pages or read_pages()
    if folders := list(addon_folders()):
        from lintwell.core.project.addon_pages import with_addons

        pages = with_addons(pages, folders, _ENTRY_POINT_GROUP)
    return Catalogue(pages)


def addon_folders() -> Iterator[str]:
    """Yield the metadata folder of each installed add-on.

    This avoids `importlib.metadata`, which takes as long to import as a file takes to check.
    The checked project is skipped, as it must not bring code of its own.
    """
    for folder in dict.fromkeys(library_path()):
        with suppress(OSError):
            names = sorted(name for name in os.listdir(folder) if name.endswith("-info"))
            yield from filter(_declares_rules, (os.path.join(folder, name) for name in names))


def _declares_rules(folder: str) -> bool:
    with suppress(OSError), open(os.path.join(folder, "entry_points.txt"), "rb") as file:
        return f"[{_ENTRY_POINT_GROUP}]".encode() in file.read()
    return False
