"""The commands and the Pythons of GitHub, GitLab, CircleCI, Azure and Jenkins pipelines."""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.documents import Node
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import Command, Interpreter
from lintwell.packs.consistency.shell import commands_in

_SCRIPTS = frozenset({"after_script", "bash", "before_script", "command", "pwsh", "run", "script"})
_FOLDERS = ("working-directory", "workingDirectory", "working_directory")
_BRINGS_FILES = re.compile(r"(?i)download.?(?:pipeline)?artifact|attach_workspace")
_FOR_ALL_JOBS = ("before_script", "default")
_NEVER = re.compile(r"(?i)(?:\$\{\{ *)?false\b")
_PYTHON_KEY = re.compile(r"(?i)(?:py|python)(?:[-_.]?versions?)?|versionSpec")
_VERSION = re.compile(r"(?:pypy-?)?(3\.\d{1,2}|2\.7)(?:\.[\dx]+|t|-dev)?")
_IMAGE = re.compile(r"(?:^|[/'\"])python:(3\.\d{1,2}|2\.7)\b")
_TESTS = re.compile(r"\b(?:pytest|tox|nox|unittest|tests?(?![./]))\b|tests?\.(?:py|sh)\b")
_PICKS_PYTHON = re.compile(r"\b[tn]ox\b(?!.*(?:\$|\bpy\b|python))")
_CHECKS_TEXT = re.compile(r"black|\bdocs\b|flake8|format|isort|lint|mypy|ruff|\btyp(?:e|ing)")
_RUNS_PROJECT = re.compile(
    r"\binstall (?:-e )?\.|(?:^|-m )(?:pytest|unittest)\b|^make .*\btests?\b"
)
_JENKINS_STEP = re.compile(r"""\bsh\s*\(?\s*(?:script:\s*)?(\"{3}|\'{3}|["'])(.*?)\1""", re.DOTALL)


def read_pipeline(content: bytes) -> Facts:
    text = document_text(content, "replace")
    try:
        root, _ = parse_yaml(text)
    except MalformedError as error:
        raise UnreadableError(f"not valid YAML: {error}", *error.fact[1:]) from error
    lines, folder = text.split("\n"), _folder(root, "")
    # In GitLab each key is a job, and what runs before all of them can move them all.
    if re.search(
        r"\bcd\s", str([root.at("before_script"), root.at("default"), root.at("include")])
    ):
        folder = None
    running = () if _has_no_trigger(root) else _jobs(root)
    jobs = [(job, list(_job(job, folder, lines))) for job in running]
    shared = dict.fromkeys(_shared_lines(root), 0)
    commands = [c._replace(job=shared.get(job.line, job.line)) for job, own in jobs for c in own]
    for_all = Node({key: root.at(key) for key in ("image", "default", "strategy", "workflows")})
    tested = (node for node, own in (*jobs, (for_all, commands)) if _runs_project(own))
    versions = {found for node in tested for found in _pythons(node)}
    return {**common_facts(text), Command: commands, Interpreter: sorted(versions)}


def read_jenkinsfile(content: bytes) -> Facts:
    raw = document_text(content, "replace")
    text = re.sub(r"(?m)^[ \t]*//.*", "", raw)
    folder = None if re.search(r"\b(?:dir|ws|unstash|git)\b\s*[('\"]", text) else ""
    commands = [
        command
        for step in _JENKINS_STEP.finditer(text)
        for command in commands_in(
            enumerate(step[2].split("\n"), text.count("\n", 0, step.start(2)) + 1), folder
        )
    ]
    images = (
        Interpreter(m[1], n, m.start(1) + 1)
        for n, line in numbered_lines(text)
        for m in _IMAGE.finditer(line)
    )
    return {
        **common_facts(raw),
        Command: commands,
        Interpreter: list(images) if _runs_project(commands) else [],
    }


def _jobs(root: Node) -> list[Node]:
    """Azure's may be the file itself, GitLab's are its keys, and CircleCI's need a workflow."""
    if root.at("jobs").pairs and root.at("workflows").pairs:
        named = {word for key, node in root.at("workflows").walk() for word in (key, node.text)}
        return [job for name, job in root.at("jobs").pairs.items() if name in named]
    if jobs := list(root.at("jobs").pairs.values()) or root.at("jobs").items:
        return jobs
    is_azure = "steps" in root.pairs or any(stage.pairs for stage in root.at("stages").items)
    return [root] if is_azure else list(map(_gitlab_job, root.pairs, root.pairs.values()))


def _has_no_trigger(root: Node) -> bool:
    """A workflow is often switched off by ignoring every branch."""
    events = root.at("on").pairs.values()
    return bool(events) and all(
        "**" in (pattern.text for pattern in event.at("branches-ignore").each)
        and event.pairs.keys().isdisjoint(("tags", "tags-ignore"))
        for event in events
    )


def _shared_lines(root: Node) -> list[int]:
    """Those of what GitLab runs before any job, or before some."""
    bases = (base.text for job in root.pairs.values() for base in job.at("extends").each)
    return [root.pairs[key].line for key in root.pairs.keys() & {*_FOR_ALL_JOBS, *bases}]


def _gitlab_job(key: str, node: Node) -> Node:
    """A script for all jobs stands at the top, without one around it."""
    return Node({key: node}, node.line) if key in _SCRIPTS else node


def _runs_project(commands: list[Command]) -> bool:
    """A linter can run on any Python, whatever the project's is. tox and nox may start another."""
    texts = [" ".join(command.words) for command in commands]
    tests = (text for text in texts if _TESTS.search(text) and " install " not in text)
    tests = (text for text in tests if not _PICKS_PYTHON.search(text))
    return any(map(_RUNS_PROJECT.search, texts)) or not all(map(_CHECKS_TEXT.search, tests))


def _job(job: Node, folder: str | None, lines: list[str]) -> Iterator[Command]:
    parts = list(job.walk())
    checkouts = (node.at("with") for _, node in parts if "checkout" in node.at("uses").text)
    is_elsewhere = any(given.pairs.keys() & {"repository", "path", "ref"} for given in checkouts)
    inherits_move = "extends" in job.pairs and any(re.search(r"\bcd\s", line) for line in lines)
    if is_elsewhere or inherits_move or _BRINGS_FILES.search(str(job)):
        folder = None
    yield from _steps(job, _folder(job, folder), lines)


def _steps(node: Node, folder: str | None, lines: list[str]) -> Iterator[Command]:
    if _NEVER.match(node.at("if").text):
        return
    if node.at("uses").text.startswith("./") and folder is not None:
        yield Command(["uses", node.at("uses").text], node.at("uses").line, "")
    yield from commands_in(_script_of(node, lines), folder)
    others = (child for key, child in node.pairs.items() if key not in ("with", "env"))
    for child in (*others, *node.items):
        yield from _steps(child, _folder(child, folder), lines)


def _script_of(node: Node, lines: list[str]) -> Iterator[tuple[int, str]]:
    is_shell = not re.search("python|node|cmd", node.at("shell").text)
    scripts = [c for k, c in node.pairs.items() if k in _SCRIPTS and is_shell and not c.pairs]
    texts = (item for script in sorted(scripts, key=lambda s: s.line) for item in script.each)
    return (line for item in texts for line in _lines(item, lines))


def _lines(script: Node, lines: list[str]) -> Iterator[tuple[int, str]]:
    """Only a literal block keeps its lines."""
    is_literal = re.search(r"\|[-+\d]*\s*(?:#.*)?$", lines[script.line - 1])
    for offset, line in enumerate(script.text.split("\n"), 1):
        yield script.line + (offset if is_literal else 0), line


def _folder(node: Node, outer: str | None) -> str | None:
    if "hashFiles(" in node.at("if").text:  # It runs if some file is there.
        return None
    given = (
        holder.at(key).text for holder in (node, node.at("defaults", "run")) for key in _FOLDERS
    )
    own = next(filter(None, given), None)
    if outer is None or own is None:
        return outer
    return own if re.fullmatch(r"[\w.][\w./-]*", own) else None


def _pythons(node: Node, key: str = "") -> Iterator[Interpreter]:
    for name, child in node.pairs.items():
        yield from () if name in ("env", "exclude") else _pythons(child, name)
    for item in node.items:
        yield from _pythons(item, key)
    pattern = _VERSION.fullmatch if _PYTHON_KEY.fullmatch(key) else _IMAGE.search
    if (key not in _SCRIPTS) and (match := pattern(node.text)):
        yield Interpreter(match[1], node.line, node.column)
