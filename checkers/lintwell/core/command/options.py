"""The command-line options that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def add_format(parser: ArgumentParser, *extra_formats: str) -> None:
    choices = ("text", "json", *extra_formats)
    parser.add_argument("--format", choices=choices, default="text", help="default: text")


def add_format_and_output(parser: ArgumentParser, *extra_formats: str) -> None:
    add_format(parser, *extra_formats)
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")


def add_document_output(parser: ArgumentParser) -> None:
    choices = ("markdown", "json")
    parser.add_argument("--format", choices=choices, default="markdown", help="default: markdown")
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")
    parser.set_defaults(no_baseline=True)


def add_scope(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", metavar="PATH", help="a project or a part of one (default: this project)"
    )


def add_rule_selection(parser: ArgumentParser) -> None:
    for flag, purpose in (("--select", "run only these"), ("--ignore", "leave these out")):
        parser.add_argument(
            flag,
            type=parse_rule_names,
            action="extend",
            metavar="RULES",
            help=f"{purpose}: names, codes or code prefixes, separated by commas",
        )
    add_root(parser)


def add_root(parser: ArgumentParser) -> None:
    parser.add_argument("--root", metavar="FOLDER", help="the project's root (default: git's)")
    add_jobs_and_cache(parser)


def add_jobs_and_cache(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-j",
        "--jobs",
        type=int_at_least(0),
        metavar="N",
        help="processes for reading files that are not cached (default: all cores)",
    )
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the cache")


def parse_rule_names(text: str) -> list[str]:
    if rules := text.replace(",", " ").split():
        return rules
    raise ArgumentTypeError("expected at least one rule")


def int_at_least(minimum: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if text.isdecimal() and int(text) >= minimum:
            return int(text)
        bound = f" from {minimum} up" if minimum else ""
        raise ArgumentTypeError(f"expected a whole number{bound}, not {text!r}")

    return whole_number
