"""The command line."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable, Sequence

from lintwell import __version__

_EXIT_STATUS = "Exit status: 0 clean, 1 findings or a failed gate, 2 could not run."


def make_parser(words: Sequence[str]) -> ArgumentParser:
    """Only a command that is among the words gets its arguments, which take time to set up."""
    parser = ArgumentParser(
        prog="lintwell",
        description="Check the health of a Python project. Start with `lintwell report`.",
        epilog=_EXIT_STATUS,
    )
    parser.add_argument("--version", action="version", version=f"lintwell {__version__}")
    parser.set_defaults(select=None, ignore=None, since=None, staged=False, no_baseline=False)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, add_arguments, purpose in (
        ("check", _check, "list findings, judged against the whole project"),
        ("report", _report, "show the health score and what to fix first"),
        ("summarize", _summarize, "make the report from saved flake8, pylint and hook output"),
        ("plan", _plan, "write a plan of work in phases, leaves first"),
        ("fix", _fix, "show the edits that remove findings, or make those that are authorized"),
        ("decisions", _decisions, "list the business rules in the code, as Given/When/Then cards"),
        ("trend", _trend, "show the score over git history, what grew, and the hotspots"),
        ("portfolio", _portfolio, "put many repositories, or their saved reports, in one table"),
        ("doctor", _doctor, "say whether lintwell can judge this repository, and what is stale"),
        ("baseline", _baseline, "record today's findings, so that only new ones are reported"),
        ("init", _init, "add a configuration, a pre-commit hook and a GitHub workflow"),
        ("action", _action, "run as the GitHub Action does, from the GITHUB_* variables"),
        ("graph", _graph, "show which stages, or which children of a package, import which"),
        ("route", _route, "say which skills, commands, agents and MCP servers fit a prompt"),
        ("explain", _explain, "show one rule's page, or list the rules"),
    ):
        description = f"{purpose[0].upper()}{purpose[1:]}."
        command = commands.add_parser(name, help=purpose, description=description)
        if name in words:
            add_arguments(command)
    return parser


def _check(parser: ArgumentParser) -> None:
    parser.epilog = _EXIT_STATUS
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default: the whole project)"
    )
    _format(parser, "github", "sarif", "gitlab")
    _comparison(parser)
    parser.add_argument(
        "--stdin-filename", metavar="PATH", help="check standard input as if it were this file"
    )
    _project(parser)


def _report(parser: ArgumentParser) -> None:
    _part(parser)
    _report_output(parser)
    parser.add_argument("--compare", metavar="OLD.json", help="say what changed since this report")
    parser.add_argument("--trend", action="store_true", help="add the score's course over history")
    _history(parser)
    _comparison(parser)
    _project(parser)


def _plan(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", metavar="FOLDER", help="default: this project")
    _document(parser)
    parser.add_argument("--full", action="store_true", help="list every work item and question")
    _files(parser)


def _fix(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="edit only these (default: the whole project)")
    add("--apply", action="store_true", help="write the edits that [tool.lintwell.fix] allows")
    add("--phase", metavar="N", help="edit only this phase of the plan, by number or id")
    parser.set_defaults(no_baseline=True)
    _project(parser)


def _decisions(parser: ArgumentParser) -> None:
    _part(parser)
    _document(parser)
    _files(parser)


def _trend(parser: ArgumentParser) -> None:
    _part(parser)
    _history(parser)
    _output(parser)
    parser.add_argument("--full", action="store_true", help="list every module that changed")
    _project(parser)


def _portfolio(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="repositories, saved JSON reports, or folders of either (default: this folder)",
    )
    _output(parser, "html")
    _reading(parser)


def _doctor(parser: ArgumentParser) -> None:
    parser.epilog = "Exit status: 0 ready, even with gaps; 1 not ready; 2 invalid configuration."
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a project's folder, and saved reports or plans (default: those in its root)",
    )
    _format(parser)
    _files(parser)


def _summarize(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="saved output; - or nothing for standard input"
    )
    _report_output(parser)
    _project(parser)


def _baseline(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--prune", action="store_true", help="drop what was fixed and lower values; never add"
    )
    parser.add_argument(
        "--add",
        type=_rules,
        action="extend",
        metavar="RULES",
        help="record these rules' findings, and leave the rest as it is",
    )
    parser.set_defaults(no_baseline=True)
    _project(parser)


def _init(parser: ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="only show what would be added")
    parser.add_argument(
        "--source",
        metavar="URL@REV",
        help="the git repository that others get lintwell from (default: where this came from)",
    )
    parser.set_defaults(no_baseline=True)
    _files(parser)


def _action(parser: ArgumentParser) -> None:
    parser.add_argument("--base", metavar="REF", help="default: from the event")
    parser.add_argument("--fail-under", type=_score, metavar="N", help="fail on a lower score")
    parser.add_argument(
        "--fail-on-new", choices=("true", "false"), default="true", help="default: true"
    )
    _project(parser)


def _graph(parser: ArgumentParser) -> None:
    parser.add_argument(
        "place",
        nargs="?",
        metavar="PACKAGE",
        help="a package, by name or path, or a project's folder (default: this project's stages)",
    )
    parser.add_argument(
        "--format", choices=("mermaid", "dot", "json"), default="mermaid", help="default: mermaid"
    )
    parser.set_defaults(no_baseline=True)
    _files(parser)


def _route(parser: ArgumentParser) -> None:
    add, either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    either("prompt", nargs="?", metavar="PROMPT", help="what a user would ask an agent")
    either("--hook", action="store_true", help="read an agent's prompt event; suggest one or none")
    either("--download-model", action="store_true", help="fetch the model for --semantic (90 MB)")
    add("--in", dest="folders", action="append", metavar="FOLDER", help="look here; repeatable")
    add("--threshold", choices=("strict", "balanced", "chatty"), help="default: balanced")
    add("--complexity", choices=("simple", "medium", "complex"), help="default: from the prompt")
    add("--pick", metavar="NAME", help="make the loadout around this skill")
    add("--vault", metavar="FOLDER", help="also follow the wikilinks of these notes")
    add("--semantic", action=BooleanOptionalAction, help="also compare meanings, by embeddings")
    add("--model", metavar="FOLDER", help="a copy of the model for that")
    _format(parser)
    _files(parser)


def _explain(parser: ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE", help="a name or a code")
    _format(parser)


def _format(parser: ArgumentParser, *more: str) -> None:
    choices = ("text", "json", *more)
    parser.add_argument("--format", choices=choices, default="text", help="default: text")


def _output(parser: ArgumentParser, *more: str) -> None:
    _format(parser, *more)
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")


def _document(parser: ArgumentParser) -> None:
    choices = ("markdown", "json")
    parser.add_argument("--format", choices=choices, default="markdown", help="default: markdown")
    parser.add_argument("-o", "--output", metavar="FILE", help="write to this file")
    parser.set_defaults(no_baseline=True)


def _part(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", metavar="PATH", help="a project or a part of one (default: this project)"
    )


def _history(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--from", dest="start", metavar="REF", help="start the trend here")
    either.add_argument(
        "--days", type=_at_least(1), metavar="N", help="or this long before HEAD (default: 365)"
    )
    parser.add_argument(
        "--samples", type=_at_least(2), metavar="N", help="how many commits to score (default: 12)"
    )


def _comparison(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--since", metavar="REF", help="only what is new since the merge base of REF and HEAD"
    )
    either.add_argument("--staged", action="store_true", help="only what the staged change adds")
    parser.add_argument("--no-baseline", action="store_true", help="as if there were no baseline")


def _report_output(parser: ArgumentParser) -> None:
    _output(parser, "markdown", "html")
    parser.add_argument(
        "--fail-under",
        type=_score,
        metavar="N",
        help="exit with 1 if the score is lower, or the run incomplete",
    )
    parser.add_argument(
        "--full", action="store_true", help="list everything, not only what fits a screen"
    )


def _project(parser: ArgumentParser) -> None:
    for flag, purpose in (("--select", "run only these"), ("--ignore", "leave these out")):
        parser.add_argument(
            flag,
            type=_rules,
            action="extend",
            metavar="RULES",
            help=f"{purpose}: names, codes or code prefixes, separated by commas",
        )
    _files(parser)


def _files(parser: ArgumentParser) -> None:
    parser.add_argument("--root", metavar="FOLDER", help="the project's root (default: git's)")
    _reading(parser)


def _reading(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-j",
        "--jobs",
        type=_at_least(0),
        metavar="N",
        help="processes for a cold run (default: all cores)",
    )
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the cache")


def _rules(text: str) -> list[str]:
    if rules := text.replace(",", " ").split():
        return rules
    raise ArgumentTypeError("expected at least one rule")


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and int(text) >= least:
            return int(text)
        bound = f" from {least} up" if least else ""
        raise ArgumentTypeError(f"expected a whole number{bound}, not {text!r}")

    return number


def _score(text: str) -> float:
    if text.replace(".", "", 1).isdecimal():
        return float(text)
    raise ArgumentTypeError(f"expected a score from 0 to 100, not {text!r}")
