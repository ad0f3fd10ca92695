"""Reads the commands and Python versions of GitHub, GitLab, CircleCI, Azure and Jenkins jobs."""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.documents import Node
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import ShellCommand, TestedPython
from lintwell.packs.consistency.shell import commands_in

_SCRIPT_KEYS = frozenset(
    {"after_script", "bash", "before_script", "command", "pwsh", "run", "script"}
)
_FOLDER_KEYS = ("working-directory", "workingDirectory", "working_directory")
_DOWNLOADS_ARTIFACT = re.compile(r"(?i)download.?(?:pipeline)?artifact|attach_workspace")
_CD_COMMAND = re.compile(r"\bcd\s")
_ALL_JOBS_KEYS = ("before_script", "default")
_ALWAYS_FALSE = re.compile(r"(?i)(?:\$\{\{ *)?false\b")
_PYTHON_KEY = re.compile(r"(?i)(?:py|python)(?:[-_.]?versions?)?|versionSpec")
_PYTHON_VERSION = re.compile(r"(?:pypy-?)?(3\.\d{1,2}|2\.7)(?:\.[\dx]+|t|-dev)?")
_PYTHON_IMAGE = re.compile(r"(?:^|[/'\"])python:(3\.\d{1,2}|2\.7)\b")
_RUNS_TESTS = re.compile(r"\b(?:pytest|tox|nox|unittest|tests?(?![./]))\b|tests?\.(?:py|sh)\b")
_PICKS_OWN_PYTHON = re.compile(r"\b[tn]ox\b(?!.*(?:\$|\bpy\b|python))")
_RUNS_LINTER = re.compile(r"black|\bdocs\b|flake8|format|isort|lint|mypy|ruff|\btyp(?:e|ing)")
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
    lines, folder = text.split("\n"), _working_folder(root, "")
    # In GitLab, these keys apply to every job, and so can change the folder of them all.
    if _CD_COMMAND.search(str([root.at("before_script"), root.at("default"), root.at("include")])):
        folder = None
    shared_lines = _shared_job_lines(root)
    commands: list[ShellCommand] = []
    versions: set[TestedPython] = set()
    for job in _jobs(root):
        job_commands = list(_job_commands(job, folder, lines))
        job_line = 0 if job.line in shared_lines else job.line
        commands += [command._replace(job_line=job_line) for command in job_commands]
        if _runs_project(job_commands):
            versions.update(_python_versions(job))
    if _runs_project(commands):
        for key in ("image", "default", "strategy", "workflows"):
            versions.update(_python_versions(root.at(key), key))
    return {**common_facts(text), ShellCommand: commands, TestedPython: sorted(versions)}


def read_jenkinsfile(content: bytes) -> Facts:
    text = document_text(content, "replace")
    code = re.sub(r"(?m)^[ \t]*//.*", "", text)
    folder = None if re.search(r"\b(?:dir|ws|unstash|git)\b\s*[('\"]", code) else ""
    commands: list[ShellCommand] = []
    for step in _JENKINS_STEP.finditer(code):
        first_line = code.count("\n", 0, step.start(2)) + 1
        commands += commands_in(enumerate(step[2].split("\n"), first_line), folder)
    versions = []
    if _runs_project(commands):
        for number, line in numbered_lines(code):
            for image in _PYTHON_IMAGE.finditer(line):
                versions.append(TestedPython(image[1], number, image.start(1) + 1))
    return {**common_facts(text), ShellCommand: commands, TestedPython: versions}


def _jobs(root: Node) -> list[Node]:
    if _has_no_trigger(root):
        return []
    jobs, workflows = root.at("jobs"), root.at("workflows")
    if jobs.pairs and workflows.pairs:  # CircleCI runs only the jobs that a workflow names.
        named = {word for key, node in workflows.walk() for word in (key, node.text)}
        return [job for name, job in jobs.pairs.items() if name in named]
    if listed := [*jobs.pairs.values(), *jobs.items]:
        return listed
    if "steps" in root.pairs or any(stage.pairs for stage in root.at("stages").items):
        return [root]  # In Azure, the file itself may be the job.
    return _gitlab_jobs(root)


def _has_no_trigger(root: Node) -> bool:
    """Whether a GitHub workflow is switched off by ignoring every branch."""
    events = root.at("on").pairs.values()
    return bool(events) and all(
        "**" in (pattern.text for pattern in event.at("branches-ignore").as_list)
        and event.pairs.keys().isdisjoint(("tags", "tags-ignore"))
        for event in events
    )


def _shared_job_lines(root: Node) -> set[int]:
    """Return the lines of the GitLab keys that run before every job, or that some job extends."""
    bases = (base.text for job in root.pairs.values() for base in job.at("extends").as_list)
    return {root.pairs[key].line for key in root.pairs.keys() & {*_ALL_JOBS_KEYS, *bases}}


def _gitlab_jobs(root: Node) -> list[Node]:
    """Return each top-level key as a job. A bare `before_script` is wrapped in one."""
    return [Node({key: n}, n.line) if key in _SCRIPT_KEYS else n for key, n in root.pairs.items()]


def _runs_project(commands: list[ShellCommand]) -> bool:
    """Whether the commands install or test the project on the job's own Python."""
    for command in commands:
        text = " ".join(command.words)
        if _RUNS_PROJECT.search(text):
            return True
        # A linter can run on any Python, and tox and nox may start another one.
        is_test = _RUNS_TESTS.search(text) and " install " not in text
        if is_test and not _RUNS_LINTER.search(text) and not _PICKS_OWN_PYTHON.search(text):
            return True
    return False


def _job_commands(job: Node, folder: str | None, lines: list[str]) -> Iterator[ShellCommand]:
    checkouts = (node.at("with") for _, node in job.walk() if "checkout" in node.at("uses").text)
    has_other_files = any(args.pairs.keys() & {"repository", "path", "ref"} for args in checkouts)
    may_inherit_cd = "extends" in job.pairs and any(map(_CD_COMMAND.search, lines))
    if has_other_files or may_inherit_cd or _DOWNLOADS_ARTIFACT.search(str(job)):
        folder = None
    return _step_commands(job, _working_folder(job, folder), lines)


def _step_commands(node: Node, folder: str | None, lines: list[str]) -> Iterator[ShellCommand]:
    if _ALWAYS_FALSE.match(node.at("if").text):
        return
    action = node.at("uses")
    if action.text.startswith("./") and folder is not None:
        yield ShellCommand(["uses", action.text], action.line, "")
    if not re.search("python|node|cmd", node.at("shell").text):
        yield from commands_in(_script_lines(node, lines), folder)
    children = [child for key, child in node.pairs.items() if key not in ("with", "env")]
    for child in children + node.items:
        yield from _step_commands(child, _working_folder(child, folder), lines)


def _script_lines(step: Node, lines: list[str]) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines of a step's scripts. Only a `|` block keeps its line breaks."""
    scripts = [node for key, node in step.pairs.items() if key in _SCRIPT_KEYS and not node.pairs]
    for script in sorted(scripts, key=lambda node: node.line):
        for item in script.as_list:
            is_literal = re.search(r"\|[-+\d]*\s*(?:#.*)?$", lines[item.line - 1])
            for number, line in enumerate(item.text.split("\n"), item.line + 1):
                yield number if is_literal else item.line, line


def _working_folder(node: Node, inherited: str | None) -> str | None:
    """Return the folder in which a job or a step runs, or None if its files are not known."""
    if inherited is None or "hashFiles(" in node.at("if").text:  # It runs if some file exists.
        return None
    for settings in (node, node.at("defaults", "run")):
        for key in _FOLDER_KEYS:
            if folder := settings.at(key).text:
                return folder if re.fullmatch(r"[\w.][\w./-]*", folder) else None
    return inherited


def _python_versions(node: Node, key: str = "") -> Iterator[TestedPython]:
    for name, child in node.pairs.items():
        if name not in ("env", "exclude"):
            yield from _python_versions(child, name)
    for item in node.items:
        yield from _python_versions(item, key)
    find_version = _PYTHON_VERSION.fullmatch if _PYTHON_KEY.fullmatch(key) else _PYTHON_IMAGE.search
    if key not in _SCRIPT_KEYS and (match := find_version(node.text)):
        yield TestedPython(match[1], node.line, node.column)
