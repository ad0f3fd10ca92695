"""The `lintwell` command: translates arguments in and results out, and decides nothing."""
