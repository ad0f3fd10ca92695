"""The public API for rules in other packages. Everything else in lintwell is private."""

from lintwell.core.model.finding import Hit
from lintwell.packs.python.public_module import Module, Options

__all__ = ["Hit", "Module", "Options"]
