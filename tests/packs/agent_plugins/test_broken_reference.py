from packs.agent_plugins.builders import DEPLOY_SKILL, skill
from support import marked


def test_broken_references(project):
    body = """
        See [the list](references/list.md#top), [a folder](references/) and [a server](//host/a.md).
        [Gone](references/gone.md) HIT, but not `[code](code.md)` or [an app](app://a.md).

        A [link whose text
        is wrapped](wrapped.md) HIT

        | a | b |
        |---|---|
        | ![picture](gone.png) | HIT |

        By [label][l]; [a stand-in](path/to/file.md), [another](url), [built](out/report.html).

        [l]: labelled.md "HIT"

        ```sh
        "${CLAUDE_PLUGIN_ROOT}"/scripts/ship.sh ${CLAUDE_PLUGIN_ROOT}/scripts/${name}.sh
        python ${CLAUDE_PLUGIN_ROOT}/scripts/gone.py # HIT
        test -f ${CLAUDE_PLUGIN_ROOT}/local.json
        [not a link](nowhere.md)
        ```
        <!-- lintwell: ignore[broken-reference] -->
        [Accepted](accepted.md)
    """.replace("\n        ", "\n")
    hooks = '{"hooks": {"Stop": [\n{"command": "${CLAUDE_PLUGIN_ROOT}/hooks/HIT.sh"}]}}'
    project.write({**skill("deploy", body=body), "hooks/hooks.json": hooks, ".gitignore": "out/"})
    project.write({"skills/deploy/references/list.md": "", "scripts/ship.sh": ""})
    assert project.places("broken-reference") == marked(project)


def test_deleting_a_file_that_a_skill_links_to_fails_the_gate(project):
    project.write(
        {**skill("deploy", body="[List](list.txt)"), "skills/deploy/list.txt": ""}
    ).commit()
    (project.root / "skills/deploy/list.txt").unlink()
    assert (project.places("LW6", "--since=HEAD"), project.findings("--staged")) == (
        [f"{DEPLOY_SKILL}:5"],
        [],
    )
    project.git("add", "--all")
    assert project.places("LW6", "--staged") == [f"{DEPLOY_SKILL}:5"]
