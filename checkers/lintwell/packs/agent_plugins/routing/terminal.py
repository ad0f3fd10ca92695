"""Asks a person questions, with questionary. It needs the `interactive` extra."""

import sys
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any, TypeVar

from lintwell.core.model.errors import LintwellError
from lintwell.core.project.installation import install_command, installation

T = TypeVar("T")


class Terminal:
    """Everything is shown on standard error, so that the result can be piped."""

    def __init__(self, flag: str) -> None:
        if not (sys.stdin.isatty() and sys.stderr.isatty()):
            raise LintwellError(f"{flag} asks questions, and so needs a terminal")
        if not find_spec("questionary") or not find_spec("tomlkit"):
            command = install_command("interactive", installation())
            raise LintwellError(f"{flag} needs the `interactive` extra: {command}")

    def say(self, text: str = "") -> None:
        print(text, file=sys.stderr)

    def select(self, question: str, options: Sequence[tuple[str, T]], default: int = 0) -> T:
        """Offer each (label, value), and return the value that was chosen."""
        from questionary import Choice

        choices = [Choice(label, number) for number, (label, _) in enumerate(options)]
        number: int = self._ask("select", question, choices=choices, default=choices[default])
        return options[number][1]

    def confirm(self, question: str, *, default: bool) -> bool:
        return self.select(question, [("Yes", True), ("No", False)], default=0 if default else 1)

    def text(self, question: str, default: str) -> str:
        return str(self._ask("text", question, default=default)).strip()

    def _ask(self, kind: str, question: str, **options: Any) -> Any:
        import questionary
        from prompt_toolkit.output import create_output

        try:
            ask = getattr(questionary, kind)
            return ask(question, output=create_output(sys.stderr), **options).unsafe_ask()
        except EOFError as error:
            raise KeyboardInterrupt from error
