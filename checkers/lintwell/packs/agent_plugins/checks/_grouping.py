"""What the rules about plugins have in common."""

from lintwell.core.engine.context import Context
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins


def cause_in(file: File, context: Context, cause: str) -> dict[str, str]:
    """The data of findings that are mended for a whole plugin at a time."""
    plugin = context.project.view(Plugins).of(file)
    name = plugin.name if plugin else file.path
    return {"group": f"{cause}:{name}", "plugin": name}
