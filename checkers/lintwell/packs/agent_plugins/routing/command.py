"""`lintwell route` prints the skills that fit a prompt, and a loadout: those to use, in order."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from lintwell.core.command.opening import print_note
from lintwell.core.command.options import add_format, add_root
from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.model.errors import LintwellError
from lintwell.packs.agent_plugins.routing import catalog, output, saved, stats
from lintwell.packs.agent_plugins.routing.collection import Collection, open_collection
from lintwell.packs.agent_plugins.routing.embeddings import download_model
from lintwell.packs.agent_plugins.routing.hook import run_hook
from lintwell.packs.agent_plugins.routing.hook_index import MAX_PROMPT_CHARS
from lintwell.packs.agent_plugins.routing.loadout import Loadout
from lintwell.packs.agent_plugins.routing.picker import Picker
from lintwell.packs.agent_plugins.routing.terminal import Terminal
from lintwell.packs.agent_plugins.routing.wizard import run_wizard

_FLAGS_FOR_A_PROMPT = ("interactive", "save", "pick")


def add_arguments(parser: ArgumentParser) -> None:
    add, either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    either("prompt", nargs="?", metavar="PROMPT", help="what a user would ask an agent")
    either("--template", metavar="NAME", help="print the loadout that was saved under this name")
    either("--catalog", action="store_true", help="list all that can be routed to, by plugin")
    either("--feedback", choices=("good", "bad"), help="judge the last loadout in the log")
    either("--stats", action="store_true", help="say what the log shows was suggested and chosen")
    either("--setup", action="store_true", help="choose the settings, question by question")
    either("--hook", action="store_true", help="read an agent's prompt event; suggest one or none")
    either("--download-model", action="store_true", help="fetch the model for --semantic (90 MB)")
    add("--interactive", action="store_true", help="choose each step with the arrow keys")
    add("--save", metavar="NAME", help="keep the loadout under this name")
    add("--in", dest="folders", action="append", metavar="FOLDER", help="look here; repeatable")
    add("--threshold", choices=("strict", "balanced", "chatty"), help="default: balanced")
    add("--complexity", choices=("simple", "medium", "complex"), help="default: from the prompt")
    add("--pick", metavar="NAME", help="make the loadout around this skill")
    add("--vault", metavar="FOLDER", help="also follow the wikilinks of these notes")
    add("--semantic", action=BooleanOptionalAction, help="also compare meanings, by embeddings")
    add("--model", metavar="FOLDER", help="a copy of the model for that")
    add("--log", action=BooleanOptionalAction, help="record the loadout, but never the prompt")
    add_format(parser)
    add_root(parser)


def run(arguments: Namespace) -> int:
    if arguments.download_model:
        print(f"The model is in {download_model()}.")
    elif arguments.hook:
        run_hook(arguments)
    elif arguments.setup:
        run_wizard(arguments, Terminal("--setup"))
    else:
        _require_a_task(arguments)
        terminal = Terminal("--interactive") if arguments.interactive else None
        with open_collection(arguments) as collection:
            document, text = _answer(arguments, collection, terminal)
        is_json = arguments.format == "json"
        sys.stdout.write(dump_json({"format": FORMAT_VERSION, **document}) if is_json else text)
    return 0


def _require_a_task(arguments: Namespace) -> None:
    if arguments.prompt and arguments.prompt.strip():
        return
    if flags := [name for name in _FLAGS_FOR_A_PROMPT if getattr(arguments, name)]:
        raise LintwellError(
            f'--{flags[0]} works on a prompt; give the prompt, such as "fix the bug"'
        )
    if not (arguments.template or arguments.catalog or arguments.feedback or arguments.stats):
        raise LintwellError('give the prompt, as in lintwell route "fix the login bug"')


def _answer(
    arguments: Namespace, collection: Collection, terminal: Terminal | None
) -> output.Answer:
    if arguments.feedback:
        return stats.record_feedback(arguments.feedback, collection)
    if not collection.targets:
        print_note("there is no skill, command, agent or MCP server here; name a folder with --in")
    if arguments.stats:
        return stats.summarize(collection)
    if arguments.catalog:
        return catalog.list_targets(collection)
    if arguments.template:
        return saved.bring_back(arguments.template, collection)
    return _route(arguments, collection, terminal)


def _route(
    arguments: Namespace, collection: Collection, terminal: Terminal | None
) -> output.Answer:
    prompt = arguments.prompt[:MAX_PROMPT_CHARS]
    path = None if arguments.save is None else saved.path_for(arguments.save, collection)
    picked = collection.target_named(arguments.pick) if arguments.pick else None
    matches, loadout = collection.route(prompt, picked)
    suggested = collection.route(prompt)[1] if picked else loadout
    decision = None
    if terminal and loadout.steps:
        chosen = Picker(prompt, collection, terminal).choose(loadout)
        decision = "approved" if chosen.targets == loadout.targets else "changed"
        loadout = chosen
    if path:
        saved.save(loadout, path)
    if loadout.steps:
        chosen_names = _names(loadout) if decision or picked or path else []
        collection.log("loadout", suggested=_names(suggested), chosen=chosen_names)
    return output.routing_answer(matches, loadout, decision)


def _names(loadout: Loadout) -> list[str]:
    return [target.full_name for target in loadout.targets]
