import pytest

from support import CYCLE


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"a = 1\nb = = 2\n", 2, "invalid syntax"),
        (b'print "total"\n', 1, "Missing parentheses"),
        (b"a = 1\n\0", 2, "NUL byte"),
        (b"a = 1\n\nb = '\xe9'\n", 3, "byte 0xe9 is not valid utf-8"),
        (b"# caf\xe9\n", 1, "byte 0xe9 is not valid utf-8"),
        (b"# coding: klingon\n", 1, "bad encoding declaration"),
        (b"a = (\n", 1, "never closed"),
        (b"a = " + b"-" * 100_000 + b"1", 1, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_file_is_a_finding_and_the_rest_is_checked(project, content, line, cause):
    run = project.write({**CYCLE, "draft.py": content}).lintwell("check", "--format", "json")
    unreadable, *others = run.json["findings"]
    assert (run.status, run.json["complete"]) == (1, False)
    assert (unreadable["code"], unreadable["line"]) == ("LW001", line)
    assert cause in unreadable["message"]
    assert [finding["code"] for finding in others] == ["LW102", "LW102"]


@pytest.mark.parametrize(
    "content",
    [b"\xef\xbb\xbfimport shop.cart", b"import shop.cart # coding: latin-1\r\na = '\\d'\r\n"],
)
def test_what_python_reads_is_readable(project, content):
    run = project.write({**CYCLE, "shop/tax.py": content}).lintwell("check", "shop/tax.py")
    assert (run.out[:22], run.err) == ("shop/tax.py:1:1: LW102", "")


@pytest.mark.parametrize(
    ("source", "line"),
    [("type A = int\n\nb = = 1", 3), ("a = (\nb = 1\nc = 2", 1), ("type A = 1" + "+1" * 50_000, 1)],
    ids=["after new syntax", "unclosed", "too deep"],
)
def test_an_error_is_on_its_own_line_whichever_parser_meets_it(project, source, line):
    (finding,) = project.write({"shop.py": source}).findings()
    assert (finding["rule"], finding["line"]) == ("unreadable-file", line)


def test_tool_rules_cannot_be_switched_off(project):
    project.write({"draft.py": "a = = 1  # noqa"}).configure("per-file-ignores = {'*' = ['LW']}")
    assert [f["code"] for f in project.findings("--ignore", "LW001")] == ["LW001"]


def test_control_characters_never_reach_the_terminal(project):
    project.configure('rules.deprecated-type.types = { "old.A" = "\\u001b[2J\\n" }')
    out = project.write({"shop.py": "import old\nold.A"}).lintwell("check").out
    assert out.endswith("use `\\x1b[2J\\n`\n")


def test_an_unreadable_file_fails_the_check_whatever_is_only_warned_of(project):
    assert (
        project.configure("warn = ['LW']").write({"a.py": "a = = 1"}).lintwell("check").status == 1
    )
