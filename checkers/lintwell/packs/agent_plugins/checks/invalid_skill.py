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
_MAX_TOTAL_LEN = 1536  # For `description` and `when_to_use` together.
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
        expected = "frontmatter with a name and a description between `---` lines at the top"
        yield Hit(f"there is no {expected}", symbol="frontmatter")
        return
    for key, error in (*_check_lengths(fields), *_check_name(skill), *_check_other_keys(fields)):
        field = fields.pairs.get(key, Node())
        severity: Severity = "medium" if key == "description" else "low"
        hit = Hit(f"`{key}` {error}", field.line, field.column, key, severity=severity)
        yield hit._replace(is_advice=key == "name")  # Claude Code loads it under any name.


def _check_lengths(fields: Node) -> Iterator[tuple[str, str]]:
    for key, max_chars in _MAX_LENGTHS.items():
        if key in fields.pairs and (error := _length_error(fields.at(key), max_chars)):
            yield key, error
        elif key not in fields.pairs and key != "compatibility":
            yield key, "is missing, and the Agent Skills specification requires it"
    combined = sum(len(fields.at(key).text.strip()) for key in ("description", "when_to_use"))
    if fields.at("when_to_use").text and combined > _MAX_TOTAL_LEN:
        yield "when_to_use", f"and the description are cut off after {_MAX_TOTAL_LEN:,} characters"


def _length_error(field: Node, max_chars: int) -> str | None:
    if not (length := len(field.text.strip())):
        return "must be text" if field.value and not field.text else "is empty"
    return f"has {length:,} characters, and may have {max_chars:,}" if length > max_chars else None


def _check_name(skill: PromptFile) -> Iterator[tuple[str, str]]:
    name = unicodedata.normalize("NFKC", skill.frontmatter.at("name").text.strip())
    folder = unicodedata.normalize("NFKC", skill.default_name)
    if not name:
        return
    is_kebab = all(re.fullmatch(r"[^\W_]+(-[^\W_]+)*", part) for part in name.split(":"))
    if not is_kebab or name != name.lower():
        yield "name", f"must be lower-case letters and digits with single hyphens, not {name!r}"
    elif folder and name.rpartition(":")[2] != folder:
        yield "name", f"is {name!r}, but must be that of its folder, {folder!r}"


def _check_other_keys(fields: Node) -> Iterator[tuple[str, str]]:
    metadata = fields.at("metadata")
    is_flat = all(isinstance(node.value, str | None) for node in metadata.pairs.values())
    if not isinstance(metadata.value, dict | None) or not is_flat:
        yield "metadata", "must map names to text"
    if fields.at("allowed-tools").pairs:
        yield "allowed-tools", "must be text or a list"
    absent_keys = set(_KNOWN_KEYS) - {"name", "description", *fields.pairs}
    for key in fields.pairs:
        if key in _KNOWN_KEYS:
            continue
        if similar := difflib.get_close_matches(key.lower(), absent_keys, n=1, cutoff=0.88):
            yield key, f"is ignored; did you mean `{similar[0]}`?"
