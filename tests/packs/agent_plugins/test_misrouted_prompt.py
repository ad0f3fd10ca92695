from packs.agent_plugins.builders import skill


def test_a_description_that_takes_anothers_prompt_fails_the_gate(tools):
    tools.configure(
        "rules.misrouted-prompt.examples.tuning = ['slow database, bad indexes']"
    ).commit()
    assert tools.findings() == []
    tools.write(skill("schema", "Slow database? Bad indexes? Slow database, bad indexes!"))
    assert tools.places("LW6", "--since=HEAD") == [
        "skills/schema/SKILL.md:3",
        "skills/tuning/SKILL.md:3",
    ]
    run = tools.configure("rules.LW614.examples.tunig = 'slow'").lintwell("check")
    assert (run.status, "did you mean 'tuning'" in run.out) == (1, True)
