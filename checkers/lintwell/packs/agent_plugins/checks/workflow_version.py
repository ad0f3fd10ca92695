import re
from collections import Counter
from collections.abc import Iterable, Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import WorkflowHeader
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.workflows import pin_key, version_key


def check(file: File, context: Context) -> Iterator[Hit]:
    plugins = context.project.view(Plugins)
    plugin, header = plugins.containing(file), file.first(WorkflowHeader)
    if not plugin or not header:
        return
    if header.pin and (mismatch := _pin_mismatch(header.pin, plugin)):
        message = f"the library is pinned to {header.pin}, {mismatch}"
        data = plugins.group_data(file, "pins") | {"what": "library pin"}
        yield Hit(message, header.pin_line, symbol="pin", data=data)
    versions = {w.file: w.header.version for w in plugin.skill_workflows if w.header}
    usual = _most_common(versions.values())
    if versions.get(file) and version_key(header.version) != version_key(usual):
        message = f"the version is {header.version}, but other workflows have {usual}"
        data = plugins.group_data(file, "versions") | {"what": "version"}
        yield Hit(message, header.version_line, symbol="version", severity="low", data=data)


def _pin_mismatch(pin: str, plugin: Plugin) -> str | None:
    """Return the end of the message, if a workflow's `library@version` is not the plugin's."""
    if plugin.expected_library:
        expected, file_name = plugin.expected_library
        full_pin = expected if "@" in expected else f"{pin.partition('@')[0]}@{expected}"
        return None if pin_key(pin) == pin_key(full_pin) else f"but {file_name} has {expected}"
    usual = _most_common(w.header.pin for w in plugin.workflows.values() if w.header)
    return None if pin_key(pin) == pin_key(usual) else f"but other workflows have {usual}"


def _most_common(versions: Iterable[str]) -> str:
    """Return the most common version that is not empty. In a tie, the newest wins."""
    uses = Counter(filter(None, versions))
    numbers = {version: [int(n) for n in re.findall(r"\d{1,9}", version)] for version in uses}
    return max(uses, key=lambda version: (uses[version], numbers[version], version), default="")
