"""Finds the source files and build files of the languages that the settings switch on."""

import re
from posixpath import splitext

from lintwell.core.project import config_values
from lintwell.core.project.paths import folder_of, is_template, name_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.languages import LANGUAGE_BY_SUFFIX, PACK, TITLES

_SCRIPTS = {"javascript", "typescript"}
_BUILD_FILES = {
    "package.json": ("package_json", _SCRIPTS),
    "pnpm-workspace.yaml": ("pnpm_workspace", _SCRIPTS),
    "go.mod": ("go_mod", {"go"}),
    "pom.xml": ("pom", {"java"}),
    "build.gradle": ("gradle", {"java"}),
    "build.gradle.kts": ("gradle", {"java"}),
}
_NOT_OWN_CODE = re.compile(
    r"(?:^|/)(?:testdata|_*fixtures_*|bower_components|__generated__|\.yarn|\.mvn|src/\w+/resources)/"
    r"|(?:^|/)(?:target|build)/generated[\w-]*/"
    r"|[.-](?:min|bundle)\.[cm]?js$"
    r"|(?:^|/)[._][^/]*(?:/.*)?\.go$"  # The go command ignores these.
)


def read_setting(value: object) -> list[str]:
    return [config_values.one_of(name, "language", TITLES) for name in config_values.strings(value)]


def find_files(project: Project) -> dict[str, str]:
    kinds = {}
    for path in project.paths:
        suffix = splitext(path)[1]
        if language := LANGUAGE_BY_SUFFIX.get(suffix):
            kind, languages = "tsx" if suffix == ".tsx" else language, {language}
        elif name_of(path) in _BUILD_FILES:
            kind, languages = _BUILD_FILES[name_of(path)]
        elif suffix == ".json" and name_of(path).startswith(("tsconfig.", "jsconfig.")):
            kind, languages = "tsconfig", _SCRIPTS
        else:
            continue
        if not languages.isdisjoint(_languages_for(path, project)) and _is_own_code(path):
            kinds[path] = kind
    return kinds


def unread_files(project: Project) -> dict[str, str]:
    reasons = {}
    for path in project.paths:
        language = LANGUAGE_BY_SUFFIX.get(splitext(path)[1])
        if not language or path in project.other_code:
            continue
        is_on = language in _languages_for(path, project)
        if not _is_own_code(path) or (is_on and PACK.is_installed):
            reasons[path] = "vendored, generated or sample code"
        elif not is_on:
            extra = "" if PACK.is_installed else ", and install the `languages` extra"
            reasons[path] = f'add "{language}" to the setting `languages`{extra}'
    return reasons


def _languages_for(path: str, project: Project) -> list[str]:
    return list(project.configuration.settings_for(folder_of(path)).pack_tables["languages"])


def _is_own_code(path: str) -> bool:
    return not (is_vendored(path) or is_template(path) or _NOT_OWN_CODE.search(path))
