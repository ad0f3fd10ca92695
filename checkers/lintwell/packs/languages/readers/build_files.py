"""Reads the files that declare a package's name, its oldest platform and how its imports work."""

import re
from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

import json5

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.toml import table_at, to_list, value_at
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.facts import Facts, Summary
from lintwell.packs.languages.facts import Build, TsConfig

_COMPILER_OPTION = "{*}build//{*}plugin[{*}artifactId='maven-compiler-plugin']/{*}configuration/{*}"
_POM_PROPERTIES = ("maven.compiler.release", "maven.compiler.source", "java.version")
_GRADLE_RELEASE = re.compile(r"\b(?:options\.release|sourceCompatibility)\b[^\d\n]*([\d._]*)")
_GRADLE_TOOLCHAIN = re.compile(r"\b(?:JavaLanguageVersion\.of|jvmToolchain)\(['\"]?(\d*)")


def read_package_json(content: bytes) -> Facts:
    table = _json_table(content)
    # A range such as `^18 || >=20.1` allows the first version of each of its alternatives.
    ranges = str(value_at(table, "engines", "node")).split("||")
    build = Build(
        str(table.get("name", "")),
        min(version_of(text.lstrip(" >=^~v")) for text in ranges),
        _strings(value_at(table, "workspaces", "packages") or table.get("workspaces")),
        _strings([table.get(key) for key in ("source", "module", "main", "types")]),
        exports=table.get("exports"),
        imports=table.get("imports"),
    )
    return _facts(build)


def read_pnpm_workspace(content: bytes) -> Facts:
    try:
        packages = parse_yaml(document_text(content))[0].pairs.get("packages")
    except MalformedError as error:
        raise UnreadableError(*error.fact) from error
    return _facts(Build(workspaces=[item.text for item in packages.as_list] if packages else []))


def read_tsconfig(content: bytes) -> Facts:
    table = _json_table(content)
    references = [value_at(item, "path") for item in to_list(table.get("references"))]
    options = table_at(table, "compilerOptions")
    return _facts(TsConfig(options, _strings(table.get("extends")), _strings(references)))


def read_go_mod(content: bytes) -> Facts:
    directives = dict(re.findall(r"(?m)^\s*(module|go)\s+\"?([\w.~/-]+)", document_text(content)))
    return _facts(Build(directives.get("module", ""), version_of(directives.get("go", ""))))


def read_pom(content: bytes) -> Facts:
    try:  # Maven also knows the entities of HTML.
        pom = ElementTree.fromstring(re.sub(r"&\w+;", "", document_text(content, "replace")))
    except ElementTree.ParseError as error:
        raise UnreadableError(error.msg.partition(":")[0], error.position[0]) from error
    properties = {n.tag.rpartition("}")[2]: n.text or "" for n in pom.findall("{*}properties/*")}
    values = [pom.findtext(_COMPILER_OPTION + name) for name in ("release", "source")]
    release = next(filter(None, [*values, *map(properties.get, _POM_PROPERTIES)]), "").strip()
    for _ in properties:  # A property can be defined by another.
        release = properties.get(release[2:-1], release) if release.startswith("${") else release
    return _facts(Build(version=_java_release(release) if release else ()))


def read_gradle(content: bytes) -> Facts:
    code = re.sub(r"(?ms)(?:^|\s)(?://[^\n]*|/\*.*?\*/)", "", document_text(content, "replace"))
    releases = _GRADLE_RELEASE.findall(code) or _GRADLE_TOOLCHAIN.findall(code)
    return _facts(Build(version=min(map(_java_release, releases), default=())))


def version_of(text: str) -> list[int]:
    """Return the numbers at the start of a text, such as 20 and 1 for `20.1.x`."""
    return [int(number) for number in re.findall(r"\d+", re.split(r"[^\d._]", text)[0])]


def _java_release(text: str) -> list[int]:
    """1.8 is Java 8. A release that is worked out elsewhere may be any, and so counts as 0."""
    return [number for number in version_of(text) if number != 1][:1] or [0]


def _facts(fact: Build | TsConfig) -> Facts:
    return {Summary: [Summary()], type(fact): [fact]}


def _json_table(content: bytes) -> Mapping[str, Any]:
    try:
        return table_at(json5.loads(document_text(content).rstrip() or "{}"))
    except (ValueError, RecursionError) as error:
        line, cause = re.findall(r"^(?:<string>:(\d+) )?(.*)", str(error))[0]
        raise UnreadableError(cause[:1].lower() + cause[1:], int(line or 1)) from error


def _strings(value: object) -> list[str]:
    return [item for item in to_list(value) if isinstance(item, str)]
