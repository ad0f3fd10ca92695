code: LW505
severity: medium
kind: advice
files: [markdown, restructured]
category: consistency
summary: The documentation says something of the repository that is not so.
what: |
  The rule reads README, CONTRIBUTING, ARCHITECTURE, CLAUDE.md, AGENTS.md, decision records and
  `docs/`, in Markdown and reStructuredText. It checks:

  - relative links, and anchors in Markdown files;
  - paths that start in one of the repository's folders;
  - the project's dotted names, and the imports and keyword arguments in Python examples;
  - long flags of the project's own argparse, click or Typer commands;
  - extras, make targets and npm scripts;
  - environment variables that have the project's prefix.

  Only a claim that is certainly false is a finding, and `lintwell report` counts the others.
  Changelogs, plans, research notes, audits, upgrade guides and closed decision records are skipped,
  whether they are files or sections. So are the docs of a vendored project, links marked as
  planned, and sentences about the past or about the reader's own files. Examples are never run.
why: |
  No test fails when a name changes, and the next newcomer copies the old one.
remedy: |
  Bring the document up to date.
limits: |
  A flag is accepted if any of the command's subcommands has it. Methods are checked on classes, not
  on instances. Sphinx's `:doc:`, `:ref:` and bare anchors are left to Sphinx.

  Nothing is reported where something else could provide what is missing:

  - a page that the site's build generates or moves, such as one in a missing `api` or `reference`
    folder;
  - a link between pages that a package ships as data;
  - a name that another module sets, that a requirement adds, or that the project's JavaScript has;
  - a member that another class has;
  - the label of a Django model in prose, such as `shop.Cart.status`;
  - a flag of a command that hands its arguments to Django's management commands;
  - a flag whose parser another library helps to build, or whose name is a key of some dict;
  - a file that has a template, such as `.example`, beside it;
  - a variable whose name a settings library may build from a prefix.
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
