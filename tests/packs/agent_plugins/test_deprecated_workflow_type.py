import textwrap

from fixing import fixed
from support import marked


def test_workflow_types_change_and_nothing_else(project):
    old = textwrap.dedent("""\
        start_node: a   # first
        nodes:
          a:
            type: action
            actions:
              - type: "read_file"   # why
                path: 'x'
              - {value: {type: read_file},
                 type: set_state
                }
            on_success: done
        endings: {done: {type: success}}
        """)
    path = "skills/one/workflow.yaml"
    skill = {"skills/one/SKILL.md": "---\nname: one\ndescription: Does a job.\n---\n"}
    new = fixed(project, "deprecated-workflow-type", {path: old, **skill})[path]
    replacement = '"local_file_ops"   # why\n        operation: read'
    old = old.replace("set_state", "mutate_state, operation: set")
    assert new == old.replace('"read_file"   # why', replacement)


def test_deprecated_types_are_matched_whole(deploy):
    project = deploy(
        """
        initial_state: {type: read_file}
        start_node: a
        nodes:
          a:
            type: action
            actions:
              - type: file_exists_check  # type: read_file
              - type: "read_file"  # HIT
              - {type: set_state, value: read_file}  # HIT
              - type: log_event  # lintwell: ignore[deprecated-workflow-type]
              - condition: {type: flag_set}  # HIT
        """
    )
    assert project.places("deprecated-workflow-type") == marked(project)
    assert '`state_check` with `operator: "true"`' in project.findings()[-1]["message"]
