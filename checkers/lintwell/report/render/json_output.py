"""The JSON documents. Programs depend on them: keys may be added, never removed or redefined."""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from lintwell.core.model.finding import Finding, Message
from lintwell.core.model.rule import Rule

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.scorecard.scorecard import PluginHealth
    from lintwell.packs.logseq.scorecard import TemplateHealth
    from lintwell.packs.python.crash.summary import ImportCrash
    from lintwell.packs.python.imports.module_cycles import Tangle
    from lintwell.packs.python.imports.package_graph import Wiring
    from lintwell.report.advice import Recommendation
    from lintwell.report.doctor.diagnosis import Diagnosis
    from lintwell.report.portfolio import Standing
    from lintwell.report.progress import Progress
    from lintwell.report.reconcile import Comparison
    from lintwell.report.report import Before, Report
    from lintwell.report.score import Scorecard
    from lintwell.report.trend import Trend

FORMAT = 1


def check_json(findings: Sequence[Finding], *, complete: bool) -> str:
    return dump(_check(findings, complete))


def report_json(report: "Report") -> str:
    return dump(
        {
            "format": FORMAT,
            "stamp": report.stamp._asdict(),
            "name": report.name,
            **_check(report.findings, report.complete),
            "old": _listed(report.old),
            "score": report.score,
            "light": report.light,
            "model": report.stamp.model,
            "target_python": report.target and str(report.target),
            "scorecards": [_scorecard(scorecard) for scorecard in report.scorecards],
            "plugins": list(map(_plugin, report.plugins)),
            "templates": list(map(_templates, report.templates)),
            "size_bands": [band._asdict() for band in report.bands],
            "stages": _rows(report.table.stages),
            **({"parts": _rows(report.table.parts)} if report.stamp.place else {}),
            "modules": _rows(report.table.modules),
            "statuses": report.table.statuses,
            "crashes": [_crash(crash) for crash in report.crashes],
            "tangles": [_tangle(tangle) for tangle in report.tangles],
            "recommendations": [_recommendation(item) for item in report.recommendations],
            "unscored": report.unscored,
            "suppressed": report.suppressed,
            "switched_off": report.switched_off,
            "not_measured": report.not_measured,
            "claims": report.claims,
            "unchecked_rules": [
                {"path": p, "line": n, "text": t} for p, n, t in report.unchecked_rules
            ],
            **({"input": _comparison(report.comparison)} if report.comparison else {}),
            **({"before": _before(report.before)} if report.before else {}),
            **({"compare": _progress(report.progress)} if report.progress else {}),
            **({"trend": _trend(report.trend)} if report.trend else {}),
        }
    )


def trend_json(trend: "Trend") -> str:
    return dump({"format": FORMAT, **_trend(trend)})


def doctor_json(status: str, diagnoses: Sequence["Diagnosis"]) -> str:
    return dump({"format": FORMAT, "status": status, "checks": _rows(diagnoses)})


def portfolio_json(standings: Sequence["Standing"]) -> str:
    worst = standings[0].signal
    return dump({"format": FORMAT, "signal": worst, "repositories": _rows(standings)})


def graph_json(wiring: "Wiring") -> str:
    keys = ("wires", "cycles", "god_modules", "dead_ends", "unconnected")
    lists = {key: getattr(wiring, key) for key in keys}
    return dump({"format": FORMAT, "stages": list(wiring.parts), **lists})


def rules_json(rules: Iterable[Rule]) -> str:
    keys = ["code", "name", "default", "family", "category", "severity", "pylint", "summary"]
    keys += ["what", "why", "remedy", "options"]
    return dump({"rules": [{key: getattr(rule, key) for key in keys} for rule in rules]})


def dump(document: dict[str, Any]) -> str:
    """A line for each key, and for each item of a list: easy to read, to grep and to diff."""

    def text(value: object) -> str:
        if value and isinstance(value, list):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'  "{key}": {text(document[key])}' for key in document) + "\n}\n"


def _check(findings: Sequence[Finding], complete: bool) -> dict[str, Any]:
    return {"format": FORMAT, "complete": complete, "findings": _listed(findings)}


def _listed(findings: Sequence[Finding]) -> list[dict[str, Any]]:
    return [{**finding._asdict(), "data": dict(finding.data)} for finding in findings]


def _rows(records: Iterable[Any]) -> list[dict[str, Any]]:
    return [record._asdict() for record in records]


def _plugin(health: "PluginHealth") -> dict[str, Any]:
    inventory = health.inventory
    return {
        "name": health.plugin.name,
        "root": health.plugin.root,
        "plain": health.plugin.is_plain,
        "lines": health.lines,
        **inventory._asdict(),
        **{key: _rows(getattr(inventory, key)) for key in ("skills", "workflows", "patterns")},
        "recommendations": list(map(_recommendation, health.recommendations)),
    }


def _templates(health: "TemplateHealth") -> dict[str, Any]:
    library = health.library
    cycles = {"cycles": library.cycles, "tangles": library.tangles}
    return {
        "name": health.name,
        "root": library.folder,
        "lines": health.lines,
        "band": health.band,
        "classes": sum(row.classes for row in health.modules),
        "properties": sum(row.properties for row in health.modules),
        "modules": _rows(health.modules),
        "adjustments": [{"reason": r, "points": n} for r, n in health.adjustments.items()],
        **{key: [module.name for module in found] for key, found in health.notable.items()},
        **{key: [[m.name for m in cycle] for cycle in found] for key, found in cycles.items()},
        "recommendations": list(map(_recommendation, health.recommendations)),
    }


def _progress(progress: "Progress") -> dict[str, Any]:
    return {**progress._asdict(), "new": _listed(progress.new), "fixed": _listed(progress.fixed)}


def _trend(trend: "Trend") -> dict[str, Any]:
    lists = ("samples", "growing", "shrinking", "new", "removed", "hotspots")
    rows = {key: _rows(getattr(trend, key)) for key in lists}
    return {"name": trend.name, "verdict": trend.verdict, **rows, "notes": trend.notes}


def _before(before: "Before") -> dict[str, Any]:
    categories = [category._asdict() for category in before.categories]
    return {**before._asdict(), "categories": categories, "fixed": _listed(before.fixed)}


def _scorecard(scorecard: "Scorecard") -> dict[str, Any]:
    return {**scorecard._asdict(), "categories": [c._asdict() for c in scorecard.categories]}


def _crash(crash: "ImportCrash") -> dict[str, Any]:
    return {
        **crash._asdict(),
        "chain": [{"path": site.unit.path, "line": site.line} for site in crash.chain],
        "remedy": crash.remedy and crash.remedy._asdict(),
    }


def _tangle(tangle: "Tangle") -> dict[str, Any]:
    return {
        "group": tangle.group,
        "modules": [module.name for module in tangle.modules],
        "cut": [
            {"path": edge.importer.path, "line": edge.statement.line, "imports": edge.imported.name}
            for edge in tangle.cut
        ],
    }


def _recommendation(recommendation: "Recommendation") -> dict[str, Any]:
    return {
        **recommendation._asdict(),
        "effort": recommendation.effort,
        "path": recommendation.evidence[0].path,
        "line": recommendation.evidence[0].line,
        "evidence": _rows(recommendation.evidence),
        "findings": len(recommendation.findings),
        "rules": sorted({finding.rule for finding in recommendation.findings}),
    }


def _comparison(comparison: "Comparison") -> dict[str, Any]:
    return {
        "stale": [message._asdict() for message in comparison.stale],
        "missing": [Message.of(finding)._asdict() for finding in comparison.missing],
    }
