"""Carry out every split that lintwell proposes in some projects, and import the result.

    python benchmarks/splits.py PROJECT ... [--python PROGRAM]

Each part becomes a module beside the original, with the original's imports and one import for each
name that it takes from another part. The names that a part uses are read here, apart from lintwell.
A split is tried if the module imports beforehand, so the interpreter needs its dependencies.
"""

import argparse
import ast
import graphlib
import json
import os
import shutil
import subprocess
import symtable
import sys
import tempfile
from collections import Counter
from pathlib import Path


def proposals(root):
    rules = "--select=module-size,low-cohesion,catch-all-module"
    check = [sys.executable, "-m", "lintwell", "check", "--format=json", "--root=.", rules]
    output = subprocess.run(check, cwd=root, capture_output=True, check=False).stdout
    return [finding for finding in json.loads(output)["findings"] if "split" in finding["data"]]


def global_names(statement):
    """Return the module's names that a statement binds, and those that it reads."""
    top = symtable.symtable(ast.unparse(statement), "part", "exec")
    bound = [s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()]
    read, tables = set(), [top]
    for table in tables:
        tables += table.get_children()
        read |= {s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global()}
    return bound, read


def divide(tree, part_of):
    """Return the statements that every part needs, each part's own, and what each part reads."""
    shared, own, reads = [], {}, {}
    for statement in tree.body:
        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        bound, read = ([], set()) if is_import else global_names(statement)
        in_order = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
        names = [
            name for name in (*bound, *in_order) if name in part_of and name in {*bound, *read}
        ]
        if "__name__" in read and isinstance(statement, ast.If):
            continue
        if not names:
            shared.append(statement)
            continue
        own.setdefault(part_of[names[0]], []).append(statement)
        reads.setdefault(part_of[names[0]], set()).update(read & part_of.keys())
    return shared, own, reads


def is_circular(reads, part_of):
    uses = {part: {part_of[name] for name in names} - {part} for part, names in reads.items()}
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError:
        return True
    return False


def write_parts(path, shared, own, reads, part_of):
    def import_of(name):
        return f"from ._part_{part_of[name]} import {name}"

    header = list(map(ast.unparse, shared))
    for part, statements in own.items():
        imports = [import_of(name) for name in sorted(reads[part]) if part_of[name] != part]
        lines = [*header, *imports, *map(ast.unparse, statements)]
        path.with_name(f"_part_{part}.py").write_text("\n".join(lines), "utf-8")
    bound = {name for part in own.values() for node in part for name in global_names(node)[0]}
    path.write_text("\n".join([*header, *map(import_of, sorted(bound & part_of.keys()))]), "utf-8")


def imports(module, root, python):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(root), str(root / "src")])}
    command = [python, "-B", "-c", f"import {module}"]
    return subprocess.run(command, env=environment, capture_output=True).returncode == 0


def verdict(finding, root, python):
    parts, path, module = finding["data"]["split"], root / finding["path"], finding["symbol"]
    if not parts:
        return "no split proposed"
    source = path.read_bytes()
    part_of = {name: part["name"] for part in parts for name in part["definitions"]}
    shared, own, reads = divide(ast.parse(source), part_of)
    if is_circular(reads, part_of):
        return "circular"
    if "." not in module or not imports(module, root, python):
        return "no cycle, not tried"
    write_parts(path, shared, own, reads, part_of)
    works = imports(module, root, python)
    path.write_bytes(source)
    return "no cycle, imports" if works else "no cycle, fails to import"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("projects", nargs="+", type=Path)
    parser.add_argument("--python", default=sys.executable)
    arguments = parser.parse_args()
    verdicts = Counter()
    for project in arguments.projects:
        found = proposals(project)
        with tempfile.TemporaryDirectory() as scratch:
            root = shutil.copytree(project, Path(scratch, "copy"), symlinks=True)
            for finding in found:
                result = verdict(finding, root, arguments.python)
                verdicts[result] += 1
                if result in ("circular", "no cycle, fails to import"):
                    print(f"{result}: {project.name}/{finding['path']}")
    for result, number in sorted(verdicts.items()):
        print(f"{result}: {number}")


if __name__ == "__main__":
    main()
