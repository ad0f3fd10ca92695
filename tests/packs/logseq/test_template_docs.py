from packs.logseq.library import README_STUB, module


def test_a_readme_is_needed_and_its_counts_must_hold(project):
    miscounted = README_STUB.format(1, 3)
    project.write(module("a", 1, 2, readme=None) | module("news", 1, 2, readme=miscounted))
    assert project.places("template-docs") == ["source/a/classes.edn:1", "source/news/README.md:6"]
