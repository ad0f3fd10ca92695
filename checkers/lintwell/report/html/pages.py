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
from lintwell.report.html.data import Excerpts, page_data
from lintwell.report.render import phrases
from lintwell.report.render.chapters import chapters_of
from lintwell.report.report import Report
from lintwell.report.saved_reader import stamp_text

_LIBRARIES = {"dagre-3.1.5.min.js": "dagre", "d3-hierarchy-3.1.3.min.js": "d3-hierarchy"}
_SCRIPTS = "dom theme data layout map panel treemap table findings main"
_FIRST_ADVICE, _MORE_ADVICE = 8, 100


def report_html(report: Report, analysis: Analysis) -> str:
    excerpts = Excerpts(analysis.project.source)
    first = shortlist(report.recommendations, _FIRST_ADVICE)
    shown = set(map(id, first))
    libraries = [
        f"/*\n{_read(f'vendor/{name}.LICENSE')}*/\n{_read(f'vendor/{file}')}"
        for file, name in _LIBRARIES.items()
    ]
    return _render(
        "report",
        ["page", "report", "map"],
        [*libraries, _bundle(_SCRIPTS.split())],
        report=report,
        stamp=stamp_text(report.stamp),
        data=page_data(report, analysis, excerpts),
        line_of=excerpts.line,
        advice=first,
        chapters=list(chapters_of(report)),
        more_advice=[r for r in report.recommendations if id(r) not in shown][:_MORE_ADVICE],
        chart=chart_of(report.trend) if report.trend else None,
    )


def portfolio_html(standings: Sequence[portfolio.Standing]) -> str:
    return _render(
        "portfolio",
        ["page"],
        [_bundle(["dom", "theme"])],
        standings=standings,
        counts=portfolio.signal_counts(standings),
        warning=portfolio.mixed_models(standings),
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
    environment.filters.update(code=_with_code, number="{:,}".format, light=light_of)
    environment.globals.update(phrases=phrases, count=count, join_words=join_words)
    environment.globals.update(score_text=score_text)
    hashes = (base64.b64encode(hashlib.sha256(text.encode()).digest()) for text in scripts)
    return environment.get_template(f"{name}.html").render(
        version=__version__,
        style=Markup("".join(_read(f"static/{style}.css") for style in styles)),
        scripts=list(map(Markup, scripts)),
        script_hashes=" ".join(f"'sha256-{digest.decode()}'" for digest in hashes),
        **values,
    )


def _bundle(names: Sequence[str]) -> str:
    """Join JavaScript files, in order, into one scope."""
    return "\n".join(['"use strict";{', *(_read(f"static/{name}.js") for name in names), "}"])


def _read(path: str) -> str:
    return resources.files(__package__).joinpath(path).read_text("utf-8")


def _with_code(text: str) -> Markup:
    """Turn what is between backticks into `<code>` elements."""
    parts = re.split(r"`([^`]+)`", printable(text))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if number % 2 else part
        for number, part in enumerate(parts)
    )
