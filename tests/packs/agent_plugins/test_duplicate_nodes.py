from packs.agent_plugins.builders import chain, skill, workflow


def test_duplicate_nodes_come_as_one_group(project):
    for name in "abc":
        project.write(skill(name) | workflow(name, chain(40)))
    project.write(skill("d") | workflow("d", chain(40, action="other")))
    (finding,) = project.findings("--select", "duplicate-nodes")
    assert "120 action nodes in 3 workflows are nearly identical" in finding["message"]
