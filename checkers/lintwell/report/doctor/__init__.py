"""Whether lintwell can check a repository, and whether its saved files are up to date."""
