import pytest

from support import lines_of, marked, text_findings

RULES_YAML = """
house-rules:
  - id: no-shell
    forbid-call: [os.system, print, "*.commit"]
    exclude: shop/cli.py
    message: Use the helpers.
    severity: high
  - {forbid-import: shop.db, paths: shop/views}
  - {forbid-text: "TO+DO", paths: ["*.js"]}
  - {class-names: ".*View", paths: shop/views}
  - {file-names: "[a-z_]+[.]py"}
  - {max-lines: 20}
  - {require-file: [README*, SECURITY.md]}  # HIT
"""
SHOP = {
    "README.md": "",
    "shop/__init__.py": "",
    "shop/db.py": "from os import system as run\nrun('a')  # HIT\ndef f(s):\n  s.commit()  # HIT",
    "shop/cli.py": "import shop.db\nprint('TODO')",
    "shop/views/__init__.py": "from .. import db  # HIT\nclass AView: ...\nclass B: ...  # HIT",
    "shop/Big.py": "# HIT",
    "shop/long.py": "# HIT\n" + lines_of(21),
    "web/app.js": "a()\n// TODO HIT\nb('TODO') // lintwell: ignore[house-rule]",
}


@pytest.mark.parametrize("path", ["house-rules.yaml", "CLAUDE.md", ".claude/house-rules.md"])
def test_each_kind_of_rule(project, path):
    text = RULES_YAML if path.endswith("yaml") else f"# Rules\n```yaml{RULES_YAML}```\n"
    assert project.write({**SHOP, path: text}).places("house-rule") == marked(project)


def test_the_message_cites_the_rule(project):
    project.configure("").write({**SHOP, "house-rules.yaml": RULES_YAML})
    first, _ = project.findings("--select=LW508", "shop/db.py")
    cited = "Use the helpers: `os.system` is called (against the house rule at house-rules.yaml:2)"
    assert (first["message"], first["severity"]) == (cited, "high")
    assert text_findings(project.flake8("shop")) == text_findings(project.lintwell("check", "shop"))


def test_prose_is_listed_as_unchecked(project):
    project.write({"a.py": "a = 1", "CLAUDE.md": "- Never use globals.\n- A shop.\n"})
    unchecked = [{"path": "CLAUDE.md", "line": 1, "text": "Never use globals."}]
    assert project.report()["unchecked_rules"] == unchecked
    assert "unchecked: CLAUDE.md:1" in project.lintwell("report").out


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("{forbid-cal: a}", "line 2: unknown key 'forbid-cal'; did you mean 'forbid-call'"),
        ("{message: a}", "exactly one of"),
        ("{forbid-text: '('}", "no regular expression"),
        ("{max-lines: many}", "whole number"),
        ("{forbid-call: a, severity: hihg}", "did you mean 'high'"),
        ("{forbid-call: [", "not valid YAML"),
    ],
)
def test_an_invalid_rule_is_an_error(project, rule, complaint):
    project.write({"a.py": "", "house-rules.yaml": f"house-rules:\n  - {rule}"})
    run = project.lintwell("check")
    assert (run.status, complaint in run.err) == (2, True)


def test_a_rule_for_every_path_does_not_search_the_configuration_of_git(project):
    rules = "house-rules: [{forbid-text: 'repositoryformat', paths: ['**']}]"
    project.write({"house-rules.yaml": rules, "notes.txt": "repositoryformat"}).commit()
    assert project.places("house-rule") == ["notes.txt:1"]
