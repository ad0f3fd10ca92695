import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.checks._grouping import cause_in
from lintwell.packs.agent_plugins.facts import Workflow
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.workflows import pin_key, version_key


def check(file: File, context: Context) -> Iterator[Hit]:
    plugin, head = context.project.view(Plugins).of(file), file.first(Workflow)
    if not plugin or not head:
        return
    if head.pin and (fault := _pin_fault(head.pin, plugin)):
        data = cause_in(file, context, "pins") | {"what": "library pin"}
        yield Hit(
            f"the library is pinned to {head.pin}, {fault}", head.pin_line, symbol="pin", data=data
        )
    versions = {f.file: f.head.version for f in plugin.skill_flows if f.head and f.head.version}
    usual = _usual(list(versions.values()))
    if file in versions and version_key(head.version) != version_key(usual):
        message = f"the version is {head.version}, but other workflows have {usual}"
        data = cause_in(file, context, "versions") | {"what": "version"}
        yield Hit(message, head.version_line, symbol="version", severity="low", data=data)


def _pin_fault(pin: str, plugin: Plugin) -> str | None:
    if plugin.expected_pin:
        expected, where = plugin.expected_pin
        whole = expected if "@" in expected else f"{pin.partition('@')[0]}@{expected}"
        return None if pin_key(pin) == pin_key(whole) else f"but {where} has {expected}"
    usual = _usual([flow.head.pin for flow in plugin.flows.values() if flow.head and flow.head.pin])
    return None if pin_key(pin) == pin_key(usual) else f"but other workflows have {usual}"


def _usual(values: Sequence[str]) -> str:
    """The commonest, and of those the newest."""
    uses = Counter(values)
    return max(
        uses, key=lambda v: (uses[v], [int(n) for n in re.findall(r"\d{1,9}", v)], v), default=""
    )
