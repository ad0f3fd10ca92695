"""Stamps record the files, settings and rules that a report or plan was made from."""

import json
from collections.abc import Iterator

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.wording import join_words
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.settings import Settings
from lintwell.report.saved_report import Stamp


def stamp_of(analysis: Analysis, scope: str) -> Stamp:
    project = analysis.project
    files = [
        (path, file.key.rpartition(":")[2])
        for path, file in project.files.items()
        if not path.startswith(".git/")
    ]
    defaults = Settings.defaults(project.catalogue)
    by_folder = {f.folder_settings.folder: f.folder_settings for f in project.files.values()}
    root = _relevant_settings(project.settings, defaults, project.settings)
    overrides = {}
    for folder, settings in by_folder.items():
        if (relevant := _relevant_settings(settings, defaults, project.settings)) != root:
            overrides[folder] = relevant
    return Stamp(
        place=scope,
        content=short_hash(json.dumps(files)),
        settings=short_hash(json.dumps([root, overrides], sort_keys=True)),
        rules=sorted(analysis.applicable_rules.difference(analysis.missing_from_baseline)),
        model=project.catalogue.table("scores/python")["version"],
        selected=analysis.selection.select is not None or bool(analysis.selection.ignore),
    )


def differences(old: Stamp, new: Stamp) -> Iterator[str]:
    """Yield a phrase for each change, apart from the code, that can move the result."""
    if old.model != new.model:
        yield f"the score model differs: it was version {old.model} and is {new.model}"
    if old.place != new.place:
        was, now = (stamp.place or "the whole project" for stamp in (old, new))
        yield f"it covered {was}, and this covers {now}"
    if old.settings != new.settings:
        yield "the configuration differs in its limits, weights, exclusions or target Python"
    if added := sorted(set(new.rules) - set(old.rules)):
        yield f"the configuration differs: {_names_and_verb(added)} now on"
    if gone := sorted(set(old.rules) - set(new.rules)):
        yield f"the configuration differs: {_names_and_verb(gone)} now off, or not installed"


def _names_and_verb(names: list[str]) -> str:
    return f"{names[0]} is" if len(names) == 1 else f"{join_words(names)} are"


def _relevant_settings(settings: Settings, defaults: Settings, root: Settings) -> object:
    """Return the settings that affect results. Omit default options, as releases add more."""
    options = {}
    for rule, values in settings.options.items():
        for name, value in values.items():
            if value != defaults.options[rule][name]:
                options[f"{rule}.{name}"] = value
    return [
        options,
        sorted(settings.enabled ^ root.enabled),
        settings.weights,
        [settings.target, settings.newest],
        settings.source_roots,
        [(folder, paths.lines) for folder, paths in settings.excludes],
        [
            *((f, paths.lines, sorted(rules)) for f, paths, rules in settings.per_file_ignores),
            *((glob.text, sorted(rules)) for glob, rules in settings.off_by_glob),
        ],
        *settings.stages,
    ]
