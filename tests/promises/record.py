"""Records a release: its public names, and a baseline and a report that it wrote.

Run it from `tests`, with the Python of an environment that has that release with its `logseq`
extra, and pylint. CHECKOUT is the release's source. A record is never edited or made again.

    python -m promises.record RELEASE CHECKOUT
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import yaml

from promises import sample, surface
from support import Project

INVOCATIONS = [
    "check --format=json",
    "check --format=json --staged",
    "check --format=sarif",
    "check --format=gitlab",
    "report --format=json",
    "report --format=json shop",
    "report --format=json --staged",
    "report --format=json --compare ../earlier.json",
    "report --format=json --trend",
    "summarize --format=json ../check.txt",
    "trend --format=json",
    "plan --format=json",
    "decisions --format=json",
    "doctor --format=json",
    "portfolio --format=json . ../earlier.json",
    "graph --format=json",
    "graph --format=json shop",
    "route --format=json 'ship a release to production'",
    "explain --format=json",
    "--version",
    "check shop/new.py",
    "check shop/mail.py",
    "check --since HEAD",
    "check --since no-such-commit",
    "check --select no-such-rule",
    "check --no-such-flag",
    "check no-such-file.py",
    "report --fail-under 1",
    "report --fail-under 100",
    "fix",
    "fix --apply",
    "init --dry-run",
    "explain LW102",
    "explain no-such-rule",
]

SETTINGS = [
    'select = ["import-cycle", "LW301", "LW2"]',
    'extend-select = ["deep-nesting"]',
    'ignore = ["LW2"]',
    'warn = ["module-size"]',
    *(f'fail-on = "{severity}"' for severity in ("low", "medium", "high")),
    'exclude = ["vendor"]',
    'per-file-ignores = {"shop/*" = ["LW2"]}',
    'source-roots = ["."]',
    'target-python = "3.10"',
    'required-version = ">=0.1"',
    'fix.allow = ["deprecated-type"]',
    'fix.phases = ["shop"]',
    'fix.answers = {question = "Yes."}',
    "fix.require-clean-tree = false",
    *(f'route.threshold = "{name}"' for name in ("strict", "balanced", "chatty")),
    'route.synonyms = ["ship deploy"]',
    'route.owners = {ops = ["deploy"]}',
    'route.vault = "shop"',
    "route.semantic = false",
    'route.model = "shop"',
]

OPTION_VALUES = {
    "number": "7",
    "flag": "true",
    "strings": '["shop"]',
    "layers": '["shop.cart", "shop.tax"]',
    "arrows": '["shop.tax -> shop.cart"]',
    "table": '{shop = "shop"}',
    "table of strings": '{"shop.tax" = ["shop.cart"]}',
    "table of sentences": '{deploy = ["Ship it."]}',
    "table of verdicts": '{misc = "clear"}',
    "table of layers": '{main = ["shop.cart", "shop.tax"]}',
}


class Installed(Project):
    def __init__(self, root):
        root.mkdir(parents=True)
        super().__init__(root, None)

    def lintwell(self, *arguments):
        return self.run(Path(sys.executable).with_name("lintwell"), *arguments)


def settings(project, checkout, rules):
    """A line for each key. The release must accept each, and document no other at the top."""
    model = yaml.safe_load((checkout / "rules/scores/python.yaml").read_text("utf-8"))
    lines = SETTINGS + [f"weights.{name} = 10" for name in model["categories"]]
    for name, rule in rules.items():
        for option, page in rule["options"].items():
            lines.append(f"rules.{name}.{option} = {OPTION_VALUES[page['type']]}")
    guide = (checkout / "docs/configuration.md").read_text("utf-8").partition("\n## ")[0]
    documented = set(re.findall(r"(?m)^\| `([\w-]+)", guide))
    assert documented == {re.match(r"[\w-]+", line)[0] for line in lines}
    project.write(sample.MINIMAL)
    for line in lines:
        run = project.configure(line).lintwell("check")
        assert run.status in (0, 1), (line, run.err)
    return lines


def names(folder, checkout):
    project = sample.with_history(Installed(folder / "history/demo"))
    rules, action = surface.rules(project), surface.action(checkout)
    return {
        "settings": settings(Installed(folder / "settings/demo"), checkout, rules),
        "commands": {c: surface.flags(project, c) for c in ["", *surface.commands(project)]},
        "rules": {
            name: {"code": rule["code"], "pylint": rule["pylint"], "options": [*rule["options"]]}
            for name, rule in rules.items()
        },
        "pylint": surface.pylint_messages(project),
        "hooks": surface.hooks(checkout),
        "action": {side: [*action[side]] for side in ("inputs", "outputs")},
        "api": surface.api(),
        "invocations": {line: surface.outcome(project, line) for line in INVOCATIONS},
    }


def layout(value, depth=0):
    """JSON with a line for each name."""
    line = json.dumps(value)
    if len(line) < 90 or not isinstance(value, dict | list):
        return line
    indent = "\n" + "  " * depth
    if isinstance(value, dict):
        rows = [f"{json.dumps(key)}: {layout(item, depth + 1)}" for key, item in value.items()]
    else:
        rows = [layout(item, depth + 1) for item in value]
    return line[0] + ",".join(f"{indent}  {row}" for row in rows) + indent + line[-1]


def main(release, checkout):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        files = {"names.json": layout(names(folder, Path(checkout))) + "\n"}
        project = Installed(folder / "demo").write(sample.FILES)
        files["report.json"] = project.lintwell("report", "--format=json").out
        project.write({"../saved.json": files["report.json"]})
        files["portfolio.json"] = project.lintwell(
            "portfolio", "--format=json", "../saved.json"
        ).out
        assert project.lintwell("baseline").status == 0
        files["baseline.json"] = (project.root / ".lintwell-baseline.json").read_text("utf-8")
    assert not any(folder.name in text for text in files.values()), "a record holds a local path"
    (surface.RELEASES / release).mkdir(parents=True)
    for name, text in files.items():
        (surface.RELEASES / release / name).write_bytes(text.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
