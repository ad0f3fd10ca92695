"""Reads lock files, the lists of conda, pixi, Pipenv and tox, and the programs that scripts run."""

import json
import re

from lintwell.core.formats.documents import numbered_lines
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.formats.toml import load, table_at, to_list, value_at
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import Mentioned
from lintwell.packs.consistency.shell import commands_in
from lintwell.packs.python.packaging import RUNTIME_GROUP, Locked, Requirement
from lintwell.packs.python.readers.packaging.pyproject import pixi_requirements
from lintwell.packs.python.readers.packaging.requirements import name_in

# Most of a lock file is lines like this, in lists of downloads, and parsing them is slow.
_WHEEL_LINE = re.compile(r'\n +\{ ?(?:url|file) = "[^"\n]+", hash = "[^{}\n]+\},(?=\n)')
_TOX_DEPS = re.compile(r"(?m)^deps *=(.*(?:\n[ \t]+.*)*)")


def read_lock(content: bytes) -> Facts:
    text = decode_text(content, "replace")
    if text.startswith("{"):  # Pipenv does not record what needs what.
        return {Locked: [Locked("", _pipenv_names(text))]}
    document, locked = load(_WHEEL_LINE.sub("\n", text)), []
    for package in to_list(document.get("package") or document.get("packages")):
        for_extras = table_at(package, "optional-dependencies").values()
        needs = [*package.get("dependencies", ()), *(n for names in for_extras for n in names)]
        names = [name_in(value_at(need, "name") or need) for need in needs]
        locked.append(Locked(name_in(package.get("name", "")), names))
    if not any(entry.needs for entry in locked):  # A pylock.toml may be a flat list too.
        locked = [Locked("", [entry.name for entry in locked])]
    return {Locked: locked}


def _pipenv_names(text: str) -> list[str]:
    try:
        return list(map(name_in, table_at(json.loads(text), "default")))
    except json.JSONDecodeError as error:
        raise UnreadableError(f"not valid JSON: {error.msg}", error.lineno) from error


def read_other_list(content: bytes) -> Facts:
    text = decode_text(content, "replace")
    names, for_development = [], []
    if re.search(r"(?m)^dependencies:", text):
        try:
            names = [node.text for _, node in parse_yaml(text)[0].at("dependencies").walk()]
        except MalformedError:  # It is a template, or no file of conda's.
            return {}
    elif blocks := _TOX_DEPS.findall(text):
        for_development = [line.rpartition(": ")[2] for line in "\n".join(blocks).split("\n")]
    elif re.search(r"(?m)^\[(?:packages|[\w.-]*dependencies)\]", text):
        document = load(text)
        names = [*table_at(document, "packages"), *pixi_requirements(document)]
        for_development = list(table_at(document, "dev-packages"))
    lists = ((RUNTIME_GROUP, names), ("group dev", for_development))
    entries = ((group, name_in(n.rpartition("::")[2])) for group, texts in lists for n in texts)
    return {Requirement: [Requirement(name, "", "", group, 1) for group, name in entries if name]}


def read_mentions(content: bytes) -> Facts:
    text = decode_text(content, "replace")
    # What stands before a command in a Procfile, a Dockerfile, a Makefile or YAML is dropped.
    lines = numbered_lines(re.sub(r"(?m)^[\s@-]*(?:[\w-]+: +|[A-Z]+ +)?|[\[\]\",]", " ", text))
    commands = (command.words for command in commands_in(lines) if "install" not in command.words)
    return {Mentioned: [Mentioned(sorted({word for words in commands for word in words[:3]}))]}
