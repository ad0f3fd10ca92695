"""A project's root, configuration, files and cached facts."""
