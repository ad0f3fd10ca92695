from packs.logseq.library import module, module_scores


def test_a_catch_all_is_split_by_hierarchy_unless_configured_as_cohesive(project):
    text = """
        {:classes #:user.class{
          :TrainTrip {:build/class-extends [:user.class/base0]}
          :Sleeper {:build/class-extends [:user.class/TrainTrip]
                    :build/class-properties [:user.property/misc0]}
          :Gig {:build/class-extends [:user.class/event0]}}}
    """
    project.write(module("base", 1) | module("event", 1, extends="base0") | module("misc", 3, 1))
    [finding] = project.write({"source/misc/classes.edn": text}).findings("--select", "LW804")
    assert {group["name"]: group["definitions"] for group in finding["data"]["split"]} == {
        "train-trip": ["TrainTrip", "Sleeper", "misc0"],
        "event": ["Gig"],
    }
    before = module_scores(project)["misc"]
    project.configure("rules.template-catch-all.organization.misc = 'mostly cohesive'")
    assert (project.places("LW804"), module_scores(project)["misc"]) == ([], before + 10)
