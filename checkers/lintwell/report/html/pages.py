"""Renders the HTML pages from their templates. All text from a project is escaped."""

import base64
import hashlib
import re
from collections.abc import Sequence
from importlib import resources
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from lintwell import __version__
from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.score import light_of, score_text
from lintwell.core.model.wording import count, join_words, printable
from lintwell.report import portfolio
from lintwell.report.advice import shortlist
from lintwell.report.html.chart import chart_of
from lintwell.report.html.crashes import crash_entries
from lintwell.report.html.data import SourceExcerpts, page_data
from lintwell.report.html.links import Links, address
from lintwell.report.html.messages import messages_with_units
from lintwell.report.html.saved_pages import page_beside
from lintwell.report.render import phrases
from lintwell.report.render.chapters import chapters_of
from lintwell.report.report import Report
from lintwell.report.saved_reader import stamp_text

_LIBRARY_BY_FILE = {"dagre-3.1.5.min.js": "dagre", "d3-hierarchy-3.1.3.min.js": "d3-hierarchy"}
_REPORT_SCRIPT_NAMES = (
    "dom theme data address links layout map map_navigation panel treemap table findings main"
)
_MAX_ADVICE_SHOWN = 8


def report_html(report: Report, analysis: Analysis) -> str:
    excerpts = SourceExcerpts(analysis.project.source)
    findings, rules = report.all_findings, analysis.project.catalogue.rules
    crashes, messages = crash_entries(report, rules), messages_with_units(findings, rules)
    paths_on_map = [row.path for row in report.table.module_rows]
    for scorecard in report.advice_by_scorecard:
        paths_on_map.extend(scorecard.lines_by_path)
    top_advice = shortlist(report.recommendations, _MAX_ADVICE_SHOWN)
    shown = set(map(id, top_advice))
    libraries = [
        f"/*\n{_read_asset(f'vendor/{name}.LICENSE')}*/\n{_read_asset(f'vendor/{file}')}"
        for file, name in _LIBRARY_BY_FILE.items()
    ]
    return _render(
        "report",
        ["page", "report", "map"],
        [*libraries, _scripts_in_one_scope(_REPORT_SCRIPT_NAMES.split())],
        report=report,
        stamp=stamp_text(report.stamp),
        data=page_data(report, analysis, excerpts, crashes, messages),
        links=Links(findings, paths_on_map),
        messages=messages,
        crashes=crashes,
        source_line=excerpts.line,
        advice=top_advice,
        chapters=chapters_of(report),
        more_advice=[r for r in report.recommendations if id(r) not in shown],
        chart=chart_of(report.trend) if report.trend else None,
    )


def portfolio_html(standings: Sequence[portfolio.Standing], output_name: str | None) -> str:
    return _render(
        "portfolio",
        ["page", "portfolio"],
        [_scripts_in_one_scope(["dom", "theme"])],
        standings=standings,
        pages=[page_beside(standing, output_name) for standing in standings],
        address=address,
        counts=portfolio.signal_counts(standings),
        warning=portfolio.mixed_models_warning(standings),
    )


def _render(name: str, styles: Sequence[str], scripts: Sequence[str], **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters.update(code=_backticks_to_code_tags, number="{:,}".format, light=light_of)
    environment.globals.update(phrases=phrases, count=count, join_words=join_words)
    environment.filters.update(printable=printable)
    environment.globals.update(score_text=score_text)
    hashes = (base64.b64encode(hashlib.sha256(text.encode()).digest()) for text in scripts)
    return environment.get_template(f"{name}.html").render(
        version=__version__,
        style=Markup("".join(_read_asset(f"static/{style}.css") for style in styles)),
        scripts=list(map(Markup, scripts)),
        script_hashes=" ".join(f"'sha256-{digest.decode()}'" for digest in hashes),
        **values,
    )


def _scripts_in_one_scope(names: Sequence[str]) -> str:
    scripts = [_read_asset(f"static/{name}.js") for name in names]
    return "\n".join(['"use strict";{', *scripts, "}"])


def _read_asset(path: str) -> str:
    return resources.files(__package__).joinpath(path).read_text("utf-8")


def _backticks_to_code_tags(text: str) -> Markup:
    parts = re.split(r"`([^`]+)`", printable(text))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if number % 2 else part
        for number, part in enumerate(parts)
    )
