"""A project's files, settings and cached facts, from the working tree or from git."""
