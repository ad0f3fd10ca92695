"""`lintwell baseline`, which records the current findings so that only new ones are reported."""

from argparse import Namespace

from lintwell.core.command.opening import open_project, print_note
from lintwell.core.engine import recording
from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import FILE_NAME, Baseline, read_baseline
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import count, join_words, printable
from lintwell.core.project.writing import write_atomically


def run(arguments: Namespace) -> int:
    with open_project(arguments) as (analysis, *_):
        project = analysis.project
        old = read_baseline(project.source)  # This raises, so a damaged file is not overwritten.
        new = _updated_baseline(old, analysis, arguments)
        write_atomically(project.root / FILE_NAME, new.text())
    if unreadable := [entry.path for entry in new.entries if entry.rule == "unreadable-file"]:
        paths = printable(join_words(unreadable))
        print_note(f"what is in {paths} is not recorded, as it cannot be read")
    if absent := recording.uninstalled_rules(new, analysis) & {entry.rule for entry in new.entries}:
        rule_names = printable(join_words(sorted(absent)))
        print_note(f"kept the entries of {rule_names}, which cannot run here")
    for unchecked in unchecked_files(project, [""], project.packs):
        print_note(f"not checked: {unchecked}")
    if "deprecated-method" in analysis.enabled_rules - new.rules:
        print_note("pylint will skip deprecated-method until you adopt it with --add")
    old_count_note = f" (it had {len(old.entries):,})" if old else ""
    print(f"{FILE_NAME} has {count(len(new.entries), 'finding')}{old_count_note}.")
    return 0


def _updated_baseline(old: Baseline | None, analysis: Analysis, arguments: Namespace) -> Baseline:
    if not (arguments.prune or arguments.add):
        if old and (arguments.select or arguments.ignore):
            raise LintwellError("that would drop the other rules from the baseline; use --add")
        return recording.record(analysis, old)
    if old is None:
        raise LintwellError(f"there is no {FILE_NAME} yet; make one with `lintwell baseline`")
    new = recording.prune(old, analysis) if arguments.prune else old
    if arguments.add:
        new = recording.add_rules(new, arguments.add, analysis)
    return new
