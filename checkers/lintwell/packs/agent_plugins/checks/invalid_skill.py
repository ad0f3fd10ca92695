import difflib
import re
import unicodedata
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.finding import Hit, Severity
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.skills import PromptFile

_MAX_LENGTHS = {"name": 64, "description": 1024, "compatibility": 500}
_MAX_COMBINED = 1536
_KNOWN_KEYS = (
    *("name", "description", "license", "compatibility", "metadata", "allowed-tools"),
    *("when_to_use", "argument-hint", "disable-model-invocation", "user-invocable"),
    "disallowed-tools",
)


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(ParseFailure):
        yield Hit(f"the frontmatter is not valid YAML: {cause}", line, column, "frontmatter")
    skill = PromptFile(file)
    if file.has(ParseFailure) or not file.is_read:
        return
    fields = skill.frontmatter
    if not fields.pairs:
        message = (
            "there is no frontmatter with a name and a description between `---` lines at the top"
        )
        yield Hit(message, symbol="frontmatter")
        return
    for key, error in (*_check_lengths(fields), *_check_name(skill), *_check_other_keys(fields)):
        field = fields.pairs.get(key, Node())
        severity: Severity = "medium" if key == "description" else "low"
        yield Hit(f"`{key}` {error}", field.line, field.column, key, severity=severity)


def _check_lengths(fields: Node) -> Iterator[tuple[str, str]]:
    for key, limit in _MAX_LENGTHS.items():
        if key in fields.pairs and (error := _text_error(fields.at(key), limit)):
            yield key, error
        elif key not in fields.pairs and key != "compatibility":
            yield key, "is missing, and the Agent Skills specification requires it"
    combined = sum(len(fields.at(key).text.strip()) for key in ("description", "when_to_use"))
    if fields.at("when_to_use").text and combined > _MAX_COMBINED:
        yield "when_to_use", f"and the description are cut off after {_MAX_COMBINED:,} characters"


def _text_error(field: Node, limit: int) -> str | None:
    if not (length := len(field.text.strip())):
        return "must be text" if field.value and not field.text else "is empty"
    return f"has {length:,} characters, and may have {limit:,}" if length > limit else None


def _check_name(skill: PromptFile) -> Iterator[tuple[str, str]]:
    written = unicodedata.normalize("NFKC", skill.frontmatter.at("name").text.strip())
    folder = unicodedata.normalize("NFKC", skill.default_name)
    if not written:
        return
    is_kebab = all(re.fullmatch(r"[^\W_]+(-[^\W_]+)*", part) for part in written.split(":"))
    if not is_kebab or written != written.lower():
        yield "name", f"must be lower-case letters and digits with single hyphens, not {written!r}"
    elif folder and written.rpartition(":")[2] != folder:
        yield "name", f"is {written!r}, but must be that of its folder, {folder!r}"


def _check_other_keys(fields: Node) -> Iterator[tuple[str, str]]:
    metadata = fields.at("metadata")
    is_flat = all(isinstance(node.value, str | None) for node in metadata.pairs.values())
    if not isinstance(metadata.value, dict | None) or not is_flat:
        yield "metadata", "must map names to text"
    if fields.at("allowed-tools").pairs:
        yield "allowed-tools", "must be text or a list"
    unused = set(_KNOWN_KEYS) - {"name", "description", *fields.pairs}
    for key in fields.pairs:
        if key in _KNOWN_KEYS:
            continue
        if similar := difflib.get_close_matches(key.lower(), unused, n=1, cutoff=0.88):
            yield key, f"is ignored; did you mean `{similar[0]}`?"
