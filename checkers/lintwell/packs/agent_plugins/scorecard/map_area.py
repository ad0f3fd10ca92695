"""A plugin on the map: its skills, commands and agents, and what leads to what."""

from collections import Counter

from lintwell.core.project.paths import folder_of, is_within
from lintwell.packs.agent_plugins.scorecard.scorecard import PluginHealth
from lintwell.packs.agent_plugins.skills import Prompt
from lintwell.report.project_map import Area, Map
from lintwell.report.table import status_of


def plugin_area(health: PluginHealth) -> Area:
    plugin = health.plugin
    parts, wires = _parts(health)
    numbers = {prompt: number for number, prompt in enumerate(parts)}
    areas = [_area(prompt, paths, wires, health) for prompt, paths in parts.items()]
    inside = Map(areas, {(numbers[a], numbers[b]): weight for (a, b), weight in wires.items()})
    row = health.row(plugin.name, plugin.root, plugin.files)
    if not plugin.is_plain:
        row = row._replace(score=health.score, status=status_of(health.score, health.findings))
    rest = sorted(set(plugin.files).difference(*parts.values()))
    return Area(row, ["plugin"], None, rest, inside if areas else None)


def _parts(health: PluginHealth) -> tuple[dict[Prompt, list[str]], Counter[tuple[Prompt, Prompt]]]:
    """Each with its files, and the wires between them. A gateway goes with its command."""
    plugin = health.plugin
    parts = {skill: _within(skill.folder, health) for skill in plugin.skills}
    parts |= {prompt: [prompt.file.path] for prompt in (*plugin.commands, *plugin.agents)}
    wires = Counter((each.user, each.used) for each in plugin.dependencies)
    for gateway in plugin.gateways:
        home = folder_of(gateway.file.path)
        door = next((p for p in parts if p.file.path == f"{home}.md"), Prompt(gateway.file))
        parts[door] = sorted({door.file.path, *_within(home, health)})
        routed = plugin.routed_by(gateway)
        wires.update((door, skill) for skill in plugin.skills if skill in routed)
    return parts, wires


def _area(
    prompt: Prompt, paths: list[str], wires: Counter[tuple[Prompt, Prompt]], health: PluginHealth
) -> Area:
    plugin, is_skill = health.plugin, prompt.file.kind == "skill"
    fan_in, fan_out = (sum(wire[end] is prompt for wire in wires) for end in (1, 0))
    sign = "" if is_skill else "@" if prompt in plugin.agents else "/"
    name = sign + prompt.name.removeprefix(f"{plugin.name}-")
    row = health.row(name, prompt.folder, paths)._replace(fan_in=fan_in, fan_out=fan_out)
    marks = ["unconnected"] if wires and is_skill and not fan_in + fan_out else []
    cycle = next((n for n, cycle in enumerate(plugin.cycles) if prompt in cycle), None)
    return Area(row, marks, cycle, paths, None)


def _within(folder: str, health: PluginHealth) -> list[str]:
    return [path for path in health.plugin.files if is_within(path, folder)]
