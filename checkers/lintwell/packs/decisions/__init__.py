"""Business rules that are written in Python code, shown as Given/When/Then cards."""

from lintwell.core.pack import Command, FileKind, Pack

_COMMAND_HELP = "list the business rules in the code, as Given/When/Then cards"
PACK = Pack(
    kinds={"decisions": FileKind("reader:read_decisions")},
    plan_questions="cards:plan_questions",
    commands={"decisions": Command("command", _COMMAND_HELP)},
)
