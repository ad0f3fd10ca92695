from packs.agent_plugins.builders import skill
from support import marked


def test_trigger_overlap(project):
    folded = '>\n  Ships. Use for "deploy" and\n  "Go   HIT\n  live".'
    project.write(skill("deploy", folded) | skill("undo", """'Use for "go hit live".'  # HIT"""))
    project.write(
        skill("watch", 'Do not use for "deploy".') | skill("far", 'Use for "deploy".', root="b/")
    )
    assert project.places("trigger-overlap") == marked(project)
