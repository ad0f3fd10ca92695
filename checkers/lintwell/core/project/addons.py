"""Other packages' rules, found through the entry points of `lintwell.rules`."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from lintwell.core.catalogue import Catalogue, read_pages

GROUP = "lintwell.rules"


def installed_catalogue(own: Mapping[str, Any] | None = None) -> Catalogue:
    """lintwell's own pages, and those of the packages that add rules."""
    pages = own or read_pages()
    if folders := list(addon_folders()):
        from lintwell.core.project.addon_pages import with_addons

        pages = with_addons(pages, folders, GROUP)
    return Catalogue(pages)


def addon_folders() -> Iterator[str]:
    """The metadata of each such package.

    To import `importlib.metadata` takes as long as to check a file, so it waits until there is one.
    The working directory is passed over, as the checked project must not bring code of its own.
    """
    for entry in dict.fromkeys(path for path in sys.path if path not in ("", os.getcwd())):
        with suppress(OSError):
            names = sorted(name for name in os.listdir(entry) if name.endswith("-info"))
            yield from filter(_declares_rules, (os.path.join(entry, name) for name in names))


def _declares_rules(folder: str) -> bool:
    with suppress(OSError), open(os.path.join(folder, "entry_points.txt"), "rb") as file:
        return f"[{GROUP}]".encode() in file.read()
    return False
