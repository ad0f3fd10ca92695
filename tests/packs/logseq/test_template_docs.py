from packs.logseq.library import STUB, module


def test_a_readme_is_needed_and_its_counts_must_hold(project):
    project.write(module("a", 1, 2, readme=None) | module("news", 1, 2, readme=STUB.format(1, 3)))
    assert project.places("template-docs") == ["source/a/classes.edn:1", "source/news/README.md:6"]
