import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import Manifest
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_in_support_folder
from lintwell.packs.consistency.checks._claims import false_claim_hits
from lintwell.packs.consistency.docs.commands import CommandChecker
from lintwell.packs.consistency.facts import ShellCommand, TestedPython
from lintwell.packs.consistency.text_search import without_comments

_MAY_CREATE_ANY_FILE = re.compile(
    r"tar -?\w*x|unzip|cmake|\./configure|gcc|g\+\+|cc |clang|go build|cargo|(?:ba)?sh(?: -s| <|$)"
    r"|git clone|(?:mv|cp) .*\*|(?:wget|curl .*(?<= )(?:-\w*O\w*|--remote-name))\b"
)
_ONLY_READS_FILES = re.compile(
    r"chmod|(?:ba)?sh |\./|python[\d.]* [^-]|pip[\d.]* install|make\b"
    r"|(?:\w+ (?:run|-m) )?(?:bandit|black|flake8|isort|ls|mypy|pylint|pytest|ruff|shellcheck)\b"
)
_WRITES_OUTPUT = re.compile(r">| -o| --out")


def check(file: File, context: Context) -> Iterator[Hit]:
    if file.kind in ("markdown", "restructured"):
        yield from false_claim_hits(file, context, about_pipelines=True)
        return
    yield from _broken_steps(file, context.project.view(CommandChecker))
    for version, line, column in file.facts(TestedPython):
        if reason := _why_unsupported(Version.parse(version), context.project):
            yield Hit(f"this tests Python {version}, but {reason}", line, column, version)


def _broken_steps(file: File, checker: CommandChecker) -> Iterator[Hit]:
    earlier: list[ShellCommand] = []
    for command in sorted(file.facts(ShellCommand), key=lambda command: command.job_line):
        words, line, folder, job_line = command
        earlier = [other for other in earlier if other.job_line in (0, job_line)]
        verdicts = []
        if folder is not None:
            verdicts = [*checker.check_files(words, folder), *checker.check_targets(words, folder)]
        for name, verdict in verdicts:
            if verdict.holds is False and not any(_may_create(c, name, checker) for c in earlier):
                message = f"this step needs `{name}`, but {verdict.problem}"
                yield Hit(message, line, symbol=name, data={"other": {"path": verdict.path}})
        earlier.append(command)


def _may_create(command: ShellCommand, path: str, checker: CommandChecker) -> bool:
    """Whether a command may create this path, or tests for it."""
    text, parts = " ".join(command.words), path.removeprefix("./").split("/")
    is_named = parts[-1] in text or parts[0] in re.split(r"[\s/=]|\.git\b", text)
    only_reads = _ONLY_READS_FILES.match(text) and not _WRITES_OUTPUT.search(text)
    if _MAY_CREATE_ANY_FILE.match(text) or (is_named and not only_reads):
        return True
    script = checker.script_text(command.words, command.folder or "")
    return "." in parts[-1] and parts[-1] in without_comments(script)


def _why_unsupported(version: Version, project: Project) -> str | None:
    """Return why a version of Python is ruled out, or None if any distribution allows it."""
    reasons = []
    for path, file in project.manifests.items():
        if not is_in_support_folder(path):
            manifests = [manifest for manifest in file.facts(Manifest) if manifest.oldest_python]
            reasons += [_why_excluded(version, manifest, path) for manifest in manifests]
    return reasons[0] if reasons and all(reasons) else None


def _why_excluded(version: Version, manifest: Manifest, path: str) -> str | None:
    if manifest.oldest_python and version < Version.parse(manifest.oldest_python):
        return f"{path} needs {manifest.oldest_python} or later"
    if manifest.newest_python and version > Version.parse(manifest.newest_python):
        return f"{path} allows {manifest.newest_python} at most"
    return None
