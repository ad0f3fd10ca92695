"""`lintwell route` prints the skills that fit a prompt, and a loadout: those to use, in order."""

import json
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from lintwell.core.command.opening import locate, print_note
from lintwell.core.command.options import add_format, add_root
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.errors import LintwellError, unknown_name
from lintwell.core.model.wording import printable
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.routing.embeddings import Embeddings, download_model
from lintwell.packs.agent_plugins.routing.loadout import Loadout, LoadoutBuilder, task_complexity
from lintwell.packs.agent_plugins.routing.output import format_json, format_text, hook_suggestion
from lintwell.packs.agent_plugins.routing.owners import Owners
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Match, Router
from lintwell.packs.agent_plugins.routing.targets import Target, find_targets
from lintwell.packs.agent_plugins.routing.vault import Vault

_MAX_MATCHES = 10
_MAX_PROMPT_CHARS = 20_000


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
        _run_hook(arguments)
    elif arguments.prompt and arguments.prompt.strip():
        render = format_json if arguments.format == "json" else format_text
        sys.stdout.write(render(*_route(arguments.prompt, arguments)))
    else:
        raise LintwellError('give the prompt, as in lintwell route "fix the login bug"')
    return 0


def _run_hook(arguments: Namespace) -> None:
    """Print a suggestion. Never fail, because an agent blocks the prompt on exit status 2."""
    try:
        event = json.loads(sys.stdin.buffer.read())
        prompt, folder = event["prompt"].strip(), event.get("cwd")
        # A prompt that starts with a slash already names its command.
        if prompt and not prompt.startswith("/"):
            paths = [folder] if isinstance(folder, str) and Path(folder).is_dir() else []
            sys.stdout.write(hook_suggestion(*_route(prompt, arguments, paths)))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        print_note('expected an event such as {"prompt": "..."} on standard input')
    except (LintwellError, OSError) as error:
        print_note(printable(str(error)))


def _route(
    prompt: str, arguments: Namespace, paths: Sequence[str] = ()
) -> tuple[list[Match], Loadout]:
    prompt = prompt[:_MAX_PROMPT_CHARS]
    with ExitStack() as cleanup:
        root, _ = locate(arguments, () if arguments.root else paths)
        use_cache = not arguments.no_cache and not arguments.folders
        project = _open_project(root, cleanup, use_cache=use_cache)
        table = project.catalogue.table("data/routing")
        settings = project.settings.pack_tables.get("route", {})
        # The folders of `--in` are only read, so no cache is left in them.
        folders = _folders_to_search(arguments.folders or ())
        searched = [_open_project(folder, cleanup, use_cache=False) for folder in folders]
        plugins, targets = _plugins_and_targets(searched or [project])
        if not targets and not arguments.hook:
            print_note(
                "there is no skill, command, agent or MCP server here; name a folder with --in"
            )
        vault, embeddings = _vault_and_embeddings(arguments, settings, project)
        router = Router(targets, project.catalogue, settings.get("synonyms", ()), vault, embeddings)
        threshold = THRESHOLDS[arguments.threshold or settings.get("threshold", "balanced")]
        candidates = router.rank(prompt, min(threshold, THRESHOLDS["chatty"]))
    matches = [match for match in candidates if match.qualifying_score >= threshold][:_MAX_MATCHES]
    builder = LoadoutBuilder(router, Owners(plugins, table, settings.get("owners", {})), table)
    complexity = arguments.complexity or task_complexity(prompt, table)
    picked = _target_named(arguments.pick, targets) if arguments.pick else None
    return matches, builder.build(matches, candidates, complexity, picked)


def _plugins_and_targets(projects: Sequence[Project]) -> tuple[list[Plugin], list[Target]]:
    """Return the plugins, and the targets: every skill, command, agent and MCP server."""
    per_project = [Plugins(project) for project in projects]
    targets = [target for plugins in per_project for target in find_targets(plugins)]
    # A skill can be found both through a symlink and at its real path.
    unique = {(t.name, t.kind, t.description): t for t in reversed(targets)}
    return [p for plugins in per_project for p in plugins.all], list(reversed(unique.values()))


def _open_project(root: Path, cleanup: ExitStack, *, use_cache: bool) -> Project:
    workspace = cleanup.enter_context(closing(Workspace(root, use_cache=use_cache)))
    project = workspace.project(workspace.tree, jobs=None)
    project.prepare(file for file in project.files.values() if file.kind in ("skill", "prompt"))
    return project


def _folders_to_search(names: Sequence[str]) -> Iterator[Path]:
    """Yield each folder, and then the skills that an installer has symlinked into it."""
    for name in names:
        folder = Path(name).expanduser()
        if not folder.is_dir():
            raise LintwellError(f"--in {name}: no such folder")
        yield folder.resolve()
        paths = [*folder.glob("*"), *folder.glob("skills/*"), *folder.glob(".claude/skills/*")]
        linked = [path for path in paths if path.is_symlink() and (path / "SKILL.md").is_file()]
        yield from sorted({path.resolve() for path in linked})


def _vault_and_embeddings(
    arguments: Namespace, settings: Mapping[str, Any], project: Project
) -> tuple[Vault | None, Embeddings | None]:
    def chosen_folder(key: str) -> Path | None:
        if given := getattr(arguments, key):
            return Path(given).expanduser()
        return project.root / Path(settings[key]).expanduser() if key in settings else None

    vault, model = chosen_folder("vault"), chosen_folder("model")
    semantic = arguments.semantic
    if semantic is None:
        semantic = settings.get("semantic", bool(model))
    return Vault(vault) if vault else None, Embeddings(model, project.cache) if semantic else None


def _target_named(name: str, targets: Sequence[Target]) -> Target:
    for target in targets:
        if target.has_name(name):
            return target
    error = unknown_name("skill", name, (target.name for target in targets))
    raise LintwellError(f"--pick: {error}")
