"""Checks files against whatever the command line asks for: the baseline, or earlier commits."""

from collections.abc import Collection

from lintwell.core.command.opening import RunContext, print_note
from lintwell.core.engine.analysis import Result
from lintwell.core.engine.gate import (
    ChangeSinceBase,
    check_affected_files,
    check_against_baseline,
    check_against_commits,
)
from lintwell.core.model.wording import join_words
from lintwell.core.project.files import File
from lintwell.packs.python.imports.cached_graph import unreadable_imports


def check_files(
    context: RunContext, files: Collection[File], *, new_only: bool = False
) -> tuple[Result, ChangeSinceBase | None]:
    """Check the files. `new_only` is much faster, but may leave out some of the old findings."""
    analysis, bases = context.analysis, context.bases
    if skipped := analysis.missing_from_baseline:
        print_note(
            f"skipping {join_words(skipped, len(skipped))}, which the baseline does not cover; "
            f"adopt with `lintwell baseline --add {','.join(skipped)}`"
        )
    change = None
    if new_only and len(bases) == 1:
        result = check_affected_files(analysis, files, bases[0])
    elif bases:
        result, change = check_against_commits(analysis, files, bases)
    else:
        result = check_against_baseline(analysis, files)
    return result._replace(unreadable_paths=unreadable_imports(analysis.project, files)), change
