code: LW701
severity: medium
kind: advice
default: false
files: [html, jsx, vue, svelte]
depends-on: []
equivalents: [
  alt-text, missing-attribute, useAltText, control-has-associated-label, consider-explicit-label,
  form-control-has-label, click-events-have-key-events, useKeyWithClickEvents, anchor-is-valid,
  no-static-element-interactions, tabindex-no-positive, positive-tabindex, noPositiveTabindex,
]
summary: An element cannot be used with a screen reader or a keyboard.
what: |
  - An image has no `alt`, and no other name such as a `title`.
  - A field has no label, or a button has only a picture and no name. A placeholder does not count
    as a label.
  - An element handles clicks, but the keyboard cannot reach it.
  - A `tabindex` is positive.
why: |
  People who cannot see the page, or do not use a mouse, cannot tell what the element is or cannot
  use it.
remedy: |
  Add `alt`, a `<label>` or an `aria-label`. Use `<button>` or `<a href>` for anything clickable,
  and let the order of the source set the tab order.
limits: |
  If a spread, a template tag or a directive could add attributes to an element, the rule assumes
  that nothing is missing. It does not look inside components. It does not see what a script adds
  later, or a label that a template tag puts around a field.
advice: Make {count:element} in {path} accessible
effort: {finding: 3}
bad:
  page.html: |
    <form>
      <img src="lens.svg">
      <input name="q" placeholder="Search">
    </form>
good:
  page.html: |
    <form>
      <img src="lens.svg" alt="">
      <input name="q" aria-label="Search">
    </form>
