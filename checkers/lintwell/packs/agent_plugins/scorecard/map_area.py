"""A plugin on the HTML map: its parts (skills, commands, agents) and which calls which."""

from collections import Counter

from lintwell.core.model.project_map import Area, Map, status_of
from lintwell.core.project.paths import folder_of, is_within
from lintwell.packs.agent_plugins.scorecard.scorecard import PluginScorecard
from lintwell.packs.agent_plugins.skills import PromptFile

_Edges = Counter[tuple[PromptFile, PromptFile]]  # The number of calls, by (caller, callee).


def plugin_area(card: PluginScorecard) -> Area:
    plugin = card.plugin
    paths_by_part, edges = _parts_and_edges(card)
    index = {part: number for number, part in enumerate(paths_by_part)}
    areas = [_part_area(part, paths, edges, card) for part, paths in paths_by_part.items()]
    submap = Map(areas, {(index[a], index[b]): weight for (a, b), weight in edges.items()})
    row = card.row(plugin.name, plugin.root, plugin.files)
    if not plugin.has_only_prompts:
        row = row._replace(score=card.score, status=status_of(card.score, card.findings))
    other_paths = sorted(set(plugin.files).difference(*paths_by_part.values()))
    return Area(row, ["plugin"], None, other_paths, submap if areas else None)


def _parts_and_edges(card: PluginScorecard) -> tuple[dict[PromptFile, list[str]], _Edges]:
    """Return each part's paths, and the edges. A gateway (routing table) joins its command."""
    plugin = card.plugin
    parts = {skill: _paths_in(skill.folder, card) for skill in plugin.skills}
    parts |= {part: [part.file.path] for part in (*plugin.commands, *plugin.agents)}
    edges = Counter((dependency.caller, dependency.callee) for dependency in plugin.dependencies)
    for gateway in plugin.gateways:
        folder = folder_of(gateway.file.path)
        commands = (part for part in parts if part.file.path == f"{folder}.md")
        command = next(commands, PromptFile(gateway.file))
        parts[command] = sorted({command.file.path, *_paths_in(folder, card)})
        routed = plugin.skills_routed_by(gateway)
        edges.update((command, skill) for skill in plugin.skills if skill in routed)
    return parts, edges


def _part_area(part: PromptFile, paths: list[str], edges: _Edges, card: PluginScorecard) -> Area:
    plugin, is_skill = card.plugin, part.file.kind == "skill"
    fan_in = sum(callee is part for _, callee in edges)
    fan_out = sum(caller is part for caller, _ in edges)
    name = part.name.removeprefix(f"{plugin.name}-")
    if not is_skill:
        name = f"@{name}" if part in plugin.agents else f"/{name}"
    row = card.row(name, part.folder, paths)._replace(fan_in=fan_in, fan_out=fan_out)
    marks = ["unconnected"] if edges and is_skill and not fan_in and not fan_out else []
    cycle_number = next((n for n, cycle in enumerate(plugin.skill_cycles) if part in cycle), None)
    return Area(row, marks, cycle_number, paths, None)


def _paths_in(folder: str, card: PluginScorecard) -> list[str]:
    return [path for path in card.plugin.files if is_within(path, folder)]
