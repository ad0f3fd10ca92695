code: LW702
severity: low
kind: advice
default: false
files: [html, jsx, vue, svelte]
depends-on: []
equivalents: [no-static-element-interactions, noStaticElementInteractions]
summary: The markup does not say what a thing is.
what: |
  - A `<div>` or `<span>` with no `role` handles clicks.
  - A heading is more than one level below the one before it.
  - A whole page has no landmark, such as `<main>` or `<nav>`.
why: |
  People who use a screen reader move through a page by its landmarks, headings and controls.
remedy: |
  Use the element that has the right meaning, and style it with CSS.
limits: |
  The first heading of a file is never reported, and neither is a heading that follows a template
  tag, a branch or a component. A page that has any of those is not reported for a missing landmark,
  since they may supply one. A file with `mail` in its path needs no landmark.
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
