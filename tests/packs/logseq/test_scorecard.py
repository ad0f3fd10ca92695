import pytest

STUB = "# Module\n\n## Contents\n\n- **Classes**: {}\n- **Properties**: {}\n"


def module(name, classes=0, properties=0, *, readme=STUB, extends=None):
    """Its classes are `name0`, `name1` and so on."""
    parent = f":build/class-extends [:user.class/{extends}]" if extends else ""
    bodies = {
        "classes": ("class", [f":{name}{n} {{{parent}}}" for n in range(classes)]),
        "properties": ("property", [f":{name}{n} {{}}" for n in range(properties)]),
    }
    files = {
        f"{kind}.edn": f"{{:{kind} #:user.{space}{{\n" + "\n".join(rows) + "}}\n"
        for kind, (space, rows) in bodies.items()
        if rows
    }
    files |= {"README.md": readme.format(classes, properties)} if readme else {}
    return {f"source/{name}/{file}": text for file, text in files.items()}


def messages(project, rule):
    return [(f["path"], f["line"], f["message"]) for f in project.findings("--select", rule)]


def scores(project):
    return {row["name"]: row["score"] for row in project.report()["templates"][0]["modules"]}


def test_definitions_are_keys_however_they_are_written(project):
    text = """
        ; :user.class/InAComment {}
        {:classes
         #:user.class{:Café-aB_-1234 #:block{:title "A \\"b\\"
                        :user.class/InAString 🎉", :collapsed? true},
                      #_ :Dropped #_ {}
                      :other.class/Kept {:block/uuid #uuid "0", :a #{1 2.5} :b (nil \\c)}}}
        {:classes {:user.class/Plain {:build/class-extends [:other.class/Kept :logseq.class/Root]}}}
    """
    project.write({"source/a/classes.edn": text, "source/presets/classes.edn": "{:include nil}"})
    [library] = project.report()["templates"]
    assert (library["classes"], len(library["modules"])) == (3, 1)
    assert project.places("template-reference") == []


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("{:classes\n {:a {}\n", 2, "this `{` is never closed"),
        ('{:classes\n {:a "b}}', 2, "this string is never closed"),
        ("{:classes {:a}}", 1, "a key without a value"),
        ("{:classes {}}\n]", 2, "this `]` closes nothing"),
        ("{:clases {}}", 1, "expected a map with `:classes`"),
        ("{:classes [:a]}", 1, "expected a map of IDs"),
        ("[" * 5000, 1, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_a_finding_and_never_pays(project, text, line, cause):
    project.write(module("a", 5, 10) | module("b", 5, 10, extends="a0"))
    whole = project.report()["score"]
    report = project.write({"source/a/classes.edn": text}).report()
    [finding] = report["findings"]
    assert (finding["code"], finding["line"]) == ("LW001", line)
    assert cause in finding["message"]
    assert report["score"] < whole
    assert not report["complete"]


def test_size_has_two_bands_for_each_kind_and_common_may_hold_any_properties(project):
    sizes = {"a": (30, 50), "b": (31, 51), "c": (50, 100), "d": (51, 101), "common": (0, 200)}
    for name, size in sizes.items():
        project.write(module(name, *size))
    found = project.findings("--select", "template-size")
    assert [(f["value"], f["limit"], f["severity"]) for f in found] == [
        *[(31, 30, "medium"), (51, 50, "medium"), (50, 30, "medium"), (100, 50, "medium")],
        *[(51, 30, "high"), (101, 50, "high")],
    ]


def test_the_ratio_is_noted_outside_two_to_ten(project):
    for name, size in {"a": (2, 3), "b": (2, 4), "c": (1, 10), "d": (1, 11), "e": (0, 9)}.items():
        project.write(module(name, *size))
    assert project.places("template-ratio") == ["source/a/classes.edn:1", "source/d/classes.edn:1"]


def test_only_a_cycle_of_extending_costs_points(project):
    project.write(module("a", 5, 10) | module("b", 5, 10, extends="a0"))
    back = "{:properties {:user.property/p {:build/property-classes [:user.class/b0]}}}"
    report = project.write({"source/a/properties.edn": back}).report()
    assert (report["templates"][0]["tangles"], report["templates"][0]["cycles"]) == (
        [["a", "b"]],
        [],
    )
    assert project.places("template-cycle") == []

    report = project.write(module("a", 5, 10, extends="b1")).report()
    assert report["templates"][0]["cycles"] == [["a", "b"]]
    assert len({f["data"]["group"] for f in report["findings"]}) == 1
    assert (report["score"], report["recommendations"][0]["gain"]) == (90, 10)


def test_an_id_is_defined_once(project):
    text = """
        {:classes #:user.class{:Place-aaaaaaaa {}
                               :Place-aaaaaaaa {:build/class-extends [:user.class/Place-bbbbbbbb]}
                               :a0 {:build/properties #:user.property{:gone 1}}}}
    """
    project.write(module("a", 1) | {"source/b/classes.edn": text})
    assert [(line, text) for _, line, text in messages(project, "template-reference")] == [
        (2, "`:user.class/Place-aaaaaaaa` is already defined at source/b/classes.edn:1"),
        (
            2,
            "no module defines `:user.class/Place-bbbbbbbb`; "
            "did you mean `:user.class/Place-aaaaaaaa`?",
        ),
        (3, "`:user.class/a0` is already defined at source/a/classes.edn:2"),
        (3, "no module defines `:user.property/gone`"),
    ]


def test_a_readme_is_needed_and_its_counts_must_hold(project):
    project.write(module("a", 1, 2, readme=None) | module("news", 1, 2, readme=STUB.format(1, 3)))
    assert project.places("template-docs") == ["source/a/classes.edn:1", "source/news/README.md:6"]


def test_a_catch_all_is_divided_by_its_hierarchy_unless_it_is_vouched_for(project):
    text = """
        {:classes #:user.class{
          :TrainTrip {:build/class-extends [:user.class/base0]}
          :Sleeper {:build/class-extends [:user.class/TrainTrip]
                    :build/class-properties [:user.property/misc0]}
          :Gig {:build/class-extends [:user.class/event0]}}}
    """
    project.write(module("base", 1) | module("event", 1, extends="base0") | module("misc", 3, 1))
    [finding] = project.write({"source/misc/classes.edn": text}).findings("--select", "LW804")
    assert {group["name"]: group["definitions"] for group in finding["data"]["split"]} == {
        "train-trip": ["TrainTrip", "Sleeper", "misc0"],
        "event": ["Gig"],
    }
    before = scores(project)["misc"]
    project.configure("rules.template-catch-all.organization.misc = 'mostly cohesive'")
    assert (project.places("LW804"), scores(project)["misc"]) == ([], before + 10)


def test_each_module_has_the_points_of_the_rubric(project):
    project.write(
        module("best", 5, 10, readme=STUB + "word " * 50)
        | module("terse", 30, 240, readme=STUB + "word " * 49)
        | module("wide", 31, 31, readme=None)
        | module("huge", 51, 0)
        | module("rich", 1, 12)
        | module("common", 0, 9, readme="word " * 50)
    )
    expected = {"best": 100, "terse": 90, "wide": 58, "huge": 40, "rich": 68, "common": 50}
    assert scores(project) == expected


def test_the_whole_is_the_mean_with_its_adjustments(project):
    project.write(module("misc", 5, 10) | module("base", 2, 4) | module("empty"))
    project.write(module("tiny", 2, 4, extends="base0"))
    report = project.report()
    [card], [library] = report["scorecards"], report["templates"]
    assert [step["points"] for step in library["adjustments"]] == [-10, -5, 10]
    assert (card["kind"], card["score"], report["score"]) == ("logseq", 58.75, 58.75)
    assert [library[key] for key in ("unconnected", "empty", "small")] == [
        ["empty", "misc"],
        ["empty"],
        ["tiny"],
    ]
    assert library["modules"][-1]["depends_on"] == ["base"]
    for form in ("text", "markdown", "html"):
        assert "Small: tiny." in " ".join(project.lintwell("report", "--format", form).out.split())


def test_the_gain_of_a_readme_is_what_writing_it_brings_and_the_trend_shows_it(project):
    report = project.write(module("a", 5, 10, readme=None) | module("b", 1, 2)).commit().report()
    [gain] = [r["gain"] for r in report["recommendations"] if r["rules"] == ["template-docs"]]
    project.write(module("a", 5, 10)).commit()
    trend = project.lintwell("trend", "--format", "json").json
    assert [sample["score"] for sample in trend["samples"]] == [
        report["score"],
        report["score"] + gain,
    ]
