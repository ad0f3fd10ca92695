from packs.logseq.library import README_STUB, module, module_scores


def test_each_module_has_the_points_of_the_rubric(project):
    project.write(
        module("best", 5, 10, readme=README_STUB + "word " * 50)
        | module("terse", 30, 240, readme=README_STUB + "word " * 49)
        | module("wide", 31, 31, readme=None)
        | module("huge", 51, 0)
        | module("rich", 1, 12)
        | module("common", 0, 9, readme="word " * 50)
    )
    expected = {"best": 100, "terse": 90, "wide": 58, "huge": 40, "rich": 68, "common": 50}
    assert module_scores(project) == expected


def test_the_librarys_score_is_the_mean_plus_adjustments(project):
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


def test_writing_a_readme_brings_the_promised_gain_in_the_trend(project):
    report = project.write(module("a", 5, 10, readme=None) | module("b", 1, 2)).commit().report()
    [gain] = [r["gain"] for r in report["recommendations"] if r["rules"] == ["template-docs"]]
    project.write(module("a", 5, 10)).commit()
    trend = project.lintwell("trend", "--format", "json").json
    assert [sample["score"] for sample in trend["samples"]] == [
        report["score"],
        report["score"] + gain,
    ]
