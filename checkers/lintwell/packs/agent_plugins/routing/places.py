"""Finds the folders to search for skills, and what each of them offers."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lintwell.core.formats.toml import table_at, to_list, value_at
from lintwell.core.model.errors import LintwellError
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.routing.targets import Target, find_targets

INSTALLED_PLUGINS = "plugins/installed_plugins.json"


class Search(NamedTuple):
    """What was found in one folder."""

    project: Project
    plugins: Sequence[Plugin]
    targets: Sequence[Target]


def user_path(name: str | Path, base: Path = Path()) -> Path:
    """Unlike `Path.expanduser`, this does not fail for an unknown user."""
    return base / os.path.expanduser(name)


def configured_folders(project: Project) -> list[Path]:
    names = project.settings.pack_tables.get("route", {}).get("folders", ())
    return [user_path(name, project.root) for name in names]


def folders_to_search(project: Project, given: Sequence[str | Path]) -> list[Path]:
    """Return the folders of `--in`, or without any, those to search beside the project."""
    folders = list(map(user_path, given))
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise LintwellError(f"--in {missing[0]}: no such folder")
    if not given:  # A team's settings may name a folder that not everyone has.
        is_ignored = not project.tree.has(".claude")
        folders = [project.root / ".claude"] if is_ignored else []
        folders = list(filter(Path.is_dir, [*folders, *configured_folders(project)]))
    linked = [path for folder in folders for path in _linked_skills(folder)]
    linked += [] if given else _linked_skills(project.root)
    return list(dict.fromkeys(folder.resolve() for folder in (*folders, *linked)))


def search(project: Project) -> Search:
    project.prepare(file for file in project.files.values() if file.kind in ("skill", "prompt"))
    plugins = Plugins(project)
    targets = list(find_targets(plugins))
    if (project.root / INSTALLED_PLUGINS).is_file():
        # Claude Code's own folder also holds whole marketplaces, and earlier versions.
        installed = list(_install_folders(project))
        targets = [t for t in targets if _is_installed(t.path, installed, project.root)]
    return Search(project, plugins.all, targets)


def _is_installed(path: str, folders: Sequence[Path], root: Path) -> bool:
    return not path.startswith("plugins/") or any(map((root / path).is_relative_to, folders))


def _install_folders(project: Project) -> Iterator[Path]:
    try:
        document = json.loads(project.text_of(INSTALLED_PLUGINS))
    except ValueError as error:
        raise LintwellError(f"cannot read {project.root / INSTALLED_PLUGINS}: {error}") from error
    for installs in table_at(document, "plugins").values():
        for install in to_list(installs):
            yield Path(str(value_at(install, "installPath"))).resolve()


def _linked_skills(folder: Path) -> list[Path]:
    """Return the skills that an installer has symlinked into a folder."""
    paths = [*folder.glob("*"), *folder.glob("skills/*"), *folder.glob(".claude/skills/*")]
    return sorted(path for path in paths if path.is_symlink() and (path / "SKILL.md").is_file())
