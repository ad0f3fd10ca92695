"""Measure how often `lintwell route` puts the right skill first, or rightly offers none.

Usage: python benchmarks/routing/accuracy.py FOLDER, where FOLDER holds a checkout of each
collection, named OWNER+NAME. The prompts beside this file are model-labelled.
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
from lintwell.packs.agent_plugins.routing.targets import find_targets


def route_cases(folder, cases, semantic):
    """Yield the expected skills and the offered skills for each prompt."""
    with closing(Workspace(folder.resolve(), use_cache=False)) as workspace:
        project = workspace.project(workspace.tree, jobs=1)
        skills = [target for target in find_targets(Plugins(project)) if target.kind == "skill"]
        embeddings = Embeddings(None, project.cache) if semantic else None
        router = Router(skills, project.catalogue, embeddings=embeddings)
        for case in cases:
            matches = router.rank(case["prompt"], THRESHOLDS["balanced"])
            yield case["skills"], [match.target.name for match in matches]


def format_share(successes):
    return f"{sum(successes)} of {len(successes)} ({sum(successes) / len(successes):.0%})"


def table_row(file, checkouts, semantic):
    cases = defaultdict(list)
    for case in map(json.loads, file.read_text("utf-8").splitlines()):
        cases[case["collection"].replace("/", "+")].append(case)
    top_1, top_3, unrelated = [], [], []
    for collection in cases:
        for expected, offered in route_cases(checkouts / collection, cases[collection], semantic):
            if expected:
                top_1.append(bool(set(expected) & set(offered[:1])))
                top_3.append(bool(set(expected) & set(offered[:3])))
            else:
                unrelated.append(not offered)
    signals = "with embeddings" if semantic else "keywords"
    return [file.stem, signals, *map(format_share, (top_1 + unrelated, top_3, unrelated))]


def main(checkouts):
    print("| Prompts | Signals | Right | Among the first three | Unrelated, and nothing offered |")
    print("|---|---|---|---|---|")
    for file in sorted(Path(__file__).parent.glob("*.jsonl")):
        for semantic in (False, True):
            print(f"| {' | '.join(table_row(file, checkouts, semantic))} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
