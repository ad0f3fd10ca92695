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


def route_cases(folder, cases, use_embeddings):
    """Yield the expected skills and the offered skills for each prompt."""
    with closing(Workspace(folder.resolve(), use_cache=False)) as workspace:
        project = workspace.project(workspace.tree, jobs=1)
        skills = [target for target in find_targets(Plugins(project)) if target.kind == "skill"]
        embeddings = Embeddings(None, project.cache) if use_embeddings else None
        router = Router(skills, project.catalogue, embeddings=embeddings)
        for case in cases:
            matches = router.rank(case["prompt"], THRESHOLDS["balanced"])
            yield case["skills"], [match.target.name for match in matches]


def format_share(successes):
    return f"{sum(successes)} of {len(successes)} ({sum(successes) / len(successes):.0%})"


def table_row(file, checkouts, use_embeddings):
    cases = defaultdict(list)
    for case in map(json.loads, file.read_text("utf-8").splitlines()):
        cases[case["collection"].replace("/", "+")].append(case)
    right_first, right_in_top_3, rightly_silent = [], [], []
    for name in cases:
        for expected, offered in route_cases(checkouts / name, cases[name], use_embeddings):
            if expected:
                right_first.append(bool(set(expected) & set(offered[:1])))
                right_in_top_3.append(bool(set(expected) & set(offered[:3])))
            else:
                rightly_silent.append(not offered)
    signals = "with embeddings" if use_embeddings else "keywords"
    columns = right_first + rightly_silent, right_in_top_3, rightly_silent
    return [file.stem, signals, *map(format_share, columns)]


def main(checkouts):
    print("| Prompts | Signals | Right | Among the first three | Unrelated, and nothing offered |")
    print("|---|---|---|---|---|")
    for file in sorted(Path(__file__).parent.glob("*.jsonl")):
        for use_embeddings in (False, True):
            print(f"| {' | '.join(table_row(file, checkouts, use_embeddings))} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
