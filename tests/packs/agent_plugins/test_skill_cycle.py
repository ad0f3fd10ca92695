from packs.agent_plugins.builders import skill, workflow
from support import marked


def test_a_skill_cycle_by_invocation_and_by_reference(project):
    nodes = {
        "a": "{type: action, actions: [{type: invoke_skill, skill: b}]}  # HIT",
        "b": "{type: reference, doc: ../a/SKILL.md}  # HIT",
        "c": "{actions: [{type: invoke_skill, skill: a}, {type: invoke_skill, skill: c}]}",
    }
    for name, node in nodes.items():
        project.write(skill(name) | workflow(name, f"start_node: n\nnodes:\n  n: {node}"))
    assert project.places("skill-cycle") == marked(project)
