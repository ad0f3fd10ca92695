"""`lintwell route`."""

import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from lintwell.core.command.opening import locate, note
from lintwell.core.command.options import add_format, add_root
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.errors import LintwellError, unknown
from lintwell.core.model.wording import printable
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.routing.embeddings import Embeddings, download_model
from lintwell.packs.agent_plugins.routing.loadout import Loadout, Loadouts, complexity_of
from lintwell.packs.agent_plugins.routing.output import route_json, route_text, suggestion
from lintwell.packs.agent_plugins.routing.owners import Owners
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Match, Router
from lintwell.packs.agent_plugins.routing.targets import Target, targets_of
from lintwell.packs.agent_plugins.routing.vault import Vault

_MOST_MATCHES = 10
_LONGEST_PROMPT = 20_000


def add_arguments(parser: ArgumentParser) -> None:
    add, either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    either("prompt", nargs="?", metavar="PROMPT", help="what a user would ask an agent")
    either("--hook", action="store_true", help="read an agent's prompt event; suggest one or none")
    either("--download-model", action="store_true", help="fetch the model for --semantic (90 MB)")
    add("--in", dest="folders", action="append", metavar="FOLDER", help="look here; repeatable")
    add("--threshold", choices=("strict", "balanced", "chatty"), help="default: balanced")
    add("--complexity", choices=("simple", "medium", "complex"), help="default: from the prompt")
    add("--pick", metavar="NAME", help="make the loadout around this skill")
    add("--vault", metavar="FOLDER", help="also follow the wikilinks of these notes")
    add("--semantic", action=BooleanOptionalAction, help="also compare meanings, by embeddings")
    add("--model", metavar="FOLDER", help="a copy of the model for that")
    add_format(parser)
    add_root(parser)


def run(arguments: Namespace) -> int:
    if arguments.download_model:
        print(f"The model is in {download_model()}.")
    elif arguments.hook:
        _as_hook(arguments)
    elif arguments.prompt and arguments.prompt.strip():
        answer = _route(arguments.prompt, arguments)
        sys.stdout.write((route_json if arguments.format == "json" else route_text)(*answer))
    else:
        raise LintwellError('give the prompt, as in lintwell route "fix the login bug"')
    return 0


def _as_hook(arguments: Namespace) -> None:
    """It never fails: an agent takes the status 2 as an order to block the prompt."""
    try:
        event = json.loads(sys.stdin.buffer.read())
        prompt, folder = event["prompt"].strip(), event.get("cwd")
        # One that starts with a slash has chosen already.
        if prompt and not prompt.startswith("/"):
            here = [folder] if isinstance(folder, str) and Path(folder).is_dir() else []
            sys.stdout.write(suggestion(*_route(prompt, arguments, here)))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        note('expected an event such as {"prompt": "..."} on standard input')
    except LintwellError as error:
        note(printable(str(error)))


def _route(
    prompt: str, arguments: Namespace, here: Sequence[str] = ()
) -> tuple[list[Match], Loadout]:
    prompt = prompt[:_LONGEST_PROMPT]
    with ExitStack() as cleanup:
        root, _ = locate(arguments, () if arguments.root else here)
        project = _open(root, cleanup, use_cache=not arguments.no_cache and not arguments.folders)
        table, settings = (
            project.catalogue.table("data/routing"),
            project.settings.pack_tables.get("route", {}),
        )
        plugins, targets = _gather(_views(arguments.folders, cleanup) or [Plugins(project)])
        if not targets and not arguments.hook:
            note("there is no skill, command, agent or MCP server here; name a folder with --in")
        router = Router(
            targets, project.catalogue, settings.get("synonyms", ()), *_layers(arguments, project)
        )
        threshold = THRESHOLDS[arguments.threshold or settings.get("threshold", "balanced")]
        near = router.rank(prompt, min(threshold, THRESHOLDS["chatty"]))
    matches = [match for match in near if match.standing >= threshold][:_MOST_MATCHES]
    owners = Owners(plugins, table, settings.get("owners", {}))
    complexity = arguments.complexity or complexity_of(prompt, table)
    picked = _named(arguments.pick, targets) if arguments.pick else None
    return matches, Loadouts(router, owners, table).loadout(matches, near, complexity, picked)


def _gather(views: Sequence[Plugins]) -> tuple[list[Plugin], list[Target]]:
    plugins = [plugin for view in views for plugin in view.all]
    # One skill can be reached by a link as well as by its own path.
    targets = [target for view in views for target in targets_of(view)]
    return plugins, list({target[:3]: target for target in reversed(targets)}.values())[::-1]


def _views(names: Sequence[str] | None, cleanup: ExitStack) -> list[Plugins]:
    """No cache is left in folders that are only looked at."""
    return [Plugins(_open(folder, cleanup, use_cache=False)) for folder in _folders(names)]


def _open(root: Path, cleanup: ExitStack, *, use_cache: bool) -> Project:
    workspace = cleanup.enter_context(closing(Workspace(root, use_cache=use_cache)))
    project = workspace.project(workspace.tree, jobs=None)
    project.prepare(file for file in project.files.values() if file.kind in ("skill", "prompt"))
    return project


def _folders(names: Sequence[str] | None) -> Iterator[Path]:
    """With the skills that are linked into them, as installers do."""
    for name in names or ():
        folder = Path(name).expanduser()
        if not folder.is_dir():
            raise LintwellError(f"--in {name}: no such folder")
        linked = (
            p for pattern in ("*", "skills/*", ".claude/skills/*") for p in folder.glob(pattern)
        )
        yield folder.resolve()
        yield from sorted(
            {p.resolve() for p in linked if p.is_symlink() and (p / "SKILL.md").is_file()}
        )


def _layers(arguments: Namespace, project: Project) -> tuple[Vault | None, Embeddings | None]:
    settings: Mapping[str, Any] = project.settings.pack_tables.get("route", {})

    def folder(key: str) -> Path | None:
        if given := getattr(arguments, key):
            return Path(given).expanduser()
        return project.root / Path(settings[key]).expanduser() if key in settings else None

    vault, model = folder("vault"), folder("model")
    wanted = (
        settings.get("semantic", bool(model)) if arguments.semantic is None else arguments.semantic
    )
    return Vault(vault) if vault else None, Embeddings(model, project.cache) if wanted else None


def _named(name: str, targets: Sequence[Target]) -> Target:
    if found := next((target for target in targets if target.is_called(name)), None):
        return found
    raise LintwellError(f"--pick: {unknown('skill', name, (target.name for target in targets))}")
