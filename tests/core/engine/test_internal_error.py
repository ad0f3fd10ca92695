from lintwell.packs.python.imports.module_cycles import ModuleCycles
from lintwell.packs.python.readers import reader
from support import CYCLE, lines_of


def test_a_rule_that_raises_costs_one_finding(project, monkeypatch):
    monkeypatch.setattr(ModuleCycles, "containing", lambda *_: 1 / 0)
    run = project.write({**CYCLE, "wide.py": lines_of(501)}).lintwell("check", "--format", "json")
    failure, other = run.json["findings"]
    assert failure["code"] == "LW002"
    assert "import-cycle: ZeroDivisionError" in failure["message"]
    assert (other["rule"], run.json["complete"]) == ("module-size", False)


def test_a_reader_that_raises_costs_one_file(project, monkeypatch):
    original = reader.read_module
    monkeypatch.setattr(reader, "read_module", lambda c: 1 / 0 if c == b"odd" else original(c))
    findings = project.write({**CYCLE, "odd.py": "odd"}).findings()
    assert [finding["code"] for finding in findings] == ["LW002", "LW102", "LW102"]
