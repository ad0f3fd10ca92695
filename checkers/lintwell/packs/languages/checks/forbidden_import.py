from lintwell.packs.python.checks.forbidden_import import check

__all__ = ["check"]
