import textwrap

import pytest

from support import lines_of

RULE = "duplicate-code"

LOGIC = """\
seen = set()
for row in sorted(rows, key=str):
    if row.key in seen:
        continue
    seen.add(row.key)
    if row.amount > limit:
        total += limit * 2
    else:
        total += row.amount - row.discount
print(total / max(len(seen), 1))
"""


def function_source(body=LOGIC, name="mean"):
    return f"def {name}(rows, limit, total):\n{textwrap.indent(body, '    ')}"


@pytest.mark.parametrize(
    "body",
    [
        LOGIC,
        LOGIC.replace("row", "item").replace("amount", "weight").replace("2", "'twice'"),
        '"""Notes."""\n'
        + LOGIC.replace("seen = ", "seen: set = ").replace("(row.key)", "(\n row.key, # a\n)"),
    ],
    ids=["exact", "renamed", "laid out otherwise"],
)
def test_a_whole_body_is_reported_on_each_def_line(project, body):
    project.write(
        {"a.py": function_source(), "b.py": "import a\n@mark\n" + function_source(body, "other")}
    )
    first, second = project.findings("--select", RULE)
    assert (first["line"], second["line"]) == (1, 3)
    assert second["message"].endswith("in `other` have the same logic as a.py:1-11")
    assert first["data"]["group"] == second["data"]["group"]
    assert project.findings("--select", RULE, "b.py") == [second]


def test_a_part_of_a_body_is_reported_where_it_starts(project):
    nested = "prepare(rows)\nwith lock:\n" + textwrap.indent(LOGIC, "    ")
    project.write(
        {"a.py": function_source(f"limit += 1\n{LOGIC}") + function_source(nested, "other")}
    )
    assert project.places(RULE) == ["a.py:3", "a.py:16"]


def test_copies_that_follow_each_other_directly(project):
    ranges = cited_ranges(project.write({"a.py": function_source(LOGIC * 4)}))
    assert list(ranges) == ["a.py:2-11", "a.py:12-21", "a.py:22-31", "a.py:32-41"]


@pytest.mark.parametrize(
    "change", [("total += limit", "total -= limit"), ("> limit", "> total"), ("continue", "break")]
)
def test_other_logic_is_no_copy(project, change):
    assert (
        project.write(
            {"a.py": function_source(), "b.py": function_source(LOGIC.replace(*change))}
        ).places(RULE)
        == []
    )


@pytest.mark.parametrize(
    "source",
    [
        "".join(f"from shop import a{n}\n" for n in range(30)),
        "TABLE = [\n" + "".join(f"    Row({n}, a={n} + 1),\n" for n in range(30)) + "]",
        "class Row:\n" + "".join(f"    a{n} = Field({'1, ' * n})\n" for n in range(30)),
        function_source("".join(f"self.a{n} = a{n}\n" for n in range(30))),
        function_source("".join(f"parser.add('--a{n}', help='b')\n" for n in range(30))),
        function_source("".join(f"if rows == {n}:\n    return limit({n})\n" for n in range(30))),
    ],
    ids=["imports", "table", "fields", "attributes", "options", "switch"],
)
def test_what_is_not_logic(project, source):
    assert project.write({"a.py": source, "b.py": source}).places(RULE) == []


def test_a_nested_function_is_no_copy_of_itself_and_tests_are_no_twins(project):
    project.write(
        {"a.py": function_source(function_source(), "outer"), "tests/test_a.py": function_source()}
    )
    assert project.places(RULE) == []


def test_each_extra_copy_lowers_the_score(project, catalogue):
    project.write({**{f"{name}.py": function_source() for name in "abcd"}, "e.py": lines_of(456)})
    model = catalogue.table("scores/python")
    debt = 3 * model["weights"][RULE] / (model["categories"]["size"]["half-life"] * 500)
    report = project.report("--select", RULE)
    assert report["score"] == pytest.approx(100 * 2**-debt)
    assert [item["title"] for item in report["recommendations"]] == [
        "Merge 4 copies of the same logic in a.py and 3 other files"
    ]


OTHER_LOGIC = """\
sheet = printer.open(day)
for entry in printer.queue(sheet):
    if entry.urgent and not entry.done:
        sheet.write(entry.title.upper())
    else:
        sheet.skip(entry.number + 1)
stamp = printer.clock() - sheet.started
if stamp > printer.patience:
    printer.warn(sheet, stamp)
"""


def cited_ranges(project):
    return {
        f"{f['path']}:{f['line']}-{f['data']['end_line']}": [
            f"{copy['path']}:{copy['line']}-{copy['end_line']}" for copy in f["data"]["copies"]
        ]
        for f in project.findings("--select", RULE)
    }


def test_a_copy_of_a_part_cites_only_that_part(project):
    whole, part = function_source(LOGIC + OTHER_LOGIC), function_source(f"del a\n{OTHER_LOGIC}")
    assert cited_ranges(project.write({"a.py": whole, "b.py": whole, "c.py": part})) == {
        "a.py:1-20": ["b.py:1-20"],
        "b.py:1-20": ["a.py:1-20"],
        "a.py:12-20": ["b.py:12-20", "c.py:3-11"],
        "b.py:12-20": ["a.py:12-20", "c.py:3-11"],
        "c.py:3-11": ["a.py:12-20", "b.py:12-20"],
    }


def test_a_part_of_a_copy_is_not_charged_again(project):
    whole, part = function_source(LOGIC + OTHER_LOGIC), function_source(f"del a\n{OTHER_LOGIC}")
    project.write({"a.py": whole, "b.py": whole, "c.py": part, "d.py": lines_of(460)})
    score = project.report("--select", RULE)["score"]
    project.write({"c.py": whole, "d.py": lines_of(451)})
    assert project.report("--select", RULE)["score"] == pytest.approx(score)


def test_definitions_that_differ_are_no_part_of_a_copy(project):
    for name, body in {"a": "return 1", "b": "yield from rows"}.items():
        block = textwrap.indent(f"def pick():\n    {body}\n{LOGIC}", "    ")
        project.write({f"{name}.py": f"if ready:\n{block}"})
    assert cited_ranges(project) == {"a.py:4-13": ["b.py:4-13"], "b.py:4-13": ["a.py:4-13"]}


def test_the_gate_marks_the_unchanged_twin_of_a_new_copy(project):
    project.write({"a.py": function_source(), "b.py": ""}).commit()
    project.write({"b.py": function_source(name="other")})
    assert project.places(RULE, "--since=HEAD") == ["a.py:1", "b.py:1"]
