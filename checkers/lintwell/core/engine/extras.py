"""Which packs need optional libraries (an extra in pyproject.toml), and whether they can run."""

from collections.abc import Collection, Iterable, Iterator

from lintwell.core.model.rule import Rule
from lintwell.core.model.wording import count
from lintwell.core.pack import Extra, Pack, all_packs, pack_named
from lintwell.core.project.configuration import Configuration
from lintwell.core.project.paths import is_within
from lintwell.core.project.project import Project


def enabled_packs(configuration: Configuration, selected: Collection[str] | None) -> list[Pack]:
    """Return every pack, except those that need an extra and are not switched on.

    `selected` holds the rules that the command line puts in place of the configured ones.
    """
    members = configuration.members.values()
    if selected is None:
        selected = {name for settings in members for name in settings.enabled}
    wanted = {configuration.catalogue.rules[name].pack for name in selected}
    given = {key for settings in members for key, value in settings.pack_tables.items() if value}
    return [p for p in all_packs() if not p.extra or p.name in wanted or p.extra.setting in given]


def required_extra(rule: Rule) -> Extra | None:
    return pack_named(rule.pack).extra if rule.pack else None


def is_installed(rule: Rule, project: Project) -> bool:
    """Whether the libraries that the rule's pack needs are installed."""
    return not required_extra(rule) or rule.pack in project.view(_installed_pack_names)


def can_run(rule: Rule, project: Project) -> bool:
    """Whether the rule's pack needs no extra, or else is installed and has files to check."""
    return not required_extra(rule) or rule.pack in project.view(_runnable_pack_names)


def needed_extras(project: Project) -> list[str]:
    return [pack.extra.name for pack in project.packs if pack.extra and project.found_by(pack)]


def unchecked_files(
    project: Project, scopes: Collection[str], packs: Iterable[Pack]
) -> Iterator[str]:
    """Describe the files under these paths that the packs skip, and how to check them."""
    for pack in packs:
        if not pack.extra or pack.name in project.view(_runnable_pack_names):
            continue
        paths = [path for path in project.found_by(pack) if path.endswith(pack.extra.suffixes)]
        file_count = sum(any(is_within(path, scope) for scope in scopes) for path in paths)
        if file_count:
            steps = _how_to_enable(pack, pack.extra, project)
            yield f"{count(file_count, pack.extra.noun)} ({steps})"


def _how_to_enable(pack: Pack, extra: Extra, project: Project) -> str:
    steps = []
    if not pack.is_installed:
        from lintwell.core.project.installation import install_command, installation

        steps.append(install_command(extra.name, installation()))
    if pack not in project.packs:
        steps.append(f"select {extra.rule_prefix}")
    return " and ".join(steps)


def _installed_pack_names(project: Project) -> set[str]:
    return {pack.name for pack in all_packs() if pack.is_installed}


def _runnable_pack_names(project: Project) -> set[str]:
    """Return the names of the packs with an extra that are enabled, installed and have files."""
    optional = [pack for pack in project.packs if pack.extra]
    return {pack.name for pack in optional if pack.is_installed and project.found_by(pack)}
