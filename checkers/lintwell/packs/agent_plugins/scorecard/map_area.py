"""A plugin on the map: its skills, commands and agents, and what leads to what."""

from collections import Counter

from lintwell.core.model.project_map import Area, Map, status_of
from lintwell.core.project.paths import folder_of, is_within
from lintwell.packs.agent_plugins.scorecard.scorecard import PluginScorecard
from lintwell.packs.agent_plugins.skills import Prompt


def plugin_area(card: PluginScorecard) -> Area:
    plugin = card.plugin
    parts, wires = _parts(card)
    numbers = {prompt: number for number, prompt in enumerate(parts)}
    areas = [_area(prompt, paths, wires, card) for prompt, paths in parts.items()]
    inside = Map(areas, {(numbers[a], numbers[b]): weight for (a, b), weight in wires.items()})
    row = card.row(plugin.name, plugin.root, plugin.files)
    if not plugin.is_plain:
        row = row._replace(score=card.score, status=status_of(card.score, card.findings))
    rest = sorted(set(plugin.files).difference(*parts.values()))
    return Area(row, ["plugin"], None, rest, inside if areas else None)


def _parts(card: PluginScorecard) -> tuple[dict[Prompt, list[str]], Counter[tuple[Prompt, Prompt]]]:
    """Each with its files, and the wires between them. A gateway goes with its command."""
    plugin = card.plugin
    parts = {skill: _within(skill.folder, card) for skill in plugin.skills}
    parts |= {prompt: [prompt.file.path] for prompt in (*plugin.commands, *plugin.agents)}
    wires = Counter((each.user, each.used) for each in plugin.dependencies)
    for gateway in plugin.gateways:
        home = folder_of(gateway.file.path)
        door = next((p for p in parts if p.file.path == f"{home}.md"), Prompt(gateway.file))
        parts[door] = sorted({door.file.path, *_within(home, card)})
        routed = plugin.routed_by(gateway)
        wires.update((door, skill) for skill in plugin.skills if skill in routed)
    return parts, wires


def _area(
    prompt: Prompt, paths: list[str], wires: Counter[tuple[Prompt, Prompt]], card: PluginScorecard
) -> Area:
    plugin, is_skill = card.plugin, prompt.file.kind == "skill"
    fan_in, fan_out = (sum(wire[end] is prompt for wire in wires) for end in (1, 0))
    sign = "" if is_skill else "@" if prompt in plugin.agents else "/"
    name = sign + prompt.name.removeprefix(f"{plugin.name}-")
    row = card.row(name, prompt.folder, paths)._replace(fan_in=fan_in, fan_out=fan_out)
    marks = ["unconnected"] if wires and is_skill and not fan_in + fan_out else []
    cycle = next((n for n, cycle in enumerate(plugin.cycles) if prompt in cycle), None)
    return Area(row, marks, cycle, paths, None)


def _within(folder: str, card: PluginScorecard) -> list[str]:
    return [path for path in card.plugin.files if is_within(path, folder)]
