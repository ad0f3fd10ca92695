"""The documentation page of each rule, in Markdown that also reads well as plain text."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from lintwell.core.catalogue import Catalogue
from lintwell.core.engine.extras import required_extra
from lintwell.core.formats.json_output import dump_json
from lintwell.core.model.rule import Rule
from lintwell.core.pack import all_packs
from lintwell.core.project.installation import Installation, install_command

_LANGUAGE_BY_SUFFIX = {"py": "python", "md": "markdown"}
_PHRASE_BY_FILE_ROLE = {"test": "tests", "generated": "generated code", "stub": "stubs"}
_CHARGED_UNITS = {"cut": "import to cut"}


def rule_list(catalogue: Catalogue) -> str:
    width = max(map(len, catalogue.rules)) + 1
    lines = []
    for rule in catalogue.rules.values():
        name = rule.name if rule.default else f"{rule.name}*"
        lines.append(f"{rule.code} {name:<{width}} {rule.summary}")
    if not all(rule.default for rule in catalogue.rules.values()):
        lines += ["", "* is off until it is selected."]
    return "\n".join(lines) + "\n"


def rule_page(
    rule: Rule, catalogue: Catalogue, heading_mark: str = "#", source: Installation | None = None
) -> str:
    sections = {
        "What it reports": rule.what,
        "Why it matters": rule.why,
        "What to do": rule.remedy,
        "What `lintwell fix` does": rule.fix,
        "Example": "\n\n".join(_example_blocks(rule)),
        "Options": "\n".join(_option_lines(rule)),
        "Limits": rule.limits,
    }
    blocks = [
        f"{heading_mark} {rule.name}",
        rule.summary,
        "\n".join(f"- {bullet}" for bullet in _summary_bullets(rule, catalogue, source)),
        *(f"{heading_mark}# {name}\n\n{text.strip()}" for name, text in sections.items() if text),
    ]
    return "\n\n".join(blocks) + "\n"


def rule_reference(catalogue: Catalogue) -> str:
    rules = catalogue.rules.values()
    table = ["| Code | Rule | On by default | Reports |", "|---|---|---|---|"]
    for rule in rules:
        default = "yes" if rule.default else "no"
        table.append(f"| {rule.code} | [{rule.name}](#{rule.name}) | {default} | {rule.summary} |")
    intro = "`lintwell explain RULE` prints the same pages. They are generated from `rules/`."
    pages = [rule_page(rule, catalogue, "##") for rule in rules]
    return "\n".join(["# Rules", "", intro, "", *table, "", *pages])


def _summary_bullets(
    rule: Rule, catalogue: Catalogue, source: Installation | None
) -> Iterator[str]:
    if rule.pylint:
        yield f"Code: {rule.code}; in pylint, `{rule.pylint_symbol}` ({rule.pylint})"
    else:
        yield f"Code: {rule.code}; flake8 and pylint do not run it"
    severity = f"Severity: {rule.severity}"
    if rule.high_above:
        severity += f"; high above {rule.high_above:g}, which moves with the limit"
    yield severity
    yield f"Kind: {rule.kind}"
    yield from _when_it_is_on(rule)
    if extra := required_extra(rule):
        yield f"Needs the `{extra.name}` extra: {install_command(extra.name, source)}"
    if rule.inferred:
        yield "Runs under pylint only, and weighs nothing in the score"
    if rule.category:
        yield _score_line(rule, catalogue)
    if rule.exempt:
        yield f"Leaves alone: {', '.join(_PHRASE_BY_FILE_ROLE[role] for role in rule.exempt)}"
    if rule.equivalents or rule.silenced_by:
        others = ", ".join(f"`{name}`" for name in (*rule.equivalents, *rule.silenced_by))
        yield f"Also silenced by a comment for: {others}"


def _when_it_is_on(rule: Rule) -> Iterator[str]:
    if rule.always_on:
        yield "Always on"
    elif rule.default_in_other_languages:
        yield "Off for Python until it is selected, and on for other languages"
    elif not rule.default:
        yield "Off until it is selected"
    if any(rule.name in pack.shared_rules for pack in all_packs()):
        yield "Applies to the other `languages` too, where they are switched on"


def _score_line(rule: Rule, catalogue: Catalogue) -> str:
    weight = catalogue.table("scores/python")["weights"][rule.name]
    unit = (
        "unit above the limit"
        if "limit" in rule.options
        else _CHARGED_UNITS.get(rule.charge, rule.charge)
    )
    return f"Score: {rule.category}, a debt of {weight:g} for each {unit}"


def _example_blocks(rule: Rule) -> Iterator[str]:
    if rule.bad:
        changed = {path: text for path, text in rule.good.items() if rule.bad.get(path) != text}
        yield from ("Reported:", *_code_blocks(rule.bad), "Fixed:", *_code_blocks(changed))


def _code_blocks(files: Mapping[str, str]) -> Iterator[str]:
    for path, text in files.items():
        if text:
            suffix = PurePosixPath(path).suffix.removeprefix(".")
            language = _LANGUAGE_BY_SUFFIX.get(suffix, suffix)
            fence = "````" if "```" in text else "```"
            yield f"{fence}{language}\n# {path}\n{text}{fence}"


def _option_lines(rule: Rule) -> Iterator[str]:
    if rule.options:
        yield f"Under `[tool.lintwell.rules.{rule.name}]`:\n"
    for name, option in rule.options.items():
        yield f"- `{name}` (default `{json.dumps(option['default'])}`): {option['help']}"


def rules_json(rules: Iterable[Rule]) -> str:
    keys = ["code", "name", "default", "family", "category", "severity", "pylint", "summary"]
    keys += ["what", "why", "remedy", "options", "kind"]
    return dump_json({"rules": [{key: getattr(rule, key) for key in keys} for rule in rules]})
