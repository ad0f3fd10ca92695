"""What the pack of agent plugins offers."""

from lintwell.core.pack import Command, FileKind, Fix, Pack

# The priority keeps a plugin's file in this pack even if it looks like a README or a docs page.
_PROMPT_FILE = FileKind("readers.prompts:read_prompt", priority=1)
_JSON_FILE = FileKind("readers.settings:read_json", priority=1)
_YAML_FILE = FileKind("readers.settings:read_yaml", priority=1)

PACK = Pack(
    families=("plugin",),
    standalone=True,
    kinds={
        "skill": _PROMPT_FILE,
        "prompt": _PROMPT_FILE,  # A command, an agent, or a document that belongs to a skill.
        "plugin": _JSON_FILE,
        "marketplace": _JSON_FILE._replace(only_by_name=True),
        "launcher": _JSON_FILE._replace(only_by_name=True),  # Hooks and MCP servers.
        "gateway": _YAML_FILE,  # The table by which a command passes requests on to skills.
        "library": _YAML_FILE._replace(only_by_name=True),  # Names the workflow library's version.
        "workflow": FileKind("readers.workflows:read_workflow", priority=1),
    },
    find_files="discovery:find_files",
    package_roots="discovery:plugin_roots",
    hook_types=("markdown", "yaml", "json"),
    tables={"route": "settings:validate_route"},
    scorecards="scorecard.scorecard:scorecards",
    section="scorecard.report:section",
    empty_json={"plugins": []},
    fixes={
        "deprecated-workflow-type": Fix(
            "fixes:upgrade_types",
            note="The new workflow types need version 3 of their library; "
            "the pins were not changed.",
        )
    },
    commands={
        "route": Command(
            "routing.command", "say which skills, commands, agents and MCP servers fit a prompt"
        )
    },
)
