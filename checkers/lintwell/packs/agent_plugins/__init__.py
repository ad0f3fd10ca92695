"""Agent plugins: skills, manifests and workflows, their scorecard, and `lintwell route`."""

from lintwell.core.pack import Command, FileKind, Fix, Pack

# The priority keeps a plugin's file in this pack even if it looks like a README or a docs page.
_PROMPT = FileKind("readers.prompts:read_prompt", priority=1)
_JSON = FileKind("readers.settings:read_json", priority=1)
_YAML = FileKind("readers.settings:read_yaml", priority=1)

PACK = Pack(
    families=("plugin",),
    standalone=True,
    kinds={
        "skill": _PROMPT,
        "prompt": _PROMPT,
        "plugin": _JSON,
        "marketplace": _JSON._replace(only_by_name=True),
        "launcher": _JSON._replace(only_by_name=True),  # Hooks and MCP servers.
        "gateway": _YAML,  # The routing table of a command that passes requests on to skills.
        "library": _YAML._replace(
            only_by_name=True
        ),  # The version of the workflow library that the plugin expects.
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
