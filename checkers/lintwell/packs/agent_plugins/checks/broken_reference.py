import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Link
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, name_of, resolve
from lintwell.core.project.tree import PathIndex
from lintwell.packs.agent_plugins.facts import PluginRootPath, WorkflowCall
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.skills import PromptFile

_RELATIVE_PATH = re.compile(r"(?!/)[\w./ -]*(?:/|\.[A-Za-z]\w{0,5})|\.\.?/[\w./-]+")
_PLACEHOLDER_PATH = re.compile(r"(?i)path/to|(?:^|/)(?:your[-_]|foo[.])|\.\.\.|xxx|\bwww\.")


def check(file: File, context: Context) -> Iterator[Hit]:
    plugins, tree = context.project.view(Plugins), context.project.tree
    plugin, skill = plugins.containing(file), plugins.enclosing_skill(file.path)
    # Agents look beside the file, in the skill's and the plugin's folder, and in the project root.
    bases = [folder_of(file.path), skill.folder if skill else "", plugin.root if plugin else "", ""]
    yield from _check_relative_paths(file, bases, tree)
    if plugin and name_of(plugin.root) != ".claude" and not _is_plugin_guide(file, skill):
        for target, line, column in file.facts(PluginRootPath):
            path = resolve(plugin.root, target)
            if target and path and not _PLACEHOLDER_PATH.search(target) and tree.lacks(path):
                yield Hit(f"${{CLAUDE_PLUGIN_ROOT}}/{target} is not there", line, column, target)


def _check_relative_paths(file: File, bases: list[str], tree: PathIndex) -> Iterator[Hit]:
    lines_with_plugin_root = {mention.line for mention in file.facts(PluginRootPath)}
    for target, line, column in _relative_paths(file):
        candidates = [resolve(base, target) for base in bases]
        if candidates[0] is None or line in lines_with_plugin_root:
            continue
        if all(tree.lacks(path) for path in candidates if path is not None):
            yield Hit(f"{target} is not there", line, column, target)


def _relative_paths(file: File) -> Iterator[tuple[str, int, int]]:
    for target, line, column in file.facts(Link):
        path = re.split("[#?]", target)[0]
        if _RELATIVE_PATH.fullmatch(path) and not _PLACEHOLDER_PATH.search(path):
            yield path, line, column
    for call in file.facts(WorkflowCall):
        if call.is_path and ":" not in call.target:
            yield call.target, call.line, call.column
    if file.kind == "skill":
        for node in PromptFile(file).frontmatter.at("workflows").items:
            if node.text.endswith("ml"):  # .yaml or .yml
                yield node.text, node.line, node.column


def _is_plugin_guide(file: File, skill: PromptFile | None) -> bool:
    """Whether the file explains how to write plugins, so that its paths are only examples."""
    if file.kind not in ("skill", "prompt"):
        return False
    if skill and ("CLAUDE_PLUGIN_ROOT" in skill.description.text or _discusses_root(skill.file)):
        return True
    return _discusses_root(file)


def _discusses_root(file: File) -> bool:
    """Whether it often mentions `${CLAUDE_PLUGIN_ROOT}` without a path after it."""
    return sum(not mention.path for mention in file.facts(PluginRootPath)) > 2
