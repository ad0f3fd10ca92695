"""Prints the results of `lintwell doctor`, each with its remedy."""

from collections.abc import Iterator, Sequence
from typing import TextIO

from rich.text import Text

from lintwell.core.model.wording import printable
from lintwell.report.doctor.diagnosis import Diagnosis, overall
from lintwell.report.terminal.screen import WIDTH, Screen, wrap

_COLOURS = {"ready": "green", "ready with gaps": "yellow", "not ready": "red"}
_MARGIN = 17


def print_diagnoses(name: str, diagnoses: Sequence[Diagnosis], stream: TextIO) -> None:
    status = overall(diagnoses)
    heading = Text.assemble((printable(name), "bold"), ": ", (status, f"bold {_COLOURS[status]}"))
    Screen(stream).show([heading], (line for item in diagnoses for line in _lines(item)))


def _lines(diagnosis: Diagnosis) -> Iterator[Text]:
    first, *rest = wrap(f"{diagnosis.name}: {diagnosis.detail}", WIDTH - _MARGIN, indent=0)
    line = Text.assemble((diagnosis.status.ljust(_MARGIN), _COLOURS[diagnosis.status]), first)
    line.stylize("bold", _MARGIN, _MARGIN + len(diagnosis.name))
    yield line
    yield from (Text(" " * _MARGIN + text) for text in rest)
    for text in wrap(diagnosis.remedy or "", WIDTH - _MARGIN, indent=0):
        yield Text(" " * _MARGIN + text, "cyan")
