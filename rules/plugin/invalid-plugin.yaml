code: LW602
severity: high
urgent: true
guards-fixes: true
files: [plugin, marketplace, launcher]
summary: A plugin or marketplace manifest is invalid.
what: |
  `plugin.json`, `marketplace.json`, `hooks/hooks.json` and `.mcp.json` must be valid JSON.

  - A plugin needs a `name` in lower-case words with hyphens, and its usual keys must have the right
    types. The paths of its components start with `./`, stay inside it, and exist.
  - A marketplace needs `name`, `owner.name` and `plugins`. Each of those has a name of its own and
    a `source`: a folder that exists, or an object with the keys that its kind needs.
why: |
  The plugin cannot be installed, or loads without some of its parts.
remedy: |
  Correct the key that the message names.
advice: Fix {path}
effort: {finding: 3}
bad:
  .claude-plugin/plugin.json: |
    {"name": "Release Tools"}
good:
  .claude-plugin/plugin.json: |
    {"name": "release-tools"}
