"""`lintwell doctor`, which says whether lintwell is set up, and which saved files are outdated."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from lintwell.core.command.opening import locate, open_project
from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import FILE_NAME
from lintwell.core.model.errors import COULD_NOT_RUN, ConfigError, LintwellError
from lintwell.packs.python.modules import Modules
from lintwell.report.doctor.diagnosis import Diagnosis, overall
from lintwell.report.doctor.hosts import examine_flake8, examine_pylint
from lintwell.report.doctor.project import examine_git, examine_project
from lintwell.report.doctor.saved import examine_baseline, examine_document, saved_documents
from lintwell.report.render.json_documents import doctor_json


def run(arguments: Namespace) -> int:
    for name in arguments.paths:
        if not os.path.exists(name):
            raise LintwellError(f"{name}: no such file or folder")
    folders = [name for name in arguments.paths if os.path.isdir(name)]
    documents = [name for name in arguments.paths if name not in folders]
    root, _ = locate(arguments, folders)
    try:
        with open_project(arguments, folders) as (analysis, *_):
            # Some settings are only validated against the project when their rule runs.
            analysis.check(analysis.project.view(Modules).sources[:1])
            diagnoses = [*examine_project(analysis), *_examine_saved_files(analysis, documents)]
        status = 0
    except ConfigError as error:
        remedy = "Fix it; nothing can be checked until then."
        diagnoses = [Diagnosis("configuration", "not ready", str(error), remedy, essential=True)]
        status = COULD_NOT_RUN
    diagnoses += [examine_git(root), examine_flake8(root), examine_pylint(root)]
    if arguments.format == "json":
        sys.stdout.write(doctor_json(overall(diagnoses), diagnoses))
    else:
        from lintwell.report.terminal.doctor import print_diagnoses

        print_diagnoses(root.name, diagnoses, sys.stdout)
    return status or int(overall(diagnoses) == "not ready")


def _examine_saved_files(analysis: Analysis, names: Sequence[str]) -> Iterator[Diagnosis]:
    if analysis.baseline:
        yield examine_baseline(analysis.baseline, analysis)
    if names:
        documents = {name: Path(name) for name in names if Path(name).name != FILE_NAME}
    else:
        root = analysis.project.root
        documents = {p.relative_to(root).as_posix(): p for p in saved_documents(analysis.project)}
    for name, path in documents.items():
        yield examine_document(path, name, analysis)
