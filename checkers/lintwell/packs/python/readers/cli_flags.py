"""The flags (long options, like `--force`) that a module gives to argparse, click or Typer."""

import ast
import re
from collections.abc import Iterator

from lintwell.packs.python import standard
from lintwell.packs.python.interface import Flags
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import NodeSite, Walk, decorator_name, dotted, parameters_of

_LONG_OPTION = re.compile(r"(?:^|[/\s])(--[A-Za-z][\w-]*)(?=$|[/=\s])")
_CLI_LIBRARIES = frozenset({"click", "rich_click", "typer"})
_CLICK_DECORATORS = frozenset({"command", "group", "option"})
_COMMAND_BASE = re.compile(r"(?:App|Application|CLI|Cli|Command|Group|Script)$")
_PARSER_FACTORY = re.compile(r"(?i:arg.*parser)|[a-z]CLI$")
_SIGN_OF_PARSER = re.compile(
    r"(?:import|from) (?:(?:rich_)?click|typer)\b|ArgumentParser\(|\(\S*ArgumentParser\)"
)
_SIGN_OF_UNKNOWN_FLAGS = re.compile(
    r"parse_known|REMAINDER|ignore_unknown_options|allow_extra_args|UNPROCESSED|entry_points"
    r"|execute_from_command_line|ManagementUtility"
)
_FLAG_BY_DECORATOR = {
    "version_option": "--version",
    "confirmation_option": "--yes",
    "password_option": "--password",
}


def read_flags(parsed: ParsedModule, walk: Walk, names: NameResolver) -> Flags:
    flags = set(_flags_in_strings(walk))
    may_accept_others = bool(_SIGN_OF_UNKNOWN_FLAGS.search(parsed.text))
    for call, _, _ in walk.find(ast.Call):
        name = decorator_name(call)
        if name in _FLAG_BY_DECORATOR:
            flags.add(_FLAG_BY_DECORATOR[name])
        elif name in ("add_argument", "option") and _has_computed_argument(call):
            may_accept_others = True
    if "BooleanOptionalAction" in parsed.text:
        flags |= {f"--no-{flag[2:]}" for flag in flags}
    if has_parser := bool(_SIGN_OF_PARSER.search(parsed.text)):
        flags.add("--help")
        if "typer" in parsed.text:
            flags.update(_typer_flags(walk))
    abbreviates = "argparse" in parsed.text and "allow_abbrev=False" not in parsed.text
    packages = {(names.origin(*adder) or "").partition(".")[0] for adder in _flag_adders(walk)}
    third_parties = sorted(packages - {"", *_CLI_LIBRARIES, *standard.modules()})
    return Flags(sorted(flags), abbreviates, may_accept_others, has_parser, third_parties)


def _flags_in_strings(walk: Walk) -> Iterator[str]:
    for node, _, _ in walk.find(ast.Constant):
        if isinstance(node.value, str) and len(node.value) < 80:
            yield from _LONG_OPTION.findall(node.value)


def _typer_flags(walk: Walk) -> Iterator[str]:
    yield from ("--install-completion", "--show-completion")
    for function, _, _ in walk.functions():
        for parameter in parameters_of(function):  # Typer makes an option of each.
            word = parameter.arg.replace("_", "-")
            yield from (f"--{word}", f"--no-{word}")


def _has_computed_argument(call: ast.Call) -> bool:
    return not all(isinstance(argument, ast.Constant) for argument in call.args)


def _flag_adders(walk: Walk) -> Iterator[tuple[ast.expr, NodeSite]]:
    """Yield the expressions that could add options to a parser or a command."""
    for call, site, _ in walk.find(ast.Call):
        yield from ((node, site) for node in _flag_adders_in_call(call))
    for cls, site, _ in walk.find(ast.ClassDef):
        yield from ((base, site) for base in cls.bases if _COMMAND_BASE.search(dotted(base) or ""))
    for function, site, _ in walk.functions():
        if not _CLICK_DECORATORS.isdisjoint(map(decorator_name, function.decorator_list)):
            yield from ((getattr(node, "func", node), site) for node in function.decorator_list)


def _flag_adders_in_call(call: ast.Call) -> list[ast.expr]:
    """Return the commands that a call adds, or its callee if that takes or makes a parser."""
    arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
    if decorator_name(call) in ("add_command", "add_typer"):
        return arguments
    takes_parser = any((dotted(node) or "").lower().endswith("parser") for node in arguments)
    return [call.func] if takes_parser or _PARSER_FACTORY.search(dotted(call.func) or "") else []
