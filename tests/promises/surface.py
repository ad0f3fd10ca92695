"""Reads lintwell's public names as a user's program would: by its output, files and `api`."""

import inspect
import json
import re
import shlex
from pathlib import Path

import yaml

RELEASES = Path(__file__).parent / "releases"

_JSON_TYPES = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def releases():
    return sorted(folder.name for folder in RELEASES.iterdir() if folder.is_dir())


def stored(release, name):
    return (RELEASES / release / name).read_bytes()


def commands(project):
    return re.findall(r"(?m)^    ([a-z][\w-]*)(?:  |$)", project.lintwell("--help").out)


def flags(project, command):
    """For each flag its choices, or else whether it takes a value."""
    run = project.lintwell(*command.split(), "--help")
    assert run.status == 0, run.err
    found = {}
    for line in re.findall(r"(?m)^  (-\S.*?)(?:  |$)", run.out):
        spellings = [spelling.partition(" ") for spelling in line.split(", ")]
        value = spellings[-1][2]
        takes = value.strip("{}").split(",") if value.startswith("{") else bool(value)
        found |= {flag: takes for flag, _, _ in spellings}
    return found


def rules(project):
    return {
        rule["name"]: rule for rule in project.lintwell("explain", "--format=json").json["rules"]
    }


def pylint_messages(project):
    return dict(re.findall(r"(?m)^:(lw-[\w-]+) \((\w+)\)", project.pylint("--list-msgs").out))


def hooks(checkout):
    manifest = yaml.safe_load((checkout / ".pre-commit-hooks.yaml").read_text("utf-8"))
    return [hook["id"] for hook in manifest]


def action(checkout):
    return yaml.safe_load((checkout / "action.yml").read_text("utf-8"))


def outcome(project, line):
    """A command's exit status and, if it prints JSON, the types under each of its keys."""
    run = project.lintwell(*shlex.split(line))
    keys = {}
    if re.search(r"--format=(json|sarif|gitlab)", line):
        assert run.out, run.err
        _collect(json.loads(run.out), "", keys)
    return {"status": run.status, "keys": {key: sorted(keys[key]) for key in sorted(keys)}}


def _collect(value, path, keys):
    types = keys.setdefault(path or ".", set())
    if value is not None:
        types.add(_JSON_TYPES[type(value)])
    if isinstance(value, dict):
        for key, item in value.items():
            _collect(item, f"{path}.{key}", keys)
    elif isinstance(value, list):
        for item in value:
            _collect(item, f"{path}[]", keys)


def api():
    """Each name of `lintwell.api` and of its objects, with its parameters if it takes any."""
    from lintwell import api

    module = api.Module("x = 1\n")
    found = dict.fromkeys(api.__all__)
    for instance, name in ((module, "Module"), (module.hit(1, "text"), "Hit")):
        found[name] = _parameters(getattr(api, name))
        for attribute in sorted(set(dir(instance)) - set(dir(tuple))):
            if not attribute.startswith("_"):
                member = getattr(instance, attribute)
                found[f"{name}.{attribute}"] = _parameters(member) if callable(member) else None
    return found


def _parameters(function):
    return [
        {
            "name": parameter.name,
            "positional": parameter.kind is not parameter.KEYWORD_ONLY,
            "keyword": parameter.kind is not parameter.POSITIONAL_ONLY,
            "required": parameter.default is parameter.empty,
        }
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
