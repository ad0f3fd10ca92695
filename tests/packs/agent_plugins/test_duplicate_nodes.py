from packs.agent_plugins.parts import chain, flow, skill


def test_duplicate_nodes_come_as_one_group(project):
    for name in "abc":
        project.write(skill(name) | flow(name, chain(40)))
    project.write(skill("d") | flow("d", chain(40, action="other")))
    (finding,) = project.findings("--select", "duplicate-nodes")
    assert "120 action nodes in 3 workflows are nearly identical" in finding["message"]
