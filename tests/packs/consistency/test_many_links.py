"""A page with many links is not searched or decoded again for each of them."""

from lintwell.core.project.files import File
from lintwell.packs.consistency.facts import Anchors


def test_the_anchors_of_a_page_are_decoded_once(project, monkeypatch):
    facts, decoded = File.facts, []

    def recording(file, fact_type):
        decoded.append(fact_type)
        return facts(file, fact_type)

    monkeypatch.setattr(File, "facts", recording)
    project.write({"README.md": "".join(f"# Part {n}\n[a](#gone{n})\n" for n in range(20))})
    assert len(project.places("docs-drift")) == 20
    assert decoded.count(Anchors) == 1


def test_each_link_of_a_paragraph_has_its_own_line_and_column(project):
    project.write({"README.md": "[a](a.md.txt) [b](a.md)\n![`c`\nd](c.png)\n[e](e.md)\n"})
    positions = [(f["symbol"], f["line"], f["column"]) for f in project.findings()]
    assert positions == [("a.md.txt", 1, 5), ("a.md", 1, 19), ("c.png", 3, 4), ("e.md", 4, 5)]
