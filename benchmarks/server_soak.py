"""Type random edits into `lintwell lsp`, and hold its last answers against a cold `check`.

    python benchmarks/server_soak.py PROJECT [EDITS]

It works on a copy, with eight files open. It prints the server's memory as it goes (on Linux), and
exits with 1 if the two disagree.
"""

import ast
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from editor import Editor

OPEN_FILES = 8


def edited(text, imports, chance):
    """Delete a top-level statement, rename a definition, add an import or half-type a line."""
    lines, statements = text.split("\n"), ast.parse(text).body
    kind = chance.randrange(4) if statements else 2
    if kind == 0:
        node = chance.choice(statements)
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        return "\n".join(lines[: first - 1] + lines[node.end_lineno :])
    if kind == 1:
        return re.sub(r"(?m)^((?:def|class) \w+)", rf"\1_{chance.randrange(9999)}", text, count=1)
    return f"{text}\n{chance.choice(imports) if kind == 2 else 'def ('}\n"


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) >> 10


def type_edits(editor, paths, edit_count, chance):
    saved = {path: (editor.root / path).read_text("utf-8") for path in paths}
    imports = [f"import {path.removesuffix('.py').replace('/', '.')}" for path in paths]
    good = dict(saved)
    for number in range(1, edit_count + 1):
        path = chance.choice(paths)
        text = edited(saved[path] if chance.random() < 0.1 else good[path], imports, chance)
        editor.type(path, text)
        good[path] = good[path] if text.endswith("def (\n") else text
        if number % 100 == 0:
            print(f"{number} edits: {megabytes(editor.process)} MB", flush=True)
    for path, text in good.items():
        editor.type(path, text)
    editor.settle(path)


def main(project, edit_count=1000):
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        root = shutil.copytree(project, Path(scratch, "project").resolve(), symlinks=True)
        modules = [p for p in sorted(root.rglob("[a-z]*.py")) if 3000 < p.stat().st_size < 30_000]
        start = chance.randrange(len(modules) - OPEN_FILES)  # Neighbours import each other.
        paths = [path.relative_to(root).as_posix() for path in modules[start : start + OPEN_FILES]]
        editor = Editor(root)
        type_edits(editor, paths, int(edit_count), chance)
        shown = {
            (path, item["range"]["start"]["line"] + 1, item["code"], item["message"])
            for path in paths
            for item in editor.diagnostics[(root / path).as_uri()]
        }
        editor.quit()
        for path, text in editor.texts.items():
            (root / path).write_text(text, "utf-8")
        command = [sys.executable, "-m", "lintwell", "check", "--no-cache", "--format=json", *paths]
        findings = json.loads(subprocess.run(command, cwd=root, capture_output=True).stdout)
    cold = {(f["path"], f["line"], f["code"], f["message"]) for f in findings["findings"]}
    print(f"{len(shown & cold)} findings agree, and {len(shown ^ cold)} differ.", *shown ^ cold)
    return int(shown != cold)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
