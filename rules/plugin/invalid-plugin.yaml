code: LW602
severity: high
kind: defect
urgent: true
guards-fixes: true
files: [plugin, marketplace, launcher]
summary: A plugin or a marketplace has something that Claude Code refuses or ignores.
what: |
  The rule reads `plugin.json`, `marketplace.json`, and a plugin's files of hooks, MCP servers,
  language servers and monitors. Each must be valid JSON.

  - A plugin needs a `name` without spaces, and its standard keys must have the right types.
  - A component's path must start with `./`, stay inside the plugin, and exist. `agents` takes `.md`
    files, and `skills` takes folders. Only an `.mcpb` or `.dxt` server can be named by an address.
  - `hooks` must not name `hooks/hooks.json`, which loads by itself. Hooks map each event to a list
    of matchers, and each matcher has a list of `hooks`.
  - Hooks, servers, monitors, channels, dependencies and the options in `userConfig` must have the
    keys that their kind requires.
  - A marketplace needs `name`, `owner.name` and `plugins`. Each entry needs a unique name and a
    `source`, and must not conflict with the plugin's own `plugin.json`. `pluginRoot` applies only
    to a source that is a bare name.

  An unknown key or event is no defect unless it is a misspelling of a known one, since a newer
  Claude Code may know it. A name that loads but is not in lower-case words with hyphens is advice.
why: |
  The plugin cannot be installed, or loads without some of its parts. Some of these faults pass
  `claude plugin validate`, and show only after someone has installed the plugin.
remedy: |
  Correct the key that the message names. A key that only names a default place, such as
  `"agents": "./agents/"` or `"hooks": "./hooks/hooks.json"`, can be deleted.
advice: "Fix {path}: {message}"
effort: {finding: 3}
bad:
  .claude-plugin/plugin.json: |
    {"name": "release-tools", "agents": "./agents/"}
  agents/reviewer.md: |
    Review the release notes.
good:
  .claude-plugin/plugin.json: |
    {"name": "release-tools", "agents": ["./agents/reviewer.md"]}
  agents/reviewer.md: |
    Review the release notes.
