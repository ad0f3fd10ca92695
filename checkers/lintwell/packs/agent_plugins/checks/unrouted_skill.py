from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    """Report a skill that no gateway (a command that routes requests to skills) leads to."""
    plugin = context.project.view(Plugins).containing(file)
    if not plugin or not plugin.gateways or not all(g.is_valid for g in plugin.gateways):
        return
    for skill in plugin.skills:
        if skill.file is file and skill not in plugin.routed_skills:
            gateway_paths = join_words([gateway.file.path for gateway in plugin.gateways])
            name_field = skill.frontmatter.pairs.get("name")
            message = f"no route in {gateway_paths} leads to the skill {skill.name}"
            yield Hit(message, name_field.line if name_field else 1, symbol=skill.name)
