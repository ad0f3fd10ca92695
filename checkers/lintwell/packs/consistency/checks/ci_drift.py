import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import Manifest
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_in_support_folder
from lintwell.packs.consistency.checks._claims import contradictions
from lintwell.packs.consistency.docs.commands import Commands
from lintwell.packs.consistency.facts import Command, Interpreter
from lintwell.packs.consistency.text_search import without_comments

_MAKES_ANYTHING = re.compile(
    r"tar -?\w*x|unzip|cmake|\./configure|gcc|g\+\+|cc |clang|go build|cargo|(?:ba)?sh(?: -s| <|$)"
    r"|git clone|(?:mv|cp) .*\*|(?:wget|curl .*(?<= )(?:-\w*O\w*|--remote-name))\b"
)
_ONLY_RUNS = re.compile(
    r"chmod|(?:ba)?sh |\./|python[\d.]* [^-]|pip[\d.]* install|make\b"
    r"|(?:\w+ (?:run|-m) )?(?:bandit|black|flake8|isort|ls|mypy|pylint|pytest|ruff|shellcheck)\b"
)
_WRITES = re.compile(r">| -o| --out")


def check(file: File, context: Context) -> Iterator[Hit]:
    if file.kind in ("markdown", "restructured"):
        yield from contradictions(file, context, of_pipelines=True)
        return
    yield from _commands(file, context.project.view(Commands))
    for text, line, column in file.facts(Interpreter):
        if fault := _excluded(Version.parse(text), context.project):
            yield Hit(f"this tests Python {text}, but {fault}", line, column, text)


def _commands(file: File, commands: Commands) -> Iterator[Hit]:
    earlier: list[Command] = []
    for command in sorted(file.facts(Command), key=lambda command: command.job):
        words, line, folder, job = command
        earlier = [other for other in earlier if other.job in (0, job)]
        found = (
            ()
            if folder is None
            else (*commands.files(words, folder), *commands.targets(words, folder))
        )
        for subject, verdict in found:
            if verdict.holds is False and not any(_may_make(c, subject, commands) for c in earlier):
                data = {"other": {"path": verdict.path}}
                yield Hit(
                    f"this step needs `{subject}`, but {verdict.fault}",
                    line,
                    symbol=subject,
                    data=data,
                )
        earlier.append(command)


def _may_make(command: Command, path: str, commands: Commands) -> bool:
    """Or tests whether it is there."""
    text, parts = " ".join(command.words), path.removeprefix("./").split("/")
    is_named = parts[-1] in text or parts[0] in re.split(r"[\s/=]|\.git\b", text)
    is_run = _ONLY_RUNS.match(text) and not _WRITES.search(text)
    scripts = map(without_comments, commands.texts(command.words, command.folder or ""))
    is_scripted = "." in parts[-1] and any(parts[-1] in script for script in scripts)
    return bool(_MAKES_ANYTHING.match(text)) or (is_named and not is_run) or is_scripted


def _excluded(version: Version, project: Project) -> str | None:
    """By every distribution of the project."""
    files = (file for path, file in project.manifests.items() if not is_in_support_folder(path))
    manifests = ((file.path, manifest) for file in files for manifest in file.facts(Manifest))
    faults = [_outside(version, manifest, path) for path, manifest in manifests if manifest.python]
    return faults[0] if faults and all(faults) else None


def _outside(version: Version, manifest: Manifest, path: str) -> str | None:
    if manifest.python and version < Version.parse(manifest.python):
        return f"{path} needs {manifest.python} or later"
    if manifest.newest_python and version > Version.parse(manifest.newest_python):
        return f"{path} allows {manifest.newest_python} at most"
    return None
