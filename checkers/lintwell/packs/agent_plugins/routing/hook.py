"""`lintwell route --hook` without an index: it answers an agent's prompt, and saves one."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from importlib import resources

from lintwell.core.command.opening import print_note
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import join_words, printable
from lintwell.core.project.paths import folder_of, join
from lintwell.packs.agent_plugins.routing.collection import Collection, open_collection
from lintwell.packs.agent_plugins.routing.hook_index import (
    index_key,
    read_event,
    save_index,
    stamps_of,
)
from lintwell.packs.agent_plugins.routing.output import as_data, noun_for
from lintwell.packs.agent_plugins.routing.places import (
    INSTALLED_PLUGINS,
    Search,
    configured_folders,
)
from lintwell.packs.agent_plugins.routing.targets import Target

_MAX_STEPS_SHOWN = 8
_NAMES_THAT_MATTER = (
    *("skills", "commands", "agents", "plugins", ".claude-plugin", ".mcp.json", ".gitignore"),
    *(".claude/skills", ".claude/commands", ".claude/agents", "lintwell.toml", "pyproject.toml"),
)


def run_hook(arguments: Namespace) -> None:
    """Print a suggestion. Never fail, because an agent blocks the prompt on exit status 2."""
    started_at = time.time_ns()
    try:
        prompt, folder = read_event(sys.stdin.buffer.read())
        if not prompt:
            return
        with open_collection(arguments, folder) as collection:
            sys.stdout.write(_suggest(prompt, collection))
            if not arguments.no_cache and collection.router.uses_only_keywords:
                _save_index(collection, index_key(arguments.words, folder), started_at)
    except (LintwellError, OSError, ValueError) as error:
        print_note(printable(str(error)))


def _suggest(prompt: str, collection: Collection) -> str:
    for match in collection.router.rank(prompt, collection.threshold):
        if text := _suggestion(match.target, collection):
            collection.log("hook", suggested=[match.target.full_name])
            return text
    return ""


def _suggestion(target: Target, collection: Collection) -> str:
    if target.is_for_people_only:
        return ""
    name = as_data(target.full_name if target.name in collection.shared_names else target.name)
    text = f"The {noun_for(target)} `{name}` may fit this request."
    flow = [step for step in collection.flow_of(target) if not step.is_for_people_only]
    if target in flow and len(flow) > 1:
        names = [f"`{as_data(step.name)}`" for step in flow]
        text += f" Its flow is {join_words(names, _MAX_STEPS_SHOWN)}."
    return text + "\n"


def _save_index(collection: Collection, key: str, started_at: int) -> None:
    stamps = stamps_of(sorted(set(_paths_to_watch(collection))))
    if any(stamp and started_at <= stamp[0] <= time.time_ns() for stamp in stamps.values()):
        return  # It changed while it was read.
    router = collection.router
    answers = [(target.full_name, _suggestion(target, collection)) for target in router.targets]
    logged_root = str(collection.project.root) if collection.is_logging else None
    choices = answers, collection.threshold, logged_root
    with suppress(OSError):  # The hook is only slower without it.
        save_index(key, stamps, router.strengths, router.lexicon, choices)


def _paths_to_watch(collection: Collection) -> Iterator[str]:
    """Yield the files that were read, and the folders where more are likely to appear."""
    yield from (__file__, str(resources.files("lintwell.rules") / "data/routing.yaml"))
    yield from (str(collection.project.root / name) for name in ("lintwell.toml", "pyproject.toml"))
    for search in collection.searches:
        paths = {*_files_that_matter(search), *_folders_that_matter(search)}
        yield from (str(search.project.root / path) for path in paths)
    yield from (
        str(folder) for folder in configured_folders(collection.project) if not folder.is_dir()
    )


def _files_that_matter(search: Search) -> Iterator[str]:
    yield from (INSTALLED_PLUGINS, ".git/info/exclude", *(t.path for t in search.targets))
    files = search.project.files.values()
    yield from (f.path for f in files if f.kind in ("plugin", "marketplace", "launcher"))
    for root in {"", *(plugin.root for plugin in search.plugins)}:
        yield from (join(root, name) for name in _NAMES_THAT_MATTER)


def _folders_that_matter(search: Search) -> Iterator[str]:
    """Yield each folder of skills, commands, agents or plugins, and the other folders in it."""
    skills = {folder_of(target.path) for target in search.targets if target.kind == "skill"}
    prompts = [target.path for target in search.targets if target.kind in ("command", "agent")]
    roots = [plugin.root for plugin in search.plugins]
    folders = set(map(folder_of, (*skills, *prompts, *roots)))
    if all("/" in skill for skill in skills):
        folders.discard("")  # A repository's root, or ~/.claude, changes all the time.
    for folder in folders:
        entries = os.scandir(search.project.root / folder)
        yield from {folder, *(join(folder, e.name) for e in entries if e.is_dir())} - skills
