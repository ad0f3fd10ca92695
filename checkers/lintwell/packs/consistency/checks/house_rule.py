from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.house_rules.rules import house_rules


def check(file: File, context: Context) -> Iterator[Hit]:
    project = context.project
    for rule in project.current.view(house_rules):
        from lintwell.packs.consistency.house_rules.violations import find_violations

        reason = f"{rule.message.rstrip('.')}: " if rule.message else ""
        data = {"group": f"house:{rule.name}", "other": {"path": rule.path, "line": rule.line}}
        for problem, line, column in find_violations(rule, file, project):
            message = f"{reason}{problem} (against the house rule at {rule.path}:{rule.line})"
            yield Hit(message, line, column, rule.name, severity=rule.severity, data=data)
