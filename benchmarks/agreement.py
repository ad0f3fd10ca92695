"""Explain every difference between lintwell and its peers on one package.

    python benchmarks/agreement.py PROJECT PACKAGE

Compares import edges with grimp's own graph, and cyclomatic values with radon's. Exits with 1 if
a difference is left that no known convention accounts for.
"""

import ast
import sys
from collections import Counter
from pathlib import Path

import grimp
from radon.complexity import cc_visit

from lintwell.core.engine.workspace import Workspace
from lintwell.packs.python.facts import Function
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Modules

UNEXPLAINED = "UNEXPLAINED"
DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)


def compare_edges(analysis, package):
    """Count grimp's (importer, imported, line) triples by what lintwell makes of them."""
    sys.path.insert(0, str(analysis.project.root))
    graph = grimp.build_graph(package, cache_dir=None)
    theirs = {
        (importer, imported, detail["line_number"])
        for importer in graph.modules
        for imported in graph.find_modules_directly_imported_by(importer)
        for detail in graph.get_import_details(importer=importer, imported=imported)
    }
    ours = {
        (module.name, edge.imported.name, edge.statement.line): edge.statement.timing
        for module in analysis.project.view(Modules).all
        for edge in analysis.project.view(ModuleImports).edges_out_of(module)
    }
    for edge in sorted(theirs | ours.keys()):
        yield explain_edge(edge, ours.get(edge), edge in theirs, graph), edge


def explain_edge(edge, timing, in_grimp, graph):
    importer, imported, _ = edge
    if timing and in_grimp:
        return f"in both; runs at: {timing}"
    if importer == imported:
        return "only in grimp: a module imports itself"
    if timing and not {importer, imported} <= graph.modules:
        return "only in lintwell: in a folder without __init__.py"
    return UNEXPLAINED


def compare_complexity(analysis):
    for module in analysis.project.view(Modules).all:
        source = (analysis.project.root / module.path).read_text("utf-8")
        nodes = {n.lineno: n for n in ast.walk(ast.parse(source)) if isinstance(n, DEFS)}
        theirs = {block.lineno: block.complexity for block in radon_functions(cc_visit(source))}
        for function in module.facts(Function):
            place = f"{module.path}:{function.line}"
            yield explain_value(function, theirs.get(function.line), nodes[function.line]), place


def radon_functions(blocks):
    for block in blocks:
        if hasattr(block, "closures"):
            yield block
            yield from radon_functions(block.closures)
        else:
            yield from radon_functions([*block.methods, *block.inner_classes])


def explain_value(function, theirs, node):
    if theirs is None:
        return "not listed by radon: a method of a class inside a function"
    if theirs == function.cyclomatic:
        return "equal"
    differences = Counter()
    for reason, extra in conventions(node.body):
        differences[reason] += extra
    if function.cyclomatic + differences.total() != theirs:
        return UNEXPLAINED
    return "radon differs: " + ", ".join(sorted(differences))


def conventions(nodes):
    """Yield what radon counts above lintwell, or below, in these parts of one function."""
    for node in nodes:
        match node:
            case ast.Assert():
                yield "assert", 1 - branches(node)
                continue
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                if inside := branches(node):
                    yield "nested definition", -inside
                continue
            case ast.Try(orelse=[_, *_]):
                yield "else of a try", 1
            case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]):
                yield "else of a loop", 1
        yield from conventions(ast.iter_child_nodes(node))


def branches(node):
    """Return lintwell's count within a node, leaving out the bodies of functions."""
    own = isinstance(node, ast.If | ast.IfExp | ast.For | ast.While | ast.ExceptHandler)
    own += len(node.values) - 1 if isinstance(node, ast.BoolOp) else 0
    own += 1 + len(node.ifs) if isinstance(node, ast.comprehension) else 0
    parts = (
        [*node.decorator_list, node.args] if isinstance(node, DEFS) else ast.iter_child_nodes(node)
    )
    return own + sum(map(branches, parts))


def show(title, results):
    results = list(results)
    print(f"{title}: {len(results):,}")
    for verdict, number in Counter(verdict for verdict, _ in results).most_common():
        print(f"{number:>8,}  {verdict}")
    unexplained = [item for verdict, item in results if verdict == UNEXPLAINED]
    for item in unexplained:
        print(f"          {item}")
    return not unexplained


def main(project, package):
    analysis = Workspace(Path(project).resolve(), use_cache=False).analyse(jobs=None)
    edges = show("Import edges", compare_edges(analysis, package))
    values = show("Functions", compare_complexity(analysis))
    return 0 if edges and values else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
