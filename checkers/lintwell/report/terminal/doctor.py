"""Prints the results of `lintwell doctor`, each with its remedy."""

from collections.abc import Iterator, Sequence
from typing import TextIO

from rich.text import Text

from lintwell.core.model.wording import printable
from lintwell.report.doctor.diagnosis import Diagnosis, overall
from lintwell.report.terminal.screen import WIDTH, Screen, wrap

_COLOURS = {"ready": "green", "ready with gaps": "yellow", "not ready": "red"}
_STATUS_WIDTH = 17


def print_diagnoses(name: str, diagnoses: Sequence[Diagnosis], stream: TextIO) -> None:
    status = overall(diagnoses)
    heading = Text.assemble((printable(name), "bold"), ": ", (status, f"bold {_COLOURS[status]}"))
    Screen(stream).show([heading], (line for item in diagnoses for line in _lines(item)))


def _lines(diagnosis: Diagnosis) -> Iterator[Text]:
    first, *rest = wrap(f"{diagnosis.name}: {diagnosis.detail}", WIDTH - _STATUS_WIDTH, indent=0)
    line = Text.assemble((diagnosis.status.ljust(_STATUS_WIDTH), _COLOURS[diagnosis.status]), first)
    line.stylize("bold", _STATUS_WIDTH, _STATUS_WIDTH + len(diagnosis.name))
    yield line
    yield from (Text(" " * _STATUS_WIDTH + text) for text in rest)
    for text in wrap(diagnosis.remedy or "", WIDTH - _STATUS_WIDTH, indent=0):
        yield Text(" " * _STATUS_WIDTH + text, "cyan")
