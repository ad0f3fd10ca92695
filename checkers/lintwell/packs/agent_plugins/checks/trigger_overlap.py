from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import Trigger
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    plugin = context.project.view(Plugins).containing(file)
    for phrase, line in file.facts(Trigger):
        if plugin and phrase in plugin.shared_triggers:
            skills = plugin.shared_triggers[phrase]
            others = join_words([skill.name for skill in skills if skill.file is not file])
            data = {"group": f"trigger:{plugin.name}:{phrase}"}
            yield Hit(f'"{phrase}" is also a trigger of {others}', line, symbol=phrase, data=data)
