from packs.logseq.library import module


def messages(project, rule):
    return [(f["path"], f["line"], f["message"]) for f in project.findings("--select", rule)]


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
