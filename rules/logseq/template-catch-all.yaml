code: LW804
severity: medium
kind: advice
files: [edn]
options:
  organization:
    type: table of verdicts
    default: {}
    help: "Rates a module as `clear`, `mostly cohesive` or `mixed`. The rating sets its points, and a `mixed` module is reported."
summary: A template module holds whatever fitted nowhere else.
what: |
  A module is reported if its name is `misc`, `other`, `general` or similar. The finding's
  `data.split` proposes where to move its contents. A class goes to the module of its nearest
  ancestor in another module. If that ancestor is a root class such as `Thing`, the class goes to a
  new module, named after its topmost ancestor in this module. A property goes with the first class
  that has it.
why: |
  Nobody can tell what the module contains, so every preset must either include it or miss
  something.
remedy: |
  Move the module's classes as the finding proposes.
advice: Move the classes of the template module {symbol} to modules for their topics
effort: {finding: 60}
bad:
  lintwell.toml: |
    ignore = ["template-ratio", "template-docs"]
  source/misc/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
good:
  lintwell.toml: |
    ignore = ["template-ratio", "template-docs"]
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
