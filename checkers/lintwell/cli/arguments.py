"""The subcommands of `lintwell` and their arguments."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from typing import Any

from lintwell import __version__
from lintwell.core.command.options import (
    add_document_output,
    add_format,
    add_format_and_output,
    add_jobs_and_cache,
    add_root,
    add_rule_selection,
    add_scope,
    int_at_least,
    parse_rule_names,
)
from lintwell.core.model.finding import FAIL_ON
from lintwell.core.pack import all_packs

_EXIT_STATUS_HELP = "Exit status: 0 clean, 1 findings or too low a score, 2 could not run."


def make_parser(argv: Sequence[str]) -> ArgumentParser:
    """Return the parser. To start faster, only commands named in `argv` get their arguments."""
    parser = ArgumentParser(
        prog="lintwell",
        description="Check the health of a Python project. Start with `lintwell report`.",
        epilog=_EXIT_STATUS_HELP,
    )
    parser.add_argument("--version", action="version", version=f"lintwell {__version__}")
    parser.set_defaults(select=None, ignore=None, since=None, staged=False, no_baseline=False)
    parser.set_defaults(fail_on=None)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    # The other commands are needed only to list them, in the help or in an error.
    named = {name: _COMMANDS[name] for name in argv[:1] if name in _COMMANDS}
    for name, (add_arguments, purpose) in (named or _COMMANDS).items():
        command = _add_command(commands, name, purpose)
        if name in argv:
            command.set_defaults(module=f"lintwell.cli.{name}")
            add_arguments(command)
    for pack in () if named else all_packs():
        for name, (module_name, purpose) in pack.commands.items():
            command = _add_command(commands, name, purpose)
            if name in argv:
                module = pack.load(module_name)
                command.set_defaults(module=module.__name__)
                module.add_arguments(command)
    return parser


def _add_command(commands: Any, name: str, purpose: str) -> ArgumentParser:
    description = f"{purpose[0].upper()}{purpose[1:]}."
    command: ArgumentParser = commands.add_parser(name, help=purpose, description=description)
    return command


def _add_check_arguments(parser: ArgumentParser) -> None:
    parser.epilog = _EXIT_STATUS_HELP
    _add_paths(parser, "files or folders (default: the whole project)")
    add_format(parser, "github", "sarif", "gitlab")
    _add_comparison_options(parser)
    parser.add_argument(
        "--stdin-filename", metavar="PATH", help="check standard input as if it were this file"
    )
    _add_fail_on(parser)
    add_rule_selection(parser)


def _add_report_arguments(parser: ArgumentParser) -> None:
    add_scope(parser)
    _add_report_options(parser)
    parser.add_argument("--compare", metavar="OLD.json", help="say what changed since this report")
    parser.add_argument("--trend", action="store_true", help="add the score over git history")
    _add_history_options(parser)
    _add_comparison_options(parser)
    add_rule_selection(parser)


def _add_plan_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", metavar="FOLDER", help="default: this project")
    add_document_output(parser)
    parser.add_argument("--full", action="store_true", help="list every work item and question")
    parser.add_argument(
        "--business-rules", action="store_true", help="ask to confirm each uncertain critical rule"
    )
    add_root(parser)


def _add_fix_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "edit only these (default: the whole project)")
    add = parser.add_argument
    add("--apply", action="store_true", help="write the edits that [tool.lintwell.fix] allows")
    add("--unsafe", action="store_true", help="also make the edits that may change behaviour")
    add("--phase", metavar="N", help="edit only this phase of the plan, by number or id")
    parser.set_defaults(no_baseline=True)
    add_rule_selection(parser)


def _add_trend_arguments(parser: ArgumentParser) -> None:
    add_scope(parser)
    _add_history_options(parser)
    add_format_and_output(parser)
    parser.add_argument("--full", action="store_true", help="list every module that changed")
    add_rule_selection(parser)


def _add_portfolio_arguments(parser: ArgumentParser) -> None:
    _add_paths(parser, "repositories, JSON reports, or folders of either (default: this folder)")
    add_format_and_output(parser, "html")
    add_jobs_and_cache(parser)


def _add_doctor_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Exit status: 0 ready, even with gaps; 1 not ready; 2 invalid configuration."
    _add_paths(parser, "a project's folder, and reports or plans (default: those in its root)")
    add_format(parser)
    add_root(parser)


def _add_summarize_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="saved output; - or nothing for standard input"
    )
    _add_report_options(parser)
    add_rule_selection(parser)


def _add_baseline_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--prune", action="store_true", help="drop what was fixed and lower values; never add"
    )
    parser.add_argument(
        "--add",
        type=parse_rule_names,
        action="extend",
        metavar="RULES",
        help="record these rules' findings, and leave the rest as it is",
    )
    parser.set_defaults(no_baseline=True)
    add_rule_selection(parser)


def _add_init_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="only show what would be added")
    parser.add_argument(
        "--source",
        metavar="URL@REV",
        help="the git repository that others get lintwell from (default: where this came from)",
    )
    parser.set_defaults(no_baseline=True)
    add_root(parser)


def _add_action_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--base", metavar="REF", help="default: from the GitHub event")
    parser.add_argument(
        "--fail-under", type=_parse_score, metavar="N", help="fail on a lower score"
    )
    parser.add_argument(
        "--fail-on-new", choices=("true", "false"), default="true", help="default: true"
    )
    _add_fail_on(parser)
    add_rule_selection(parser)


def _add_graph_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "package",
        nargs="?",
        metavar="PACKAGE",
        help="a package, by name or path, or a project's folder (default: this project)",
    )
    parser.add_argument(
        "--format", choices=("mermaid", "dot", "json"), default="mermaid", help="default: mermaid"
    )
    parser.set_defaults(no_baseline=True)
    add_root(parser)


def _add_explain_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE", help="a name or a code")
    add_format(parser)


def _add_paths(parser: ArgumentParser, help_text: str) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=help_text)


def _add_history_options(parser: ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--from", dest="start", metavar="REF", help="start the trend here")
    group.add_argument(
        "--days", type=int_at_least(1), metavar="N", help="or N days before HEAD (default: 365)"
    )
    parser.add_argument(
        "--samples",
        type=int_at_least(2),
        metavar="N",
        help="how many commits to score (default: 12)",
    )


def _add_fail_on(parser: ArgumentParser) -> None:
    purpose = "fail only on defects, or only from this severity up (default: the setting, or low)"
    parser.add_argument("--fail-on", choices=FAIL_ON, help=purpose)


def _add_lsp_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="has no effect; some editors pass it")
    add_jobs_and_cache(parser)


def _add_comparison_options(parser: ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--since", metavar="REF", help="only what is new since the merge base of REF and HEAD"
    )
    group.add_argument("--staged", action="store_true", help="only what the staged change adds")
    parser.add_argument("--no-baseline", action="store_true", help="as if there were no baseline")


def _add_report_options(parser: ArgumentParser) -> None:
    add_format_and_output(parser, "markdown", "html")
    parser.add_argument(
        "--fail-under",
        type=_parse_score,
        metavar="N",
        help="exit with 1 if the score is lower, or the run incomplete",
    )
    parser.add_argument(
        "--full", action="store_true", help="list everything, not only what fits a screen"
    )


def _parse_score(text: str) -> float:
    if text.replace(".", "", 1).isdecimal():
        return float(text)
    raise ArgumentTypeError(f"expected a score from 0 to 100, not {text!r}")


_COMMANDS = {
    "check": (_add_check_arguments, "list findings, each checked against the whole project"),
    "report": (_add_report_arguments, "show the health score and what to fix first"),
    "summarize": (_add_summarize_arguments, "report on saved flake8, pylint and pre-commit output"),
    "plan": (_add_plan_arguments, "plan the work in phases, imported code before its importers"),
    "fix": (_add_fix_arguments, "show the edits that remove findings, or make the allowed ones"),
    "trend": (_add_trend_arguments, "show the score over git history, and which modules grew"),
    "portfolio": (_add_portfolio_arguments, "compare many repositories or reports in one table"),
    "doctor": (_add_doctor_arguments, "check lintwell's setup here, and find outdated reports"),
    "baseline": (_add_baseline_arguments, "record the findings, so that only new ones are shown"),
    "init": (_add_init_arguments, "add a configuration, a pre-commit hook and a GitHub workflow"),
    "action": (_add_action_arguments, "run as the GitHub Action does, from the GITHUB_* variables"),
    "lsp": (_add_lsp_arguments, "run the language server, on standard input and output"),
    "graph": (_add_graph_arguments, "show the imports between packages, or within one package"),
    "explain": (_add_explain_arguments, "show one rule's documentation, or list the rules"),
}
