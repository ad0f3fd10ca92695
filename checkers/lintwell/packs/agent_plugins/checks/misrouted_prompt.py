from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import Manifest
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.skills import PromptFile


def check(file: File, context: Context) -> Iterator[Hit]:
    """Report an example prompt at the skill that it should reach, and at the one it does reach."""
    if not context.options["examples"]:
        return
    from lintwell.packs.agent_plugins.routing.examples import ExamplePrompts

    examples = context.project.view(ExamplePrompts)
    for name, prompts in context.options["examples"].items():
        if _configures_examples(file) and (error := examples.unknown_name_error(name)):
            text = context.project.text_of(file.path)
            line = text.count("\n", 0, max(text.rfind(name), 0)) + 1
            yield Hit(f"there are example prompts for an {error}", line, symbol=name)
        for prompt, reached, paths in examples.misrouted(name, prompts):
            if file.path in paths:
                message = f'"{prompt}" should reach {name}, but reaches {reached}'
                line, data = PromptFile(file).description.line, {"group": f"prompt:{prompt}"}
                yield Hit(message, line, symbol=prompt, data=data)


def _configures_examples(file: File) -> bool:
    return any("examples" in str(manifest.config) for manifest in file.facts(Manifest))
