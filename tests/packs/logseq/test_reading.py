import pytest

from packs.logseq.library import module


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
def test_a_broken_file_is_a_finding_and_lowers_the_score(project, text, line, cause):
    project.write(module("a", 5, 10) | module("b", 5, 10, extends="a0"))
    score_before = project.report()["score"]
    report = project.write({"source/a/classes.edn": text}).report()
    [finding] = report["findings"]
    assert (finding["code"], finding["line"]) == ("LW001", line)
    assert cause in finding["message"]
    assert report["score"] < score_before
    assert not report["complete"]
