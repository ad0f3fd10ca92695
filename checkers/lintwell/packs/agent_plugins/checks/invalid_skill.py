import difflib
import re
import unicodedata
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.finding import Hit, Severity
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.skills import Prompt

_LONGEST = {"name": 64, "description": 1024, "compatibility": 500}
_LONGEST_LISTING = 1536
_KEYS = (
    *("name", "description", "license", "compatibility", "metadata", "allowed-tools"),
    *("when_to_use", "argument-hint", "disable-model-invocation", "user-invocable"),
    "disallowed-tools",
)


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(Malformed):
        yield Hit(f"the frontmatter is not valid YAML: {cause}", line, column, "frontmatter")
    skill = Prompt(file)
    if file.has(Malformed) or not file.is_read:
        return
    if not skill.fields.pairs:
        message = (
            "there is no frontmatter with a name and a description between `---` lines at the top"
        )
        yield Hit(message, symbol="frontmatter")
        return
    for key, fault in (*_lengths(skill.fields), *_name(skill), *_others(skill.fields)):
        field = skill.fields.pairs.get(key, Node())
        severity: Severity = "medium" if key == "description" else "low"
        yield Hit(f"`{key}` {fault}", field.line, field.column, key, severity=severity)


def _lengths(fields: Node) -> Iterator[tuple[str, str]]:
    for key, longest in _LONGEST.items():
        if key in fields.pairs and (fault := _text_fault(fields.at(key), longest)):
            yield key, fault
        elif key not in fields.pairs and key != "compatibility":
            yield key, "is missing, and the Agent Skills specification requires it"
    listing = sum(len(fields.at(key).text.strip()) for key in ("description", "when_to_use"))
    if fields.at("when_to_use").text and listing > _LONGEST_LISTING:
        yield (
            "when_to_use",
            f"and the description are cut off after {_LONGEST_LISTING:,} characters",
        )


def _text_fault(field: Node, longest: int) -> str | None:
    if not (length := len(field.text.strip())):
        return "must be text" if field.value and not field.text else "is empty"
    return f"has {length:,} characters, and may have {longest:,}" if length > longest else None


def _name(skill: Prompt) -> Iterator[tuple[str, str]]:
    written = unicodedata.normalize("NFKC", skill.fields.at("name").text.strip())
    folder = unicodedata.normalize("NFKC", skill.default_name)
    if not written:
        return
    is_kebab = all(re.fullmatch(r"[^\W_]+(-[^\W_]+)*", part) for part in written.split(":"))
    if not is_kebab or written != written.lower():
        yield "name", f"must be lower-case letters and digits with single hyphens, not {written!r}"
    elif folder and written.rpartition(":")[2] != folder:
        yield "name", f"is {written!r}, but must be that of its folder, {folder!r}"


def _others(fields: Node) -> Iterator[tuple[str, str]]:
    metadata = fields.at("metadata")
    is_flat = all(isinstance(node.value, str | None) for node in metadata.pairs.values())
    if not isinstance(metadata.value, dict | None) or not is_flat:
        yield "metadata", "must map names to text"
    if fields.at("allowed-tools").pairs:
        yield "allowed-tools", "must be text or a list"
    absent = [
        key for key in _KEYS if key not in fields.pairs and key not in ("name", "description")
    ]
    for key in (key for key in fields.pairs if key not in _KEYS):
        if meant := difflib.get_close_matches(key.lower(), absent, n=1, cutoff=0.88):
            yield key, f"is ignored; did you mean `{meant[0]}`?"
