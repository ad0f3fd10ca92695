code: LW703
severity: low
default: false
files: [html, jsx, vue, svelte, css, scss]
summary: A literal colour or size has a design token.
what: |
  A token is a custom property on `:root`, `html`, `body`, `:host` or `@theme`, or an SCSS variable
  at the top of a file. It has to have the same value, belong to the same application, and have a
  name that fits: `--page-bg` is not offered for text, `--radius` not for a margin, and
  `--button-bg` only where the selector or the file's name has `button`.
why: |
  A literal stays behind when the token or the theme changes.
remedy: |
  Use the token that the message names.
limits: |
  Tokens in JavaScript or in Tailwind's configuration are not read, nor are values inside `calc()`,
  gradients or a theme's own rules. A file with `mail` in its path is left alone.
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
