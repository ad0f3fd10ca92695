from packs.logseq.library import module


def test_the_ratio_is_noted_outside_two_to_ten(project):
    for name, size in {"a": (2, 3), "b": (2, 4), "c": (1, 10), "d": (1, 11), "e": (0, 9)}.items():
        project.write(module(name, *size))
    assert project.places("template-ratio") == ["source/a/classes.edn:1", "source/d/classes.edn:1"]
