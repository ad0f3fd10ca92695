code: LW702
severity: low
default: false
files: [html, jsx, vue, svelte]
depends-on: []
equivalents: [no-static-element-interactions, noStaticElementInteractions]
summary: The markup does not say what a thing is.
what: |
  - A `<div>` or `<span>` with no `role` takes clicks.
  - A heading is more than one level below the one before it.
  - A whole page has no landmark, such as `<main>` or `<nav>`.
why: |
  A screen reader's user moves through a page by its landmarks, headings and controls.
remedy: |
  Use the element that means the thing, and CSS for its look.
limits: |
  The first heading of a file is never reported, nor one after a template tag, a branch or a
  component. A page with any of those may get its landmark from there. A file with `mail` in its
  path needs none.
advice: Use the right element in {count:place} of {path}
effort: {finding: 5}
bad:
  page.html: |
    <h1>Shop</h1>
    <h3>Offers</h3>
good:
  page.html: |
    <h1>Shop</h1>
    <h2>Offers</h2>
