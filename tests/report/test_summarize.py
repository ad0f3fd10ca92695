"""`lintwell summarize`, which makes a report from the saved output of linters."""

import pytest

from support import CYCLE, lines_of

OLD_TYPING = "import typing\né: typing.Dict[str, typing.Dict[str, int]]\n"


@pytest.fixture
def shop(project):
    return project.requires(">=3.10").write({**CYCLE, "shop/big.py": OLD_TYPING + lines_of(600)})


def summarize(project, *outputs):
    project.write({f"{index}.out": output for index, output in enumerate(outputs)})
    names = [f"{index}.out" for index in range(len(outputs))]
    return project.lintwell("summarize", "--format", "json", *names)


@pytest.mark.slow
def test_every_hosts_output_gives_the_report_alone_or_mixed(shop):
    outputs = [
        shop.flake8(".").out,
        shop.flake8("--show-source", "--statistics", "--count", "--color=always", shop.root).out,
        *(shop.pylint("-f", kind, "shop").out for kind in ("text", "json", "json2")),
        *(shop.lintwell("check", "--format", kind).out for kind in ("text", "json")),
    ]
    expected = {**shop.report(), "input": {"stale": [], "missing": []}}
    assert len(expected["findings"]) == 5
    for output in outputs:
        assert summarize(shop, output).json == expected
    assert summarize(shop, *outputs).json == expected
    piped = shop.python("-m", "lintwell", "summarize", "--format=json", stdin="".join(outputs))
    assert piped.json == expected


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").replace("/", "\\").encode("utf-16"),
        lambda text: text.replace("shop/", "/builds/demo/shop/").encode("utf-8-sig"),
        lambda text: f"lintwell......Failed\n- hook id: lintwell\n- exit code: 1\n\n{text}\n",
    ],
    ids=["powershell", "another machine", "pre-commit"],
)
def test_output_from_elsewhere(shop, save):
    assert summarize(shop, save(shop.lintwell("check").out)).json["complete"]


def test_stale_and_missing_findings_are_named(shop):
    saved = shop.lintwell("check", "--ignore", "module-size").out
    summary = summarize(shop.write({"shop/tax.py": "a = 1"}), saved).json
    assert not summary["complete"]
    assert [item["path"] for item in summary["input"]["stale"]] == ["shop/cart.py", "shop/tax.py"]
    assert [item["code"] for item in summary["input"]["missing"]] == ["LW301"]
    text = shop.lintwell("summarize", "0.out", "--fail-under", "0")
    assert text.status == 1
    assert "Stale in the input: 2 findings" in text.out
    assert "Missing from the input: 1 module-size" in text.out


def test_empty_output_is_clean_only_for_a_clean_checkout(project):
    assert summarize(project.write({"a.py": "a = 1"}), "", "[]").json["light"] == "green"
    assert not summarize(project.write(CYCLE), "").json["complete"]


@pytest.mark.slow
def test_a_hosts_own_syntax_error_stands_for_an_unreadable_file(project):
    project.write({"a.py": "a = 1", "draft.py": "a = = 1"})
    summary = summarize(project, project.flake8("--select=LW,E9", ".").out).json
    assert (summary["input"], summary["complete"]) == ({"stale": [], "missing": []}, False)


@pytest.mark.slow
def test_other_linters_form_a_category_that_counts_if_it_is_given_weight(shop):
    saved = shop.flake8("--select=LW,F401", ".").out
    summary = summarize(shop, saved, saved).json
    lint = summary["scorecards"][0]["categories"][-1]
    assert (lint["name"], lint["findings"], summary["complete"]) == ("lint", 2, True)
    assert summary["score"] == shop.report()["score"]
    weighted = summarize(shop.configure("weights = { lint = 1000000 }"), saved).json
    assert weighted["score"] == pytest.approx(lint["score"], abs=0.01)


@pytest.mark.parametrize(
    "content",
    [
        "bash: flake8: command not found",
        "a.py:1:1: F401 unused\nTraceback (most recent call last):\n  File ...",
        '[{"type": "error", "path": "a.py", "li',
        '{"format": 2, "findings": []}',
        '{"runs": []}',
        "a.py:1:1: F401 unused\nKilled",
        "42",
        "[WARNING] Unstaged files detected.",
        "shop:1:0: F0001: No module named shop (fatal)",
        "Command line:1:0: E0013: Plugin 'lintwell' is impossible to load (bad-plugin-value)",
        "[1, 2]",
        "[\n",
        b"\x89PNG\r\n\x1a\n\0",
    ],
)
def test_input_that_cannot_be_read_is_an_error(project, content):
    run = summarize(project.write({"a.py": "a = 1"}), content)
    assert (run.status, run.out) == (2, "")
    assert "0.out, line " in run.err


def test_a_pre_commit_log_may_hold_the_report_and_other_hooks(project):
    report = project.write({"a.py": "a = 1"}).lintwell("report").out
    log = (
        "[INFO] Initializing environment.\nblack.......Failed\n- hook id: black\nreformatted a.py\n"
        f"lintwell-score......Passed\n- hook id: lintwell-score\n- duration: 0.2s\n\n{report}"
    )
    assert summarize(project, log).json["light"] == "green"


@pytest.mark.slow
def test_a_message_of_pylint_may_run_over_several_lines(project):
    project.write({"a.py": lines_of(9), "b.py": lines_of(9)})
    saved = project.pylint("--enable=duplicate-code", "a.py", "b.py").out
    assert "x8 = 8" in saved
    assert summarize(project, saved).json["scorecards"][0]["categories"][-1]["findings"] == 1


def test_messages_of_rules_that_the_command_line_leaves_out_are_not_stale(shop):
    shop.write({"saved.out": shop.lintwell("check").out})
    run = shop.lintwell("summarize", "--format=json", "--select=import-cycle", "saved.out")
    assert run.json["complete"]


@pytest.mark.parametrize("score", ["y", "n"])
def test_the_tables_of_pylints_reports_are_skipped(shop, score):
    shop.write({"shop/cart.py": "import shop.tax\nimport iniconfig.exceptions\n"})
    flags = "--enable=cyclic-import,unused-import", f"--score={score}", "shop"
    output = shop.pylint("--reports=y", *flags).out
    assert "External dependencies" in output
    messages = output.partition("\nReport\n")[0]
    assert summarize(shop, output).json == summarize(shop, messages).json
    assert summarize(shop, output.replace("\n", " \n")).status == 0
    later = "shop/tax.py:1:1: E501 line too long\n"
    assert summarize(shop, output + later).json == summarize(shop, messages + later).json


@pytest.mark.parametrize(
    "output",
    [
        '[{"type": "", "message-id": "W0611", "path": "a.py", "line": Infinity, "column": 0, '
        '"message": ""}]',
        '[{"type": ' + "[" * 100_000,
        '[{"type": ' + "1" * 5000 + "}]",
        "a.py:" + "1" * 5000 + ":1: E501 line too long",
    ],
    ids=["infinity", "deep", "long in JSON", "long in text"],
)
def test_an_absurd_value_is_an_error_that_names_the_file(project, output):
    run = summarize(project, output)
    assert (run.status, run.err[:31]) == (2, "lintwell: error: 0.out, line 1:")


def test_a_value_that_json_lacks_is_named(project):
    assert "the value -Infinity" in summarize(project, '[{"type": "", "line": -Infinity}]').err
