import sys

from lintwell.cli.main import command

if __name__ == "__main__":
    sys.exit(command())
