import textwrap

from packs.agent_plugins.builders import gateway, skill
from support import marked


def test_dead_routes_and_unrouted_skills_are_reported(project):
    for name in ("named", "invoked", "HIT"):
        project.write(skill(name))
    project.write(gateway("named", "go", "show_help", "other:skill", "dead # HIT"))
    gateway_workflow = """
        start_node: go
        nodes:
          go:
            actions:
              - {type: invoke_skill, skill: invoked}
              - {type: invoke_skill, skill: "${chosen}"}
              - {type: invoke_skill, skill: gone}  # HIT
    """
    project.write({"commands/ops/workflow.yaml": textwrap.dedent(gateway_workflow)})
    assert project.places("dead-route,unrouted-skill") == marked(project)
