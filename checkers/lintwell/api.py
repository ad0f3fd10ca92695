"""What another package's rule is written against. All else in lintwell is private."""

from lintwell.core.model.finding import Hit
from lintwell.packs.python.public_module import Module, Options

__all__ = ["Hit", "Module", "Options"]
