import pytest


def test_explain_lists_the_rules(project, catalogue):
    rules = project.lintwell("explain", "--format", "json").json["rules"]
    assert {"code": "LW102", "name": "import-cycle", "default": True}.items() <= next(
        rule for rule in rules if rule["code"] == "LW102"
    ).items()
    assert all(name in project.lintwell("explain").out for name in catalogue.rules)


@pytest.mark.parametrize("spelling", ["module-size", "LW301", "lw301", "lw-module-size"])
def test_explain_shows_one_page(project, spelling):
    out = project.lintwell("explain", spelling).out
    assert out.startswith("# module-size\n")
    assert "`limit` (default `500`)" in out
