"""Another package's check, run as one of lintwell's own."""

import importlib
import math
from collections.abc import Iterator
from functools import lru_cache

from lintwell import api
from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def run_addon(target: str, module: Module, context: Context) -> Iterator[Hit]:
    """Whatever goes wrong in it is raised, and so becomes a finding."""
    if not module.is_read:
        return
    home, _, name = target.partition(":")
    opened = _opened(context.views.project.source.read(module.path), module.path, module.name)
    limit = context.options.get("limit")
    try:
        hits = list(
            getattr(importlib.import_module(home), name)(opened, dict(context.options)) or ()
        )
    except SystemExit as error:
        raise RuntimeError(f"{target} tried to end the program") from error
    for hit in hits:
        if not _is_sound(hit):
            raise TypeError(f"{target} gave {hit!r:.80}; it must yield results of `module.hit`")
        if limit is None or hit.value is None:
            yield hit._replace(value=None)
        elif hit.value > limit:
            yield hit


@lru_cache(1)
def _opened(content: bytes, path: str, name: str) -> api.Module:
    """The rules of one file run together, and share a tree."""
    return api.Module(content, path, name)


def _is_sound(hit: object) -> bool:
    match hit:
        case Hit(str(), int(line), int(), str() | None, int() | float() | None as value, None):
            return line > 0 and math.isfinite(value or 0)
    return False
