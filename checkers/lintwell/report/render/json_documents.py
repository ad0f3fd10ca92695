"""The JSON documents. Programs depend on them: keys may be added, never removed or redefined."""

from collections.abc import Iterable, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.model.finding import Message
from lintwell.core.model.score import Scorecard
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.packs.python.imports.module_cycles import ModuleCycle
from lintwell.report.change import Change
from lintwell.report.doctor.diagnosis import Diagnosis
from lintwell.report.portfolio import Standing
from lintwell.report.progress import Progress
from lintwell.report.reconcile import Comparison
from lintwell.report.render.findings import finding_rows
from lintwell.report.report import Report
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
        "target_python": str(report.oldest_python) if report.oldest_python else None,
        "scorecards": [_scorecard_json(scorecard) for scorecard in report.scorecards],
        "size_bands": _as_dicts(report.size_bands),
        "stages": _as_dicts(report.table.stage_rows),
        **({"parts": _as_dicts(report.table.part_rows)} if report.scope else {}),
        "modules": _as_dicts(report.table.module_rows),
        "statuses": report.table.status_counts,
        "crashes": [_crash_json(crash) for crash in report.crashes],
        "unimportable_packages": report.unimportable_packages,
        "tangles": [_cycle_json(cycle) for cycle in report.cycles],
        "recommendations": [item.as_json() for item in report.recommendations],
        "unscored": report.unscored_modules_by_role,
        "suppressed": report.suppressed_by_rule,
        "switched_off": report.rules_switched_off,
        "not_measured": report.not_measured,
    }
    for section in report.sections:
        document.update(section.json)
    if report.input_comparison:
        document["input"] = _comparison_json(report.input_comparison)
    if report.base:
        document["before"] = _base_json(report.base)
    if report.progress:
        document["compare"] = _progress_json(report.progress)
    if report.trend:
        document["trend"] = _trend_fields(report.trend)
    return dump_json(document)


def trend_json(trend: Trend) -> str:
    return dump_json({"format": FORMAT_VERSION, **_trend_fields(trend)})


def doctor_json(status: str, diagnoses: Sequence[Diagnosis]) -> str:
    return dump_json({"format": FORMAT_VERSION, "status": status, "checks": _as_dicts(diagnoses)})


def portfolio_json(standings: Sequence[Standing]) -> str:
    worst, rows = standings[0].signal, [standing.as_json() for standing in standings]
    return dump_json({"format": FORMAT_VERSION, "signal": worst, "repositories": rows})


def _as_dicts(records: Iterable[Any]) -> list[dict[str, Any]]:
    return [record._asdict() for record in records]


def _progress_json(progress: Progress) -> dict[str, Any]:
    new, fixed = finding_rows(progress.new), finding_rows(progress.fixed)
    return {**progress._asdict(), "new": new, "fixed": fixed}


def _trend_fields(trend: Trend) -> dict[str, Any]:
    list_names = ("growing", "shrinking", "new", "removed", "hotspots")
    rows = {key: _as_dicts(getattr(trend, key)) for key in list_names}
    return {
        "name": trend.name,
        "verdict": trend.verdict,
        "samples": [_sample_json(sample) for sample in trend.samples],
        **rows,
        "notes": trend.notes,
    }


def _sample_json(sample: Sample) -> dict[str, Any]:
    row = sample._asdict()
    row["plugin"] = row.pop("lead")  # Programs know the key by this name.
    return row


def _base_json(base: Change) -> dict[str, Any]:
    categories = _as_dicts(base.categories)
    return {
        "commit": base.commit,
        "score": base.score,
        "categories": categories,
        "fixed": finding_rows(base.fixed),
    }


def _scorecard_json(scorecard: Scorecard) -> dict[str, Any]:
    return {**scorecard._asdict(), "categories": _as_dicts(scorecard.categories)}


def _crash_json(crash: ImportCrash) -> dict[str, Any]:
    return {
        **crash._asdict(),
        "chain": [{"path": site.unit.path, "line": site.line} for site in crash.chain],
        "remedy": crash.remedy._asdict() if crash.remedy else None,
    }


def _cycle_json(cycle: ModuleCycle) -> dict[str, Any]:
    return {
        "group": cycle.group,
        "modules": [module.name for module in cycle.modules],
        "cut": [
            {"path": edge.importer.path, "line": edge.statement.line, "imports": edge.imported.name}
            for edge in cycle.cut
        ],
    }


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "stale": _as_dicts(comparison.stale),
        "missing": _as_dicts(map(Message.of, comparison.missing)),
    }
