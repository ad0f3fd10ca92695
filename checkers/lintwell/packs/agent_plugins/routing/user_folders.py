"""Where routing keeps what belongs to one user and to no repository. It imports little."""

import os


def user_folder(variable: str, default: str) -> str:
    """Return lintwell's folder in one of the XDG base directories."""
    return os.path.join(os.environ.get(variable) or os.path.expanduser(default), "lintwell")
