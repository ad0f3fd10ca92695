"""A program written against a release keeps working in every later one.

That covers commands, flags, exit statuses, rule names and codes, hook ids, configuration keys,
JSON keys, the action's inputs and outputs, and `lintwell.api`. Names may be added. If one of
these tests fails, change the product and not the record.
"""

import json

import pytest

from promises import sample, surface
from support import REPOSITORY


@pytest.fixture(params=surface.releases())
def promised(request):
    return json.loads(surface.stored(request.param, "names.json"))


def test_commands_flags_and_choices(project, promised):
    assert set(promised["commands"]) - {""} <= set(surface.commands(project))
    for command, flags in promised["commands"].items():
        today = surface.flags(project, command)
        assert flags.keys() <= today.keys(), command
        for flag, takes in flags.items():
            if isinstance(takes, bool):
                assert today[flag] is takes, (command, flag)
            else:
                assert today[flag] is True or set(takes) <= set(today[flag] or ()), (command, flag)


def test_rule_names_codes_and_options(project, promised):
    today = surface.rules(project)
    assert promised["rules"].keys() <= today.keys()
    for name, rule in promised["rules"].items():
        assert today[name]["code"] == rule["code"], name
        assert not rule["pylint"] or today[name]["pylint"] == rule["pylint"], name
        assert set(rule["options"]) <= today[name]["options"].keys(), name


def test_the_messages_that_pylint_knows(project, promised):
    assert promised["pylint"].items() <= surface.pylint_messages(project).items()


def test_hook_ids(promised):
    assert set(promised["hooks"]) <= set(surface.hooks(REPOSITORY))


def test_the_actions_inputs_and_outputs(promised):
    today = surface.action(REPOSITORY)
    for side, names in promised["action"].items():
        assert set(names) <= today[side].keys()
    assert [name for name, spec in today["inputs"].items() if spec.get("required")] == []


@pytest.mark.slow
def test_configuration_keys(project, promised):
    project.write(sample.MINIMAL)
    runs = {line: project.configure(line).lintwell("check") for line in promised["settings"]}
    assert {line: run.err for line, run in runs.items() if run.status not in (0, 1)} == {}


@pytest.mark.parametrize("table", ["", "fix.", "route.", "weights.", "rules.module-size."])
def test_a_key_that_was_dropped_would_be_refused(project, table):
    """Without this, accepting a key would prove nothing."""
    project.write(sample.MINIMAL).configure(f"{table}no-such-key = 1")
    assert project.lintwell("check").status == 2


@pytest.mark.slow
def test_exit_statuses_and_json_keys(project, promised):
    sample.with_history(project)
    broken = []
    for line, then in promised["invocations"].items():
        now = surface.outcome(project, line)
        if now["status"] != then["status"]:
            broken.append(f"{line}: exits with {now['status']}, not {then['status']}")
        for key, types in then["keys"].items():
            if key not in now["keys"]:
                broken.append(f"{line}: {key} is gone")
            elif types and now["keys"][key] and not set(types) & set(now["keys"][key]):
                broken.append(f"{line}: {key} is {now['keys'][key]}, not {types}")
    assert not broken, "\n".join(broken)


def test_the_api(promised):
    today = surface.api()
    assert promised["api"].keys() <= today.keys()
    for name, then in promised["api"].items():
        now = today[name]
        assert (now is None) == (then is None), name
        if then is not None:
            positional = having("positional", then)
            assert having("positional", now)[: len(positional)] == positional, name
            assert set(having("keyword", then)) <= set(having("keyword", now)), name
            assert set(having("required", now)) <= set(having("required", then)), name


def having(quality, parameters):
    return [parameter["name"] for parameter in parameters if parameter[quality]]
