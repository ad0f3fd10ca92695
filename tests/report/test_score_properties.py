"""What must be true of the score for any project."""

import random
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import Finding
from lintwell.report.score import Scoring

CATALOGUE = Catalogue()
SCORED_RULES = [rule for rule in CATALOGUE.rules.values() if rule.category]
LINES_BY_CATEGORY = dict.fromkeys(CATALOGUE.table("scores/python")["categories"], 5000)


@st.composite
def findings(draw):
    rule = draw(st.sampled_from(SCORED_RULES))
    limit = rule.options["limit"]["default"] if "limit" in rule.options else None
    value = limit and limit + draw(st.integers(1, 500))
    data = {"group": draw(st.sampled_from("abc"))}
    return Finding(rule.code, rule.name, rule.severity, "a.py", 1, 1, "", None, value, limit, data)


def score_of(items):
    return Scoring(CATALOGUE, items, LINES_BY_CATEGORY, {}).score


@given(st.lists(findings(), min_size=1, max_size=30), st.randoms(use_true_random=False))
def test_removing_a_finding_never_lowers_it_and_their_order_does_not_matter(items, rng):
    shuffled = rng.sample(items, len(items))
    assert score_of(shuffled) == pytest.approx(score_of(items))
    assert 0 <= score_of(items) <= score_of(shuffled[1:]) + 1e-9 <= 100 + 1e-9


LOW_LIMITS_CONFIG = """
target-python = "3.10"
[rules]
cognitive-complexity.limit = 2
module-size.limit = 12
function-length.limit = 4
class-size.limit = 2
low-cohesion.min-lines = 10
"""
CODE_TEMPLATES = [
    "import {top}.{other}",
    "from {top}.{other} import A",
    "import typing\nitems{n}: typing.List[int] = []",
    "import imp",
    "open('log{n}')",
    "class C{n}:\n    a = b = 1\n    def c(self):\n        return A",
    "def f{n}(rows, cap):\n    total = len(rows) + cap\n    for row in sorted(rows):\n"
    "        if row.size > cap and row.ok:\n            total += row.size * 2\n        else:\n"
    "            print(row.name, total)\n    cap -= total\n    return max(total, cap) / 2",
]
MODULE_NAMES = ["a", "b", "c", "d", "e", "f"]
CROSS_PACKAGE_RULES = "god-module,package-cycle,duplicate-code"


def random_package(seed, top="shop", names=MODULE_NAMES):
    rng = random.Random(seed)
    files = {f"{top}/__init__.py": ""}
    for name in names:
        pieces = rng.choices(CODE_TEMPLATES, k=rng.randint(1, 5))
        texts = [p.format(top=top, other=rng.choice(names), n=n) for n, p in enumerate(pieces)]
        files[f"{top}/{name}.py"] = "\n".join([*texts, "A = 1\n"])
    return files


def scored(project, files, *flags):
    for folder in filter(lambda path: path.is_dir(), project.root.glob("[a-z]*")):
        shutil.rmtree(folder)
    report = project.configure(LOW_LIMITS_CONFIG).write(files).report(*flags)
    assert report["complete"]
    assert report["score"] < 100
    return report["score"]


def add_comments_and_docstrings(text):
    text = re.sub(
        r"(?m)^( *)((?:def|class) .*:)$", r'\1\2\n\1    """Notes.\n\n\1    More."""', text
    )
    return '"""Notes."""\n' + re.sub(r"(?m)^(import|from|A|def)", r"# A note.\n\n\1", text)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
class TestRandomProjects:
    def test_comments_and_docstrings_do_not_move_it(self, project, seed):
        files = random_package(seed)
        with_notes = {path: add_comments_and_docstrings(text) for path, text in files.items()}
        assert scored(project, with_notes) == scored(project, files)

    def test_the_order_of_files_does_not_move_it(self, project, seed):
        backwards = random_package(seed, names=MODULE_NAMES[::-1])
        assert scored(project, backwards) == pytest.approx(scored(project, random_package(seed)))

    def test_two_renamed_copies_score_as_one(self, project, seed):
        shop, store = random_package(seed), random_package(seed, "store")
        both = scored(project, shop | store, "--ignore", CROSS_PACKAGE_RULES)
        assert both == pytest.approx(scored(project, shop, "--ignore", CROSS_PACKAGE_RULES))

    def test_clean_code_raises_it(self, project, seed):
        files = random_package(seed)
        assert scored(project, {**files, "shop/clean.py": "A = 1"}) > scored(project, files)
