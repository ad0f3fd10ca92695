code: LW703
severity: low
kind: advice
default: false
files: [html, jsx, vue, svelte, css, scss]
summary: A literal colour or size has a design token.
what: |
  A token is a custom property on `:root`, `html`, `body`, `:host` or `@theme`, or an SCSS variable
  at the top level of a file. A token is suggested if it has the literal's value, belongs to the
  same application, and has a name that fits. For example, `--page-bg` is not suggested for text,
  `--radius` is not suggested for a margin, and `--button-bg` is suggested only where the selector
  or the file's name contains `button`.
why: |
  A literal keeps its old value when the token or the theme changes.
remedy: |
  Use the token that the message names.
limits: |
  The rule does not read tokens in JavaScript or in Tailwind's configuration. It skips values inside
  `calc()`, gradients and a theme's own CSS rules, and any file with `mail` in its path.
advice: Use tokens for {count:literal} in {path}
effort: {finding: 1}
bad:
  site.css: |
    :root { --brand: #0a5c36; }
    a { color: #0A5C36; }
good:
  site.css: |
    :root { --brand: #0a5c36; }
    a { color: var(--brand); }
