"""Hold lintwell's import edges against dependency-cruiser, `go list` and jdeps.

    python benchmarks/languages.py typescript CHECKOUT
    python benchmarks/languages.py go CHECKOUT
    python benchmarks/languages.py java CHECKOUT --classes DIR

The projects are in languages.txt. `depcruise` (with TypeScript beside it), `go` or `jdeps` must be
on PATH. The checkout needs no dependencies installed, and is not changed. DIR holds the compiled
main classes. With `--cache FILE`, the tool's answer is kept in that file and read from it later.

Only edges inside the repository count, and only from files that lintwell reads.

- TypeScript: file to file, with type-only imports. Each file goes by its nearest tsconfig.json.
- Go: package to package, with tests. `go list` sees only the files built for this platform.
- Java: package to package, in the main sources, without imports that only Javadoc uses.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from posixpath import dirname

import yaml

from lintwell.core.engine.workspace import Workspace

SCRIPT = re.compile(r"\.([cm]?[jt]s|[jt]sx)$")
CRUISE_OPTIONS = {
    "tsPreCompilationDeps": True,
    "doNotFollow": {"path": "node_modules"},
    "enhancedResolveOptions": {
        "exportsFields": ["exports"],
        "conditionNames": ["import", "require", "node", "default", "types"],
        "mainFields": ["module", "main", "types", "typings"],
        "extensions": [".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mjs", ".cjs", ".json"],
    },
}


def run(folder, *command, **variables):
    environment = {**os.environ, **variables}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed in {folder}:\n{done.stderr}")
    return done.stdout


def named(name, root, files):
    return [root / file for file in sorted(files) if Path(file).name == name]


def link_workspace(root):
    """Link the workspace's packages into node_modules, as a package manager would."""
    if (root / "pnpm-workspace.yaml").exists():
        patterns = yaml.safe_load((root / "pnpm-workspace.yaml").read_text()).get("packages", [])
    else:
        patterns = json.loads((root / "package.json").read_text()).get("workspaces", [])
    for manifest in {path for each in patterns for path in root.glob(f"{each}/package.json")}:
        name = json.loads(manifest.read_text()).get("name")
        if name and manifest.parent != root:
            link = root / "node_modules" / name
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(manifest.parent)


def stand_in_for_bases(root, files):
    """Write an empty tsconfig for each that would come from a dependency, or TypeScript stops."""
    for file in files:
        if file.endswith(".json"):
            text = (root / file).read_text(errors="replace")
            for name in re.findall(r'"extends":\s*"([^."][^"]*)"', text):
                base = root / "node_modules" / name
                if "/" not in re.sub(r"^@[^/]+/", "", name):
                    base /= "tsconfig"
                base = base.with_name(base.name.removesuffix(".json") + ".json")
                if not base.exists():
                    base.parent.mkdir(parents=True, exist_ok=True)
                    base.write_text('{"files": []}')  # This also allows a config with no inputs.


def resolved(module, folder, root):
    inside = (d for d in module["dependencies"] if not (d["couldNotResolve"] or d["coreModule"]))
    return {os.path.relpath(folder / each["resolved"], root) for each in inside}


def scripts_by_folder(root, files, folders):
    groups = defaultdict(set)
    for path in map(root.joinpath, filter(SCRIPT.search, files)):
        folder = next((parent for parent in path.parents if parent in folders), root)
        groups[folder].add(path.relative_to(folder).as_posix())
    return groups


def cruise(root, files, _classes):
    link_workspace(root)
    stand_in_for_bases(root, files)
    folders = {path.parent for path in named("tsconfig.json", root, files)}
    found = {}
    for folder, sources in scripts_by_folder(root, files, folders).items():
        tsconfig = {"tsConfig": {"fileName": str(folder / "tsconfig.json")}}
        settings = root.parent / "cruise.json"
        options = CRUISE_OPTIONS | (tsconfig if folder in folders else {})
        settings.write_text(json.dumps({"options": options}))
        output = run(folder, "depcruise", "-c", settings, "-T", "json", *sorted(sources))
        for module in json.loads(output)["modules"]:
            if module["source"] in sources:
                file = os.path.relpath(folder / module["source"], root)
                found[file] = [(file, target) for target in resolved(module, folder, root) & files]
    return found


def go_list(root, files, _classes):
    template = "{{.Dir}}\t{{.ImportPath}}\t{{.Imports}}{{.TestImports}}{{.XTestImports}}"
    command = ["go", "list", "-e", "-f", template, "./..."]
    packages = [
        line.split("\t")
        for module in named("go.mod", root, files)
        for line in run(module.parent, *command, GOPROXY="off", GOTOOLCHAIN="local").splitlines()
    ]
    folders = {name: os.path.relpath(folder, root) for folder, name, _ in packages}
    edges = {
        folders[name]: [
            (folders[name], folders[target])
            for target in re.findall(r"[^][ ]+", targets)
            if target in folders
        ]
        for _, name, targets in packages
    }
    return {file: edges.get(dirname(file) or ".", []) for file in files if file.endswith(".go")}


def class_of(path):
    return path.partition("src/main/java/")[2].removesuffix(".java").replace("/", ".")


def package_of(path):
    return class_of(path).rpartition(".")[0]


def jdeps(root, files, classes):
    output = run(root, "jdeps", "-verbose:class", classes)
    sources = {class_of(file): file for file in files if file.endswith(".java") and class_of(file)}
    found = {file: [] for file in sources.values()}
    for importer, target in re.findall(r"^ +(\S+) +-> (\S+)", output, re.MULTILINE):
        importer, target = (sources.get(name.partition("$")[0]) for name in (importer, target))
        if importer and target:
            found[importer].append((package_of(importer), package_of(target)))
    return found


# Each tool gives, for each source file, the edges that start there (for Go, in its package).
TOOLS = {
    "typescript": ("dependency-cruiser", cruise),
    "go": ("go list", go_list),
    "java": ("jdeps", jdeps),
}


def our_edges(root, language):
    """Return, for each file that lintwell reads, its edges with a line that makes each."""
    from lintwell.packs.languages.imports import Imports

    languages = ["javascript", "typescript"] if language == "typescript" else [language]
    (root / "lintwell.toml").write_text(f"languages = {json.dumps(languages)}\n")
    imports = Workspace(root, use_cache=False).analyse().project.view(Imports)
    found = {}
    for file in imports.files:
        found[file.path] = edges = {}
        for edge in imports.of(file):
            if edge.path is None:
                continue
            if language == "typescript":
                edges.setdefault((file.path, edge.path), edge.line)
            elif language == "go":
                edges.setdefault((dirname(file.path) or ".", edge.path or "."), edge.line)
            elif edge.timing != "typing":
                edges.setdefault((package_of(file.path), package_of(edge.path)), edge.line)
    return found


def compare(our_files, their_files, tool):
    read = sorted(their_files.keys() & our_files.keys())
    ours, theirs = {}, {}
    for file in read:
        for edge, line in our_files[file].items():
            ours.setdefault(edge, f"{file}:{line}")
        theirs |= {tuple(edge): file for edge in their_files[file]}
    ours, theirs = ({e: at for e, at in side.items() if e[0] != e[1]} for side in (ours, theirs))
    both, either = ours.keys() & theirs.keys(), ours.keys() | theirs.keys()
    left_out = sorted(their_files.keys() - our_files.keys())
    print(f"{len(read)} files compared, {len(left_out)} left out by lintwell")
    print(
        f"{len(both)} edges in both, {len(ours) - len(both)} only in lintwell, "
        f"{len(theirs) - len(both)} only in {tool}: agreement {len(both) / (len(either) or 1):.2%}"
    )
    for edge in sorted(ours.keys() - both):
        print(f"  only lintwell: {edge[0]} -> {edge[1]} ({ours[edge]})")
    for edge in sorted(theirs.keys() - both):
        print(f"  only {tool}: {edge[0]} -> {edge[1]}")
    for file in left_out:
        print(f"  left out: {file}")


def copy_of(checkout, scratch):
    root = Path(scratch).resolve() / "project"
    shutil.copytree(checkout, root, symlinks=True, ignore=shutil.ignore_patterns("node_modules"))
    return root


def their_edges(root, language, classes, cache):
    if cache and cache.exists():
        return json.loads(cache.read_text())
    files = run(root, "git", "ls-files", "-z").split("\0")
    found = TOOLS[language][1](root, {file for file in files if (root / file).is_file()}, classes)
    if cache:
        cache.write_text(json.dumps(found))
    return found


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("language", choices=TOOLS)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--classes", type=os.path.abspath)
    parser.add_argument("--cache", type=Path)
    options = parser.parse_args()
    if options.language == "java" and not options.classes:
        parser.error("java needs --classes")
    with tempfile.TemporaryDirectory() as scratch:
        root = copy_of(options.checkout, scratch)
        ours = our_edges(root, options.language)  # First, so that it sees no links.
        theirs = their_edges(root, options.language, options.classes, options.cache)
    compare(ours, theirs, TOOLS[options.language][0])


if __name__ == "__main__":
    main()
