"""`lintwell baseline`."""

from argparse import Namespace

from lintwell.cli.opening import open_project
from lintwell.engine import recording
from lintwell.engine.baseline import FILE_NAME, read_baseline
from lintwell.model.errors import LintwellError
from lintwell.model.wording import count
from lintwell.project.writing import write_atomically


def run(arguments: Namespace) -> int:
    with open_project(arguments) as (analysis, _, _):
        project = analysis.project
        old = read_baseline(project.source)  # One that cannot be read is not overwritten.
        if not (arguments.prune or arguments.add):
            new = recording.record(analysis)
        elif old is None:
            raise LintwellError(f"there is no {FILE_NAME} yet; make one with `lintwell baseline`")
        else:
            new = recording.prune(old, analysis) if arguments.prune else old
            new = recording.add(new, arguments.add, analysis) if arguments.add else new
        write_atomically(project.root / FILE_NAME, new.text())
    was = f" (it had {len(old.entries):,})" if old else ""
    print(f"{FILE_NAME} has {count(len(new.entries), 'finding')}{was}.")
    return 0
