import pytest

from packs.agent_plugins.builders import DEPLOY_SKILL

GOOD = "name: deploy\ndescription: Ships it.\n"


@pytest.mark.parametrize(
    "frontmatter",
    [
        "name: ops:deploy\ndescription: Takes a <name> and a list<string>.\n",
        GOOD + "allowed-tools: Bash(git add *), Read\nmodel: opus\neffort: high\nversion: 1.0\n",
        GOOD + "argument-hint: [file] [line]\nallowed-tools: [Read, Grep]\nnext-years-key: 1\n",
        GOOD + "metadata: {version: 1.0, author: ops}\n",
        f"name: deploy\ndescription: >\n  {'é' * 1024}\n",
    ],
)
def test_valid_frontmatter(project, frontmatter):
    assert project.write({DEPLOY_SKILL: f"---\n{frontmatter}---\n"}).findings() == []


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# Deploy\n", 1, "no frontmatter"),
        (f"---\n{GOOD}", 1, "no closing"),
        ("---\nname: deploy\ndescription: Use when: shipping\n---", 3, "not valid YAML"),
        (f"---\n{GOOD}name: deploy\n---", 4, "twice"),
        ("---\nname: deploy\n---", 1, "`description` is missing"),
        ("---\nname: deploy\ndescription:\n---", 3, "is empty"),
        ("---\nname: deploy\ndescription: [a]\n---", 3, "must be text"),
        (f"---\nname: deploy\ndescription: {'a' * 1025}\n---", 3, "1,025 characters"),
        ("---\ndescription: Ships.\nname: de--ploy\n---", 3, "single hyphens"),
        ("---\ndescription: Ships.\nname: ship\n---", 3, "that of its folder"),
        (f"---\n{GOOD}allowed_tools: Read\n---", 4, "did you mean `allowed-tools`"),
        (f"---\n{GOOD}metadata: [a]\n---", 4, "map names to text"),
    ],
    ids=range(12),
)
def test_invalid_frontmatter(project, text, line, words):
    (finding,) = project.write({DEPLOY_SKILL: text}).configure("").findings(DEPLOY_SKILL)
    assert (finding["rule"], finding["line"]) == ("invalid-skill", line)
    assert words in finding["message"]
