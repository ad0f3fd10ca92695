code: LW701
severity: medium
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
  - An image has no `alt`, nor another name such as a `title`.
  - A field has no label, or a button has only a picture and no name. A placeholder is no label.
  - An element takes clicks, but the keyboard cannot reach it.
  - A `tabindex` is positive.
why: |
  People who do not see the page, or do not use a mouse, cannot tell what it is or cannot use it.
remedy: |
  Write `alt`, a `<label>` or an `aria-label`. Use `<button>` or `<a href>` for what can be clicked,
  and let the source give the order.
limits: |
  A spread, a template tag or a directive among the attributes makes an element unknown, and
  components are not looked into. What a script adds later is not seen, nor a label that a
  template tag puts around a field.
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
