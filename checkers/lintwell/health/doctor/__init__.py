"""Whether lintwell can judge a repository, and whether what was saved of it still holds."""
