from packs.logseq.library import module


def test_size_has_two_bands_for_each_kind_and_common_may_hold_any_properties(project):
    sizes = {"a": (30, 50), "b": (31, 51), "c": (50, 100), "d": (51, 101), "common": (0, 200)}
    for name, size in sizes.items():
        project.write(module(name, *size))
    findings = project.findings("--select", "template-size")
    assert [(f["value"], f["limit"], f["severity"]) for f in findings] == [
        *[(31, 30, "medium"), (51, 50, "medium"), (50, 30, "medium"), (100, 50, "medium")],
        *[(51, 30, "high"), (101, 50, "high")],
    ]
