code: LW602
severity: high
kind: defect
urgent: true
guards-fixes: true
files: [plugin, marketplace, launcher]
summary: A plugin or marketplace manifest is invalid.
what: |
  `plugin.json`, `marketplace.json`, `hooks/hooks.json` and `.mcp.json` must be valid JSON.

  - A plugin needs a `name` in lower-case words with hyphens, and its standard keys must have the
    right types. The paths of its components must start with `./`, stay inside the plugin, and
    exist.
  - A marketplace needs `name`, `owner.name` and `plugins`. Each listed plugin needs a unique name
    and a `source`, which is either a folder that exists or an object with the keys that its kind
    requires.
why: |
  The plugin cannot be installed, or loads without some of its parts.
remedy: |
  Correct the key that the message names.
advice: "Fix {path}: {message}"
effort: {finding: 3}
bad:
  .claude-plugin/plugin.json: |
    {"name": "Release Tools"}
good:
  .claude-plugin/plugin.json: |
    {"name": "release-tools"}
