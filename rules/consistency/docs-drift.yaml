code: LW505
severity: medium
files: [markdown, restructured]
category: consistency
depends-on: [definitions]
summary: The documentation says something of the repository that is not so.
what: |
  It reads README, CONTRIBUTING, ARCHITECTURE, CLAUDE.md, AGENTS.md, decision records and `docs/`,
  in Markdown and reStructuredText, and checks:

  - relative links, and anchors into Markdown;
  - paths that start in one of the repository's folders;
  - the project's dotted names, and in Python examples its imports and the keywords of calls;
  - long flags of its own argparse, click or Typer commands;
  - extras, and targets of make and npm;
  - environment variables with the project's prefix.

  Only what is certainly false is a finding, and the report counts the rest. Changelogs, plans,
  research notes, audits, guides to upgrading and closed records make no claims, be they files or
  sections. Nor do a copied project's docs, a link marked as planned, or a sentence about the past or
  about the reader's own files. Examples are never run.
why: |
  No test fails when a name changes, and the next newcomer copies the old one.
remedy: |
  Bring the document up to date.
limits: |
  A flag counts as there if any of the command's subcommands has it. Methods are checked on classes,
  not on objects. Sphinx's `:doc:`, `:ref:` and bare anchors are left to Sphinx.

  It stays quiet where something else could provide the thing: a page that a site's build makes or
  moves, such as those of a missing `api` or `reference` folder, a link between pages that a package
  ships, a name that is set from outside, that a requirement adds or that the project's JavaScript
  has, a member that another class has, a flag of a parser that another library helps to build or
  that is a key of some table, a file with a model such as `.example` beside it, and a variable that
  a library of settings may compose.
advice: "Update {path}: it has {count:outdated reference}"
effort: {finding: 4}
bad:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
  shop/__init__.py: |
    def total(prices): ...
  README.md: |
    Call `shop.subtotal()`.
good:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1.2.0"
  shop/__init__.py: |
    def total(prices): ...
  README.md: |
    Call `shop.total()`.
