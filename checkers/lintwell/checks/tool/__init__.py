"""Rules about lintwell's own ability to judge a project."""
