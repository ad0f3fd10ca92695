import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Link, Node
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, name_of, resolve
from lintwell.core.project.tree import PathIndex
from lintwell.packs.agent_plugins.facts import Call, RootedPath
from lintwell.packs.agent_plugins.plugin import Plugins

_FILE = re.compile(r"(?!/)[\w./ -]*(?:/|\.[A-Za-z]\w{0,5})|\.\.?/[\w./-]+")
_STAND_IN = re.compile(r"(?i)path/to|(?:^|/)(?:your[-_]|foo[.])|\.\.\.|xxx|\bwww\.")


def check(file: File, context: Context) -> Iterator[Hit]:
    plugins, tree = context.project.view(Plugins), context.project.tree
    plugin, skill = plugins.of(file), plugins.skill_around(file.path)
    # Agents look beside the file, in the skill's folder and in the one that they work in.
    homes = (skill.folder if skill else "", plugin.root if plugin else "")
    yield from _unresolved(file, [folder_of(file.path), *homes, ""], tree)
    if plugin and name_of(plugin.root) != ".claude" and not _teaches(file, plugins):
        yield from _below_root(file, plugin.root, tree)


def _unresolved(file: File, bases: list[str], tree: PathIndex) -> Iterator[Hit]:
    rooted = {found.line for found in file.facts(RootedPath)}
    for target, line, column in _relative(file):
        places = [resolve(base, target) for base in bases]
        is_judged = places[0] is not None and line not in rooted
        if is_judged and all(tree.lacks(place) for place in places if place is not None):
            yield Hit(f"{target} is not there", line, column, target)


def _below_root(file: File, root: str, tree: PathIndex) -> Iterator[Hit]:
    for path, line, column in file.facts(RootedPath):
        place = resolve(root, path)
        if path and place and not _STAND_IN.search(path) and tree.lacks(place):
            yield Hit(f"${{CLAUDE_PLUGIN_ROOT}}/{path} is not there", line, column, path)


def _relative(file: File) -> Iterator[tuple[str, int, int]]:
    for target, line, column in file.facts(Link):
        path = re.split("[#?]", target)[0]
        if _FILE.fullmatch(path) and not _STAND_IN.search(path):
            yield path, line, column
    yield from (
        (c.target, c.line, c.column) for c in file.facts(Call) if c.is_path and ":" not in c.target
    )
    if file.kind == "skill":
        listed = (file.first(Node) or Node()).at("workflows").items
        yield from (
            (node.text, node.line, node.column) for node in listed if node.text.endswith("ml")
        )


def _teaches(file: File, plugins: Plugins) -> bool:
    """In a guide to writing plugins, the paths are those of the reader's plugin."""
    if file.kind not in ("skill", "prompt"):
        return False
    skill = plugins.skill_around(file.path)
    if skill and "CLAUDE_PLUGIN_ROOT" in skill.description.text:
        return True
    files = {file, skill.file if skill else file}
    return any(sum(not found.path for found in each.facts(RootedPath)) > 2 for each in files)
