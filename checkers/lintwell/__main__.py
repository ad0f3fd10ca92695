import os
import sys

if __name__ == "__main__":
    # `python -m` puts the checked project first on the path, ahead of lintwell's own libraries.
    if sys.path[0] == os.getcwd():
        del sys.path[0]

    from lintwell.cli.main import command

    sys.exit(command())
