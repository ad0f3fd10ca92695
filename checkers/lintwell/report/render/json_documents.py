"""The JSON documents. Programs depend on them: keys may be added, never removed or redefined."""

from collections.abc import Iterable, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.model.finding import Message
from lintwell.core.model.score import Scorecard
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.packs.python.imports.module_cycles import ModuleCycle
from lintwell.report.doctor.diagnosis import Diagnosis
from lintwell.report.portfolio import Standing
from lintwell.report.progress import Progress
from lintwell.report.reconcile import Comparison
from lintwell.report.render.findings import finding_rows
from lintwell.report.report import Before, Report
from lintwell.report.trend import Sample, Trend


def report_json(report: Report) -> str:
    document: dict[str, Any] = {
        "format": FORMAT_VERSION,
        "stamp": report.stamp._asdict(),
        "name": report.name,
        "complete": report.complete,
        "findings": finding_rows(report.findings),
        "old": finding_rows(report.old),
        "score": report.score,
        "light": report.light,
        "model": report.stamp.model,
        "target_python": str(report.target) if report.target else None,
        "scorecards": [_scorecard(scorecard) for scorecard in report.scorecards],
        "size_bands": _rows(report.bands),
        "stages": _rows(report.table.stages),
        **({"parts": _rows(report.table.parts)} if report.scope else {}),
        "modules": _rows(report.table.modules),
        "statuses": report.table.statuses,
        "crashes": [_crash(crash) for crash in report.crashes],
        "tangles": [_cycle(cycle) for cycle in report.cycles],
        "recommendations": [item.as_json() for item in report.recommendations],
        "unscored": report.unscored,
        "suppressed": report.suppressed,
        "switched_off": report.switched_off,
        "not_measured": report.not_measured,
    }
    for section in report.sections:
        document.update(section.json)
    if report.comparison:
        document["input"] = _comparison(report.comparison)
    if report.before:
        document["before"] = _before(report.before)
    if report.progress:
        document["compare"] = _progress(report.progress)
    if report.trend:
        document["trend"] = _trend(report.trend)
    return dump_json(document)


def trend_json(trend: Trend) -> str:
    return dump_json({"format": FORMAT_VERSION, **_trend(trend)})


def doctor_json(status: str, diagnoses: Sequence[Diagnosis]) -> str:
    return dump_json({"format": FORMAT_VERSION, "status": status, "checks": _rows(diagnoses)})


def portfolio_json(standings: Sequence[Standing]) -> str:
    worst = standings[0].signal
    return dump_json({"format": FORMAT_VERSION, "signal": worst, "repositories": _rows(standings)})


def _rows(records: Iterable[Any]) -> list[dict[str, Any]]:
    return [record._asdict() for record in records]


def _progress(progress: Progress) -> dict[str, Any]:
    new, fixed = finding_rows(progress.new), finding_rows(progress.fixed)
    return {**progress._asdict(), "new": new, "fixed": fixed}


def _trend(trend: Trend) -> dict[str, Any]:
    lists = ("growing", "shrinking", "new", "removed", "hotspots")
    rows = {key: _rows(getattr(trend, key)) for key in lists}
    return {
        "name": trend.name,
        "verdict": trend.verdict,
        "samples": [_sample(sample) for sample in trend.samples],
        **rows,
        "notes": trend.notes,
    }


def _sample(sample: Sample) -> dict[str, Any]:
    row = sample._asdict()
    row["plugin"] = row.pop("lead")  # Programs know the key by this name.
    return row


def _before(before: Before) -> dict[str, Any]:
    categories = _rows(before.categories)
    return {**before._asdict(), "categories": categories, "fixed": finding_rows(before.fixed)}


def _scorecard(scorecard: Scorecard) -> dict[str, Any]:
    return {**scorecard._asdict(), "categories": _rows(scorecard.categories)}


def _crash(crash: ImportCrash) -> dict[str, Any]:
    return {
        **crash._asdict(),
        "chain": [{"path": site.unit.path, "line": site.line} for site in crash.chain],
        "remedy": crash.remedy._asdict() if crash.remedy else None,
    }


def _cycle(cycle: ModuleCycle) -> dict[str, Any]:
    return {
        "group": cycle.group,
        "modules": [module.name for module in cycle.modules],
        "cut": [
            {"path": edge.importer.path, "line": edge.statement.line, "imports": edge.imported.name}
            for edge in cycle.cut
        ],
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    return {
        "stale": _rows(comparison.stale),
        "missing": _rows(map(Message.of, comparison.missing)),
    }
