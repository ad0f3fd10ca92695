"""Finds a file's dotted strings that should lead to something in the project, and do not."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from lintwell.core.model.facts import Manifest
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS
from lintwell.packs.python import standard
from lintwell.packs.python.facts import DottedString
from lintwell.packs.python.lookup.discovery import is_configuration
from lintwell.packs.python.lookup.earlier import removed_names, worked_before
from lintwell.packs.python.lookup.faults import Fault, Faults
from lintwell.packs.python.lookup.finder import Finder, Gap, Request
from lintwell.packs.python.modules import Module, Modules

_LOADED = ("import", "load", "patch", "member")
# `config.json` is a file, even if config.py imports json.
_FILE_SUFFIXES = (".csv", ".html", ".json", ".log", ".pickle", ".toml", ".xml", ".yaml")
_SEPARATOR = re.compile(r"[.:]")
_MIN_WORKING_ROWS = 2


class StaleStrings:
    def __init__(self, file: File, project: Project) -> None:
        self._file = file
        self._project = project
        self._layout = project.view(Modules).layout

    def __iter__(self) -> Iterator[tuple[DottedString, Fault]]:
        faults, told = self._project.view(Faults), set()
        removed = self._project.view(removed_names)
        for string in self._strings:
            must_resolve = self._must_resolve(string)
            if not must_resolve and removed.isdisjoint(["*", *_SEPARATOR.split(string.text)]):
                continue
            request = self._request(string)
            gap = faults.sure_gap(request)
            if not gap or (string.line, gap) in told or _is_no_fault(string, request, gap):
                continue
            if must_resolve or self._is_broken_by_change(string, request):
                told.add((string.line, gap))
                yield string, faults.describe(gap, request, request.attributes[:1])

    @cached_property
    def _strings(self) -> Sequence[DottedString]:
        if not isinstance(self._file, Module):
            is_wanted = self._project.view(removed_names) or self._entry_points
            return _strings_in(self._file.path, self._project) if is_wanted else ()
        strings = [string for string in self._file.facts(DottedString) if string.use != "exempt"]
        if self._entry_points:  # In setup.py, each is only a part of a string.
            words = _words_in(self._file.path, self._project)
            strings += [word for word in words if word.text in self._entry_points]
        return strings

    @cached_property
    def _entry_points(self) -> set[str]:
        is_sample = not SAMPLE_FOLDERS.isdisjoint(self._file.path.split("/"))
        manifests = () if is_sample else self._file.facts(Manifest)
        return {name for m in manifests for names in m.entry_points.values() for name in names}

    def _request(self, string: DottedString) -> Request:
        module, colon, rest = string.text.partition(":")
        if not colon and string.use != "import":
            dots = module[: len(module) - len(module.lstrip("."))]
            first, _, rest = module.lstrip(".").partition(".")
            module = dots + first
        return Request(
            self._layout.location(self._file.path),
            module,
            rest.split(".") if rest else (),
            from_test=self._file.role == "test",
            into_classes=True,
        )

    def _must_resolve(self, string: DottedString) -> bool:
        if string.use in _LOADED:
            return True
        if string.text in self._entry_points:
            return string.use != "key"
        # A test may well have a wrong name on purpose.
        if not isinstance(self._file, Module) or self._file.role != "source":
            return False
        return string.use == "table" and string.table_line in self._tables_of_import_paths

    @cached_property
    def _tables_of_import_paths(self) -> set[int]:
        """The first lines of the dictionaries in which most such strings lead to a definition."""
        outcomes: dict[int, list[bool]] = {}
        for string in self._strings:
            request = self._request(string)
            if string.use == "table" and self._is_long_path(request):
                works = self._project.view(Finder).gap(request) is None
                outcomes.setdefault(string.table_line, []).append(works)
        return {
            line
            for line, works in outcomes.items()
            if sum(works) >= _MIN_WORKING_ROWS and 2 * sum(works) > len(works)
        }

    def _is_long_path(self, request: Request) -> bool:
        """Whether it starts in the project, and has more parts than a label like `app.Model`."""
        top, *rest = request.module.split(".")
        is_long = len(rest) + len(request.attributes) > 1
        return is_long and self._layout.locate(request.importer, top) is not None

    def _is_broken_by_change(self, string: DottedString, request: Request) -> bool:
        if string.text.endswith(_FILE_SUFFIXES) or not worked_before(request, self._project):
            return False
        # A string that the change itself wrote, such as an alias for the old name, is meant.
        base = self._project.base_projects[0]
        if all(old.text != string.text for old in _strings_in(self._file.path, base)):
            return False
        layout = base.view(Modules).layout
        if string.use == "key" and layout.locate(request.importer, string.text):
            return False  # A logger's name.
        # Django has `app.Model`, `app.permission` and `app:view`.
        is_label = len(request.attributes) == 1 and "." not in request.module
        return not (is_label and _is_django_app(request, base))


def _is_no_fault(string: DottedString, request: Request, gap: Gap) -> bool:
    is_last = gap.attribute_index == len(request.attributes) - 1
    if string.use == "member" and not is_last:
        return True  # The rest of the name is checked where it is written.
    is_patched = string.use in ("patch", "member") and is_last and not gap.class_name
    return is_patched and gap.name in standard.builtins()


def _is_django_app(request: Request, project: Project) -> bool:
    layout = project.view(Modules).layout
    parts = (f"{request.module}.{name}" for name in ("apps", "migrations"))
    return any(layout.locate(request.importer, name) for name in parts)


def _strings_in(path: str, project: Project) -> Sequence[DottedString]:
    if isinstance(module := project.code.get(path), Module):
        return module.facts(DottedString)
    return _words_in(path, project) if is_configuration(path) else ()


def _words_in(path: str, project: Project) -> Sequence[DottedString]:
    file = project.read_as(path, "configuration")
    return file.facts(DottedString) if file else ()
