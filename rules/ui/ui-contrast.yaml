code: LW704
severity: low
kind: advice
default: false
files: [html, jsx, vue, svelte, css, scss]
depends-on: []
options:
  ratio: {type: number, default: 4.5, help: The minimum contrast ratio for normal text.}
  large-ratio:
    type: number
    default: 3
    help: The minimum contrast ratio for text of at least 24px, or 18.66px if it is bold.
summary: Text and its background have too little contrast, by a heuristic.
what: |
  One CSS rule or `style` attribute sets `color` and the background to opaque literals, and their
  contrast ratio is below what WCAG 2 AA requires. Disabled controls and icons are skipped. Each
  finding is marked with `data.heuristic`.
why: |
  Pale text is hard to read in sunlight or with poor eyesight.
remedy: |
  Darken one of the two colours, and confirm the result on the rendered page.
limits: |
  The rule cannot tell whether the rendered page passes. It does not resolve the cascade, variables
  or inherited font sizes, and the element may hold no text.
advice: Raise the contrast of {count:rule} in {path}
effort: {finding: 5}
bad:
  site.css: |
    .hint { color: #999; background: #fff; }
good:
  site.css: |
    .hint { color: #666; background: #fff; }
