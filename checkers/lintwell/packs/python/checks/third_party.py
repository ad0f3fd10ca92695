"""The check that runs a third-party rule."""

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
    """Yield the rule's hits. Any failure is raised as an AddonError, and so becomes a finding."""
    if not module.is_read:
        return
    public = _public_module(module.read(), module.path, module.name)
    limit = context.options.get("limit")
    for hit in _run_rule(context.rule.entry_point or "", public, dict(context.options)):
        if limit is None or hit.value is None:
            yield hit._replace(value=None)
        elif hit.value > limit:
            yield hit


def _run_rule(
    entry_point: str, module: public_module.Module, options: public_module.Options
) -> list[Hit]:
    module_name, _, name = entry_point.partition(":")
    try:
        with redirect_stdout(sys.stderr):  # A `print` would spoil the results.
            result = getattr(importlib.import_module(module_name), name)(module, options) or ()
            hits = [result] if isinstance(result, Hit) else list(result)
    except (Exception, SystemExit) as error:
        where = ""
        for frame, line in walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__") == module_name:
                where = f", line {line}"
        raise AddonError(f"{entry_point}{where}, raised {error!r}") from error
    if invalid := [hit for hit in hits if not isinstance(hit, Hit)]:
        raise AddonError(f"{entry_point} gave {invalid[0]!r:.80}, not a result of `module.hit`")
    return hits


@lru_cache(1)
def _public_module(content: bytes, path: str, name: str) -> public_module.Module:
    """Parse a file once for all of its rules, which run one after another."""
    return public_module.Module(content, path, name)
