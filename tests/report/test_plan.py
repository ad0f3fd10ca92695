"""`lintwell plan`, which orders the work on stages (main packages) into phases."""

import shlex

import pytest

from support import CYCLE, lines_of

DEPRECATED_TYPING = "from typing import List\nx: List[int] = []\n"


@pytest.fixture
def shop(project):
    files = {"shop/money.py": "CENT = 1\n", "shop/web.py": "import shop.cart\n" + DEPRECATED_TYPING}
    files["shop/cart.py"] = "import shop.money\nimport shop.tax\n"
    return project.requires(">=3.11").write(CYCLE | files)


def plan_json(project):
    return project.lintwell("plan", "--format", "json").json


def phase_of(project, stage):
    return next(phase for phase in plan_json(project)["phases"] if stage in phase["stages"])


def test_imported_code_goes_first_and_a_cycle_moves_as_one(shop):
    money, cycle, web = (phase_of(shop, f"shop.{name}") for name in ("money", "cart", "web"))
    assert money["phase_number"] < cycle["phase_number"] < web["phase_number"]
    assert (cycle["stages"], cycle["decision"]) == (["shop.cart", "shop.tax"], "merge")
    assert (web["after"], web["decision"]) == ([cycle["phase_number"]], "keep")


def test_ids_outlast_a_new_phase(shop):
    before = phase_of(shop, "shop.cart")
    after = phase_of(shop.write({"shop/a.py": "x = 1\n"}), "shop.cart")
    assert after["phase_number"] != before["phase_number"]
    assert (after["id"], after["open_questions"]) == (before["id"], before["open_questions"])


def test_the_exit_criterion_passes_once_the_work_is_done(shop):
    command = shlex.split(phase_of(shop, "shop.web")["exit"])[1:]
    assert shop.lintwell(*command).status == 1
    assert shop.write({"shop/web.py": "import shop.cart\n"}).lintwell(*command).status == 0


def test_a_finding_in_no_stage_has_its_own_section(shop):
    shop.write({"README.md": "See [the guide](docs/gone.md).\n", "docs/here.md": ""})
    assert [item["citation"] for item in plan_json(shop)["unattributed"]] == ["README.md:1"]
    assert "## Findings in no stage" in shop.lintwell("plan").lines


def test_the_markdown_has_a_diagram_and_one_line_for_a_stage_with_no_work(shop):
    lines = shop.lintwell("plan").lines
    assert "```mermaid" in lines
    assert sum("`shop.money`: keep; nothing to do." in line for line in lines) == 1


def test_an_uncertain_critical_rule_is_an_open_question_on_request(shop):
    code = "from rates import FEE\ndef total(price):\n    return price * FEE\n"
    (card,) = (
        shop.write({"shop/money.py": code}).lintwell("decisions", "--format=json").json["rules"]
    )
    assert phase_of(shop, "shop.money")["open_questions"] == []
    first, *_ = shop.lintwell("plan", "--business-rules", "--format=json").json["phases"]
    assert [question["id"] for question in first["open_questions"]] == [card["id"]]


def test_punctuation_stays_outside_code(shop):
    code = 'def pay(price):\n    most = cap()\n    if price > most:\n        raise Bad("No way")\n'
    markdown = shop.write({"shop/money.py": code}).lintwell("plan", "--business-rules").out
    assert 'py:3`? When `price` is more than `most`, it raises `Bad` with "No way".' in markdown


def test_waves_and_decisions_of_a_larger_graph(project):
    graph = {"api": "core cache", "ui": "core api", "cache": "core utils", "legacy": "core utils"}
    graph |= {"worker": "core queues", "queues": "worker", "auth": "core db", "db": "auth cache"}
    graph |= {"core": "utils", "utils": "", "sandbox": ""}
    for name, used in graph.items():
        imports = "".join(f"import {other}\n" for other in used.split())
        project.write({f"{name}/__init__.py": imports + "def run(x):\n    return x + 1\n"})
    assert [(p["wave"], p["id"], p["decision"]) for p in plan_json(project)["phases"]] == [
        (1, "sandbox", "keep"),
        (1, "utils", "keep"),
        (2, "core", "keep"),
        (3, "cache", "keep"),
        (3, "legacy", "keep"),
        (3, "queues+worker", "merge"),
        (4, "api", "keep"),
        (4, "auth+db", "merge"),
        (5, "ui", "keep"),
    ]


def test_a_large_tangle_is_taken_apart_stage_by_stage(project):
    uses = {"core": "web", "cart": "core", "tax": "core", "web": "core cart tax"}
    for name, used in uses.items():
        imports = "".join(f"import shop.{other}.work\n" for other in used.split())
        work = "def work(job):\n" + "    job()\n" * (3000 if name == "core" else 1000)
        project.write({f"shop/{name}/__init__.py": imports, f"shop/{name}/work.py": work})
    phases = plan_json(project.write({"shop/__init__.py": ""}))["phases"]
    assert [(p["wave"], p["id"], p["decision"]) for p in phases] == [
        (1, "shop.core", "split"),
        (2, "shop.cart", "keep"),
        (2, "shop.tax", "keep"),
        (3, "shop.web", "keep"),
    ]
    assert (
        phases[0]["open_questions"][-1]["text"] == "How should shop.core stop importing shop.web?"
    )


def test_a_defect_is_the_first_work_item(project):
    project.write({"shop.py": f"{lines_of(1200)}def late():\n    from tax import gone"})
    _, phase = plan_json(project.write({"tax.py": "RATE = 1"}))["phases"]
    assert [item["rule"] for item in phase["work_items"]] == ["missing-import", "module-size"]
