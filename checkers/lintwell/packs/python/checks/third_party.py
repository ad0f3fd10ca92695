"""Another package's check, run as one of lintwell's own."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import lru_cache
from traceback import walk_tb

from lintwell.core.engine.context import Context
from lintwell.core.model.errors import AddonError
from lintwell.core.model.finding import Hit
from lintwell.packs.python import public_module
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    """Whatever goes wrong in it is raised, and so becomes a finding."""
    if not module.is_read:
        return
    opened = _opened(context.project.source.read(module.path), module.path, module.name)
    limit = context.options.get("limit")
    for hit in _hits(context.rule.entry_point or "", opened, dict(context.options)):
        if limit is None or hit.value is None:
            yield hit._replace(value=None)
        elif hit.value > limit:
            yield hit


def _hits(target: str, module: public_module.Module, options: public_module.Options) -> list[Hit]:
    home, _, name = target.partition(":")
    try:
        with redirect_stdout(sys.stderr):  # A `print` would spoil the results.
            found = getattr(importlib.import_module(home), name)(module, options) or ()
            hits = [found] if isinstance(found, Hit) else list(found)
    except (Exception, SystemExit) as error:
        frames = walk_tb(error.__traceback__)
        lines = [f", line {n}" for frame, n in frames if frame.f_globals.get("__name__") == home]
        raise AddonError(f"{target}{''.join(lines[-1:])}, raised {error!r}") from error
    if strays := [hit for hit in hits if not isinstance(hit, Hit)]:
        raise AddonError(f"{target} gave {strays[0]!r:.80}, not a result of `module.hit`")
    return hits


@lru_cache(1)
def _opened(content: bytes, path: str, name: str) -> public_module.Module:
    """The rules of one file run together, and share a tree."""
    return public_module.Module(content, path, name)
