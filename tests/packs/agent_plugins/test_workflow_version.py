from packs.agent_plugins.builders import chain, skill, workflow


def test_pins_and_versions(project):
    pins = {
        "a": {"source": "acme/lib@v3.0.0"},
        "b": {"source": "acme/lib", "version": "3.0"},
        "c": {"source": "acme/lib", "version": "{lib_version}"},
        "d": {"source": "acme/lib@v2.0.0"},
    }
    for name, pin in pins.items():
        version = "2.0.0" if name == "a" else "1.0.0"
        project.write(skill(name) | workflow(name, chain(version=version, definitions=pin)))
    assert project.places("LW6") == ["skills/a/workflow.yaml:1", "skills/d/workflow.yaml:3"]
    project.write({".hiivmind/blueprint/config.yaml": "lib_version: v2.0.0\nschema_version: '2.3'"})
    assert [location.split("/")[1] for location in project.places("LW6")] == ["a", "a", "b"]
