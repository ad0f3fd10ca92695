"""Reads the files that declare a package's name, its oldest platform and how its imports work."""

import re
from typing import Any
from xml.etree import ElementTree

import json5

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.facts import Facts, Summary
from lintwell.packs.languages.facts import Build, TsConfig

_POM_RELEASES = ("release", "maven.compiler.release", "source", "maven.compiler.source")
_GRADLE_RELEASES = (
    r"\brelease(?:\.set)?[\s=(]+(\d+)",
    r"\bsourceCompatibility[\s=('\"]+(?:JavaVersion\.(?:VERSION_|toVersion\(['\"]?))?([\d._]+)",
    r"\b(?:JavaLanguageVersion\.of|jvmToolchain)\(['\"]?(\d+)",
)


def read_package_json(content: bytes) -> Facts:
    table = _json_table(content)
    workspaces = table.get("workspaces")
    # A range such as `^18 || >=20.1` allows the first version of each of its alternatives.
    ranges = str(_table(table.get("engines")).get("node")).split("||")
    build = Build(
        str(table.get("name", "")),
        min(version_of(text.lstrip(" >=^~v")) for text in ranges),
        _strings(_table(workspaces).get("packages", workspaces)),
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
    listed = table.get("references")
    references = [_table(item).get("path") for item in listed] if isinstance(listed, list) else []
    options = _table(table.get("compilerOptions"))
    return _facts(TsConfig(options, _strings(table.get("extends")), _strings(references)))


def read_go_mod(content: bytes) -> Facts:
    text = document_text(content)
    directives = dict(re.findall(r"(?m)^\s*(module|go)\s+\"?([\w.~/-]+)", text))
    version, required = version_of(directives.get("go", "")), re.findall(r"(\S+)\s+v\d", text)
    return _facts(Build(directives.get("module", ""), version, requirements=required))


def read_pom(content: bytes) -> Facts:
    try:
        pom = ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        raise UnreadableError(error.msg.partition(":")[0], error.position[0]) from error
    nodes = pom.findall("{*}properties/*")
    nodes += pom.findall(
        "{*}build//{*}plugin[{*}artifactId='maven-compiler-plugin']/{*}configuration/*"
    )
    values = {node.tag.rpartition("}")[2]: (node.text or "").strip() for node in nodes}
    # Spring Boot's parent takes the release from `java.version`.
    release = next(filter(None, map(values.get, (*_POM_RELEASES, "java.version"))), "")
    for _ in values:  # A property can be defined by another.
        release = values.get(release[2:-1], "") if release.startswith("${") else release
    return _facts(Build(version=_java_release(release)))


def read_gradle(content: bytes) -> Facts:
    code = re.sub(r"(?ms)(?:^|\s)(?://[^\n]*|/\*.*?\*/)", "", document_text(content, "replace"))
    releases = next(filter(None, (re.findall(text, code) for text in _GRADLE_RELEASES)), [""])
    return _facts(Build(version=min(map(_java_release, releases))))


def version_of(text: str) -> list[int]:
    """Return the numbers at the start of a text, such as 20 and 1 for `20.1.x`."""
    return [int(number) for number in re.findall(r"\d+", re.split(r"[^\d._]", text)[0])]


def _java_release(text: str) -> list[int]:
    return [number for number in version_of(text) if number != 1][:1]  # 1.8 is Java 8.


def _facts(fact: Build | TsConfig) -> Facts:
    return {Summary: [Summary()], type(fact): [fact]}


def _json_table(content: bytes) -> dict[str, Any]:
    try:
        return _table(json5.loads(document_text(content).rstrip() or "{}"))
    except (ValueError, RecursionError) as error:
        line, cause = re.findall(r"^(?:<string>:(\d+) )?(.*)", str(error))[0]
        raise UnreadableError(cause[:1].lower() + cause[1:], int(line or 1)) from error


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _strings(value: object) -> list[str]:
    return [
        item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)
    ]
