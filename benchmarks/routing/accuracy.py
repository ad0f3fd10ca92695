"""How often `lintwell route` puts the right skill first, or rightly offers none.

python benchmarks/routing/accuracy.py FOLDER, where FOLDER holds a checkout of each collection as
OWNER+NAME. The prompts beside this file are model-labelled.
"""

import json
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from lintwell.core.engine.workspace import Workspace
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.routing.embeddings import Embeddings
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Router
from lintwell.packs.agent_plugins.routing.targets import targets_of


def outcomes(folder, cases, semantic):
    """For each prompt: its labels, and the names that were offered."""
    with closing(Workspace(folder.resolve(), use_cache=False)) as workspace:
        project = workspace.project(workspace.tree, jobs=1)
        skills = [target for target in targets_of(Plugins(project)) if target.kind == "skill"]
        embeddings = Embeddings(None, project.cache) if semantic else None
        router = Router(skills, project.catalogue, embeddings=embeddings)
        for case in cases:
            matches = router.rank(case["prompt"], THRESHOLDS["balanced"])
            yield case["skills"], [match.target.name for match in matches]


def share(verdicts):
    return f"{sum(verdicts)} of {len(verdicts)} ({sum(verdicts) / len(verdicts):.0%})"


def row(file, checkouts, semantic):
    cases = defaultdict(list)
    for case in map(json.loads, file.read_text("utf-8").splitlines()):
        cases[case["collection"].replace("/", "+")].append(case)
    found = [pair for name in cases for pair in outcomes(checkouts / name, cases[name], semantic)]
    first = [bool(set(right) & set(names[:1])) for right, names in found if right]
    three = [bool(set(right) & set(names[:3])) for right, names in found if right]
    quiet = [not names for right, names in found if not right]
    signals = "with embeddings" if semantic else "keywords"
    return [file.stem, signals, share(first + quiet), share(three), share(quiet)]


def main(checkouts):
    print("| Prompts | Signals | Right | Among the first three | Unrelated, and nothing offered |")
    print("|---|---|---|---|---|")
    for file in sorted(Path(__file__).parent.glob("*.jsonl")):
        for semantic in (False, True):
            print(f"| {' | '.join(row(file, checkouts, semantic))} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
