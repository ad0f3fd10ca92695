code: LW704
severity: low
default: false
files: [html, jsx, vue, svelte, css, scss]
depends-on: []
options:
  ratio: {type: number, default: 4.5, help: The least contrast of text.}
  large-ratio: {type: number, default: 3, help: "That of text from 24px, or from 18.66px if bold."}
summary: Text and its background have too little contrast, by a heuristic.
what: |
  One rule or `style` sets `color` and the background to opaque literals, whose ratio is under that
  of WCAG 2 AA. Disabled things and icons are left alone. A finding has `data.heuristic`.
why: |
  Pale text is hard to read in sunlight or with weak eyes.
remedy: |
  Darken one of the two, and confirm it on the rendered page.
limits: |
  This is no verdict on a page. The cascade, variables and inherited sizes are not worked out, and
  the element may hold no text.
advice: Raise the contrast of {count:rule} in {path}
effort: {finding: 5}
bad:
  site.css: |
    .hint { color: #999; background: #fff; }
good:
  site.css: |
    .hint { color: #666; background: #fff; }
