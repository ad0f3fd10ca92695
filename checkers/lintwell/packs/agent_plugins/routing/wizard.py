"""`lintwell route --setup` asks for the settings of routing, and shows what it will write."""

import difflib
import json
import re
import shlex
import shutil
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from lintwell.core.model.errors import LintwellError
from lintwell.core.model.wording import chain_text, count, join_words, printable
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.routing import embeddings
from lintwell.packs.agent_plugins.routing.collection import Collection, open_collection
from lintwell.packs.agent_plugins.routing.output import as_data, noun_for
from lintwell.packs.agent_plugins.routing.places import user_path
from lintwell.packs.agent_plugins.routing.settings_file import SettingsFile
from lintwell.packs.agent_plugins.routing.terminal import Terminal
from lintwell.packs.agent_plugins.routing.vault import Vault

_USER_FOLDER = "~/.claude"
_DEFAULTS: dict[str, Any] = {
    "folders": [],
    "owners": {},
    "not-owners": [],
    "vault": "",
    "threshold": "balanced",
    "log": False,
}
_THRESHOLD_NOTES = {
    "strict": "only sure matches",
    "balanced": "the default",
    "chatty": "more suggestions, some of them wrong",
}
_PROMPT_COUNT = 3
_UNRELATED_PROMPT = "what is the capital of Peru?"


def run_wizard(arguments: Namespace, terminal: Terminal) -> None:
    with open_collection(arguments) as collection:
        project = collection.project
        old = {**_DEFAULTS, "semantic": "model" in collection.settings, **collection.settings}
    new = {**old, "folders": _ask_folders(old["folders"], arguments.folders or [], terminal)}
    folders = (user_path(name, project.root) for name in ("", *new["folders"]))
    everywhere = Namespace(**vars(arguments) | {"folders": list(filter(Path.is_dir, folders))})
    with open_collection(everywhere) as collection:
        _describe(collection, terminal)
        new["semantic"] = _ask_model(old, terminal)
        new["owners"], new["not-owners"] = _ask_owners(collection, old, terminal)
    new["vault"] = _ask_vault(old["vault"], project.root, terminal)
    options = [(f"{name}: {note}", name) for name, note in _THRESHOLD_NOTES.items()]
    current = list(_THRESHOLD_NOTES).index(old["threshold"])
    new["threshold"] = terminal.select("How good must a match be?", options, current)
    question = "Keep a log of the loadouts on this machine, without the prompts?"
    new["log"] = terminal.confirm(question, default=old["log"])
    _write({key: value for key, value in new.items() if value != old[key]}, project, terminal)
    terminal.say("\nFor suggestions in Claude Code, add this to .claude/settings.local.json:")
    terminal.say(_hook_entry())
    with open_collection(arguments) as collection:
        terminal.say("\nA check, with the settings as they are now:")
        for prompt in _sample_prompts(collection):
            best = [as_data(match.target.name) for match in collection.route(prompt)[0][:1]]
            terminal.say(f'  "{prompt}" -> {"".join(best) or "nothing"}')


def _ask_folders(old: list[str], given: list[str], terminal: Terminal) -> list[str]:
    offered = [name if name.startswith("~") else str(Path(name).resolve()) for name in given]
    folders = list(old)
    for name in dict.fromkeys([*offered, _USER_FOLDER]):
        if user_path(name).is_dir():
            question = f"Search {printable(name)} for skills too?"
            if not terminal.confirm(question, default=name in (*old, *offered)):
                folders = [folder for folder in folders if folder != name]
            elif name not in folders:
                folders.append(name)
    return folders


def _describe(collection: Collection, terminal: Terminal) -> None:
    if not collection.targets:
        raise LintwellError(
            "there is no skill, command, agent or MCP server; name a folder with --in"
        )
    nouns = Counter(map(noun_for, collection.targets))
    terminal.say(f"Found {join_words([count(n, noun) for noun, n in nouns.most_common()], 4)}.")


def _ask_model(old: Mapping[str, Any], terminal: Terminal) -> bool:
    if reason := embeddings.why_unavailable():
        terminal.say(f"Routing compares only words, as {reason}")
        return bool(old["semantic"])
    question = "Compare meanings too? That is more accurate, but makes the hook far slower."
    if not terminal.confirm(question, default=old["semantic"]):
        return False
    if "model" in old or embeddings.has_model():
        return True
    if not terminal.confirm("Download the model (90 MB) from Hugging Face now?", default=True):
        return False
    terminal.say(f"The model is in {embeddings.download_model()}.")
    return True


def _ask_owners(
    collection: Collection, old: Mapping[str, Any], terminal: Terminal
) -> tuple[dict[str, list[str]], list[str]]:
    owners, others = dict(old["owners"]), list(old["not-owners"])
    named = {p.name for search in collection.searches for p in search.plugins if p.manifest.pairs}
    for owner in collection.owners.guessed:
        steps = chain_text([as_data(step) for step in owner.flow]) or "in no known order"
        question = (
            f"Is {as_data(owner.name)} one fixed flow ({steps}), not to be mixed with others?"
        )
        if not terminal.confirm(question, default=True):
            others.append(owner.name)
        elif owner.name in named:  # The others have their folder's name, which clones change.
            owners[owner.name] = list(owner.flow)
    return owners, others


def _ask_vault(name: str, root: Path, terminal: Terminal) -> str:
    while name := terminal.text("A folder of linked notes to follow (or nothing):", name):
        try:
            vault = Vault(user_path(name, root))
        except LintwellError as error:
            terminal.say(printable(f"That does not work: {error}"))
        else:
            terminal.say(f"The vault has {count(vault.note_count, 'note')}.")
            break
    return name


def _write(changes: Mapping[str, Any], project: Project, terminal: Terminal) -> None:
    if not changes:
        terminal.say("The settings need no change.")
        return
    file = SettingsFile(project)
    if (text := file.text_with(changes)) is None:
        terminal.say(f"{file.path.name} cannot be edited safely. Add these to its table `route`:")
        terminal.say(file.as_toml(changes))
        return
    name, lines = file.path.name, (file.text.splitlines(), text.splitlines())
    for line in difflib.unified_diff(*lines, name, name, lineterm="", n=1):
        terminal.say(printable(line))
    if terminal.confirm(f"Write that to {name}?", default=True):
        file.write(text)


def _hook_entry() -> str:
    # An agent does not run in the environment that lintwell is installed in.
    script = shutil.which("lintwell", path=Path(sys.executable).parent)
    command = [script] if script else [sys.executable, "-m", "lintwell"]
    hook = {"type": "command", "command": shlex.join([*command, "route", "--hook"])}
    return json.dumps({"hooks": {"UserPromptSubmit": [{"hooks": [hook]}]}}, indent=2)


def _sample_prompts(collection: Collection) -> Iterator[str]:
    """Yield the team's own examples, or else the start of some descriptions."""
    examples = collection.project.settings.options["misrouted-prompt"]["examples"]
    prompts = [prompt for own in examples.values() for prompt in own[:1]]
    prompts += [re.split(r"\.\s", t.description)[0] for t in collection.targets if t.description]
    yield from (as_data(prompt, 60) for prompt in prompts[:_PROMPT_COUNT])
    yield _UNRELATED_PROMPT
