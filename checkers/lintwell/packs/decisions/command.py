"""The `lintwell decisions` command, which lists the business rules in the code."""

from argparse import ArgumentParser, Namespace

from lintwell.core.command.opening import open_project, print_note
from lintwell.core.command.options import add_document_output, add_root, add_scope
from lintwell.core.command.output import open_output
from lintwell.core.model.wording import join_words, printable
from lintwell.core.project.paths import is_within
from lintwell.packs.decisions.cards import find_cards, product_modules
from lintwell.packs.decisions.output import render_json, render_markdown
from lintwell.packs.python.modules import Modules


def add_arguments(parser: ArgumentParser) -> None:
    add_scope(parser)
    add_document_output(parser)
    add_root(parser)


def run(arguments: Namespace) -> int:
    with open_project(arguments, [arguments.path] if arguments.path else []) as context:
        project = context.analysis.project
        modules = [m for m in product_modules(project) if is_within(m.path, context.scope)]
        # A path with nothing but scripts is named for their sake.
        modules = modules or project.view(Modules).sources_within(context.scope)
        cards = list(find_cards(modules, project))
        if unread := [module.path for module in modules if not module.is_read]:
            paths = printable(join_words(unread))
            print_note(f"the rules in {paths} are missing, as it cannot be read")
    with open_output(arguments.output) as stream:
        render = render_json if arguments.format == "json" else render_markdown
        stream.write(render(project.name_of(context.scope), cards))
    return 0
