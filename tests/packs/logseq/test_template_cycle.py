from packs.logseq.library import module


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
