"""Readers for the versions and the targets in package.json, Cargo.toml and Makefiles."""

import re

from lintwell.core.formats import toml
from lintwell.core.formats.documents import common_facts, document_text, summary_of
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.yaml_json import MalformedError, parse_json
from lintwell.core.model.facts import Facts, Summary
from lintwell.packs.consistency.facts import BuildTargets
from lintwell.packs.python.packaging import Release

_MAKE_RULE = re.compile(r"^([^\s#=:][^#=:\n]*)::?(?![:=])", re.MULTILINE)
_INCLUDE_OR_EVAL = re.compile(r"^\s*[-s]?include\s|\$\(eval\b", re.MULTILINE)


def read_package_json(content: bytes) -> Facts:
    text = document_text(content)
    try:
        root = parse_json(text)
    except MalformedError as error:
        raise UnreadableError(f"not valid JSON: {error}", *error.fact[1:]) from error
    version, is_private = root.at("version"), root.at("private").value
    release = Release(version.text, version.line, version.column, root.at("name").text or None)
    return {
        Summary: summary_of(text),
        Release: [release] if version.text and not is_private else [],
        BuildTargets: [BuildTargets(list(root.at("scripts").pairs), may_have_more=False)],
    }


def read_cargo(content: bytes) -> Facts:
    text = document_text(content)
    package = toml.table_at(toml.load(text), "package")
    if not isinstance(version := package.get("version"), str) or package.get("publish") is False:
        return common_facts(text)
    line = toml.TomlLines(text).line_of_key("package", "version")
    return {**common_facts(text), Release: [Release(version, line, name=str(package.get("name")))]}


def read_makefile(content: bytes) -> Facts:
    text = document_text(content, "replace").replace("\\\n", " ")
    names = sorted({name for targets in _MAKE_RULE.findall(text) for name in targets.split()})
    has_catch_all = any(re.search(r"^%$|\$|^\.DEFAULT$", name) for name in names)
    may_have_more = has_catch_all or bool(_INCLUDE_OR_EVAL.search(text))
    return {BuildTargets: [BuildTargets(names, may_have_more)]}
