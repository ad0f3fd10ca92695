"""The JSON documents. Programs depend on them: keys may be added, never removed or redefined."""

from collections.abc import Iterable, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT, dump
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
    return dump(
        {
            "format": FORMAT,
            "stamp": report.stamp._asdict(),
            "name": report.name,
            "complete": report.complete,
            "findings": finding_rows(report.findings),
            "old": finding_rows(report.old),
            "score": report.score,
            "light": report.light,
            "model": report.stamp.model,
            "target_python": report.target and str(report.target),
            "scorecards": [_scorecard(scorecard) for scorecard in report.scorecards],
            "size_bands": [band._asdict() for band in report.bands],
            "stages": _rows(report.table.stages),
            **({"parts": _rows(report.table.parts)} if report.stamp.place else {}),
            "modules": _rows(report.table.modules),
            "statuses": report.table.statuses,
            "crashes": [_crash(crash) for crash in report.crashes],
            "tangles": [_tangle(tangle) for tangle in report.tangles],
            "recommendations": [item.as_json() for item in report.recommendations],
            "unscored": report.unscored,
            "suppressed": report.suppressed,
            "switched_off": report.switched_off,
            "not_measured": report.not_measured,
            **{key: value for part in report.sections for key, value in part.json.items()},
            **({"input": _comparison(report.comparison)} if report.comparison else {}),
            **({"before": _before(report.before)} if report.before else {}),
            **({"compare": _progress(report.progress)} if report.progress else {}),
            **({"trend": _trend(report.trend)} if report.trend else {}),
        }
    )


def trend_json(trend: Trend) -> str:
    return dump({"format": FORMAT, **_trend(trend)})


def doctor_json(status: str, diagnoses: Sequence[Diagnosis]) -> str:
    return dump({"format": FORMAT, "status": status, "checks": _rows(diagnoses)})


def portfolio_json(standings: Sequence[Standing]) -> str:
    worst = standings[0].signal
    return dump({"format": FORMAT, "signal": worst, "repositories": _rows(standings)})


def _rows(records: Iterable[Any]) -> list[dict[str, Any]]:
    return [record._asdict() for record in records]


def _progress(progress: Progress) -> dict[str, Any]:
    return {
        **progress._asdict(),
        "new": finding_rows(progress.new),
        "fixed": finding_rows(progress.fixed),
    }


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
    categories = [category._asdict() for category in before.categories]
    return {**before._asdict(), "categories": categories, "fixed": finding_rows(before.fixed)}


def _scorecard(scorecard: Scorecard) -> dict[str, Any]:
    return {**scorecard._asdict(), "categories": [c._asdict() for c in scorecard.categories]}


def _crash(crash: ImportCrash) -> dict[str, Any]:
    return {
        **crash._asdict(),
        "chain": [{"path": site.unit.path, "line": site.line} for site in crash.chain],
        "remedy": crash.remedy and crash.remedy._asdict(),
    }


def _tangle(tangle: ModuleCycle) -> dict[str, Any]:
    return {
        "group": tangle.group,
        "modules": [module.name for module in tangle.modules],
        "cut": [
            {"path": edge.importer.path, "line": edge.statement.line, "imports": edge.imported.name}
            for edge in tangle.cut
        ],
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    return {
        "stale": [message._asdict() for message in comparison.stale],
        "missing": [Message.of(finding)._asdict() for finding in comparison.missing],
    }
