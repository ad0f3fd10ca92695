"""The `lintwell` command. It only parses arguments and prints results."""
