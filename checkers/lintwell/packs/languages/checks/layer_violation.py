from lintwell.packs.python.checks.layer_violation import check

__all__ = ["check"]
