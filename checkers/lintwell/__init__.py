"""Code-health rules for flake8, pylint and pre-commit."""

__version__ = "0.2.0"
