import pytest

from support import CYCLE, lines_of

WEB = {
    "web/src/cart/index.ts": "import '../tax/rate';\n" + lines_of(40),
    "web/src/tax/rate.ts": "import '../cart';\n" + lines_of(30),
    "web/src/main.ts": "import './cart';\n" + lines_of(30),
    "web/src/main.test.ts": "import './gone';",
    "web/vite.config.ts": lines_of(3),
}
STAGES = [f"web/src/{name} (TypeScript)" for name in ("cart", "main", "tax")]


@pytest.fixture
def mixed(project):
    return project.write({**CYCLE, **WEB, "svc/go.mod": "module a", "svc/a.go": "package a"})


def test_pythons_score_does_not_move(mixed):
    mixed.write({"house-rules.md": "", "web/package.json": "{}"})
    on, off = mixed.report(), mixed.configure("").report()
    assert (on["score"], on["scorecards"][0]) == (off["score"], off["scorecards"][0])
    assert [card["kind"] for card in on["scorecards"]] == ["python", "typescript", "go"]
    categories = {c["name"]: c["findings"] for c in on["scorecards"][1]["categories"]}
    assert categories == {"architecture": 3, "size": 0, "modernity": 0}


def test_without_python_the_largest_language_gives_the_score(project):
    report = project.write(WEB).report()
    assert report["score"] == report["scorecards"][0]["score"] < 100
    (advice,) = report["recommendations"][:1]
    assert advice["title"].startswith("Break a cycle of 2 modules by removing 1 import from web/")
    assert advice["gain"] > 0
    for flags in ([], ["--full"], ["--format=markdown"]):
        assert STAGES[0] in project.lintwell("report", *flags).out


def test_the_table_the_graph_and_the_plan_show_every_language(mixed):
    expected = {"shop.cart", "shop.tax", "svc (Go)", *STAGES}
    assert {row["name"] for row in mixed.report()["stages"]} == expected
    graph = mixed.lintwell("graph", "--format=json").json
    assert set(graph["stages"]) == expected
    assert [STAGES[1], STAGES[0]] in graph["wires"]
    assert mixed.lintwell("graph", "web", "--format=json").json["stages"] == STAGES
    phases = mixed.lintwell("plan", "--format=json").json["phases"]
    assert {name for phase in phases for name in phase["stages"]} == expected
    assert phases[-1]["stages"] == [STAGES[1]]
    items = [item for phase in phases for item in phase["work_items"]]
    assert all(item["fixable"] == (".py" in item["citation"]) for item in items)


def test_the_setting_stages_names_other_languages_too(mixed):
    mixed.more('stages = ["web/src", "web/src/tax"]')
    names = {row["name"] for row in mixed.report()["stages"]}
    assert {"shop.cart", "web/src (TypeScript)", "web/src/tax (TypeScript)"} < names
    assert len(names) == 5


@pytest.mark.parametrize("command", ["report", "doctor"])
def test_three_files_earn_a_hint(mixed, command):
    text = " ".join(mixed.configure("").lintwell(command).out.split())
    assert '5 TypeScript files (add "typescript" to the setting `languages`), 1 Go file' in text
    assert '"go"' not in text


def test_what_was_not_measured_is_said(project):
    project.write({"a.ts": "let a = ;;; ) (", "b.ts": "let b;"})
    project.write({f"vendor/{name}.ts": "" for name in "abc"})
    assert project.report()["not_measured"] == [
        "3 TypeScript files (vendored, generated or sample code)",
        "syntax that the grammar does not know in a.ts",
        "most idioms of TypeScript (declare engines.node)",
    ]


def test_with_the_pack_off_a_check_loads_none_of_it(mixed):
    script = "import sys; from lintwell.cli.main import main; main(['check']); print(*sys.modules)"
    loaded = mixed.configure("").python("-c", script).out.split()
    assert [n for n in loaded if "packs.languages." in n or "tree_sitter" in n] == []


def test_without_the_extra_nothing_is_lost_or_passed_in_silence(mixed, uninstall):
    mixed.more('rules.layer-violation.layers = ["web/src/cart", "web/src/tax"]').lintwell(
        "baseline"
    )
    recorded = {path: path.read_bytes() for path in mixed.root.glob("*baseline*")}
    uninstall()
    run = mixed.lintwell("check")
    assert (run.status, run.out) == (0, "")
    assert "not checked: 6 source files (pip install" in run.err
    assert "stale" not in mixed.lintwell("doctor").out
    assert "not shown" in mixed.lintwell("graph").err
    for arguments in (["--prune"], ["--add", "import-cycle"], []):
        assert mixed.lintwell("baseline", *arguments).status == 0
        assert {path: path.read_bytes() for path in recorded} == recorded != {}
