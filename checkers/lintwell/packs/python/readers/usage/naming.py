"""Gives an expression the dotted name under which the facts about usage record it."""

import ast

from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import NodeSite, dotted
from lintwell.packs.python.usage.facts import UNKNOWN


def usage_name(node: ast.expr, site: NodeSite, names: NameResolver) -> str:
    """Return the name of an import, a built-in or a global of the module, or else `UNKNOWN`."""
    text = dotted(node)
    if not text:
        return UNKNOWN
    head = text.partition(".")[0]
    bindings = names.bindings(head, site, node.lineno)
    if not bindings:
        return f"builtins.{text}" if head in standard.builtins() else OWN_MODULE + text
    if origin := names.origin(node, site):
        return origin
    return UNKNOWN if bindings[0].site.scope.parent else OWN_MODULE + text
