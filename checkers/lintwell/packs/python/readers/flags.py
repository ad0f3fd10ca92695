"""The long options that a module gives to argparse, click or Typer."""

import ast
import re
import sys
from collections.abc import Iterator

from lintwell.packs.python.interface import Flags
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import Place, Walk, decorator_name, dotted, parameters_of

_FLAG = re.compile(r"(?:^|[/\s])(--[A-Za-z][\w-]*)(?=$|[/=\s])")
_LIBRARIES = frozenset({"click", "rich_click", "typer"})
_OF_CLICK = frozenset({"command", "group", "option"})
_OF_COMMANDS = re.compile(r"(?:App|Application|CLI|Cli|Command|Group|Script)$")
_MAKES_A_PARSER = re.compile(r"(?i:arg.*parser)|[a-z]CLI$")
_PARSERS = re.compile(
    r"(?:import|from) (?:(?:rich_)?click|typer)\b|ArgumentParser\(|\(\S*ArgumentParser\)"
)
_PASSES_ON = re.compile(
    r"parse_known|REMAINDER|ignore_unknown_options|allow_extra_args|UNPROCESSED|entry_points"
)
_IMPLIED = {
    "version_option": "--version",
    "confirmation_option": "--yes",
    "password_option": "--password",
}


def read_flags(parsed: ParsedModule, walk: Walk, names: Names) -> Flags:
    calls = [(decorator_name(call), call) for call, _, _ in walk.find(ast.Call)]
    flags = {*_written(walk), *(_IMPLIED[name] for name, _ in calls if name in _IMPLIED)}
    if "BooleanOptionalAction" in parsed.text:
        flags |= {f"--no-{flag[2:]}" for flag in flags}
    if has_parser := bool(_PARSERS.search(parsed.text)):
        flags.update(["--help"], _of_typer(walk) if "typer" in parsed.text else ())
    is_open = any(name in ("add_argument", "option") and _is_made(call) for name, call in calls)
    abbreviates = "argparse" in parsed.text and "allow_abbrev=False" not in parsed.text
    tops = {(names.origin(*helper) or "").partition(".")[0] for helper in _helpers(walk)}
    helpers = sorted(tops - {"", *_LIBRARIES, *sys.stdlib_module_names})
    is_open = is_open or bool(_PASSES_ON.search(parsed.text))
    return Flags(sorted(flags), abbreviates, is_open, has_parser, helpers)


def _written(walk: Walk) -> Iterator[str]:
    texts = (node.value for node, _, _ in walk.find(ast.Constant) if isinstance(node.value, str))
    return (flag for text in texts if len(text) < 80 for flag in _FLAG.findall(text))


def _of_typer(walk: Walk) -> Iterator[str]:
    """It makes an option of each parameter."""
    yield from ("--install-completion", "--show-completion")
    words = (p.arg.replace("_", "-") for f, _, _ in walk.functions() for p in parameters_of(f))
    yield from (f"--{no}{word}" for word in words for no in ("", "no-"))


def _is_made(call: ast.Call) -> bool:
    return not all(isinstance(argument, ast.Constant) for argument in call.args)


def _helpers(walk: Walk) -> Iterator[tuple[ast.expr, Place]]:
    for call, place, _ in walk.find(ast.Call):
        yield from ((node, place) for node in _contributors(call))
    bases = ((base, place) for node, place, _ in walk.find(ast.ClassDef) for base in node.bases)
    yield from (found for found in bases if _OF_COMMANDS.search(dotted(found[0]) or ""))
    for function, place, _ in walk.functions():
        if not _OF_CLICK.isdisjoint(map(decorator_name, function.decorator_list)):
            yield from ((getattr(node, "func", node), place) for node in function.decorator_list)


def _contributors(call: ast.Call) -> list[ast.expr]:
    """A command that is added, or what is given a parser or makes one."""
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    if decorator_name(call) in ("add_command", "add_typer"):
        return given
    is_given = any((dotted(node) or "").lower().endswith("parser") for node in given)
    return [call.func] if is_given or _MAKES_A_PARSER.search(dotted(call.func) or "") else []
