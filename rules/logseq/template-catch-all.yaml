code: LW804
severity: medium
files: [edn]
options:
  organization:
    type: table of verdicts
    default: {}
    help: "For a module, `clear`, `mostly cohesive` or `mixed`. It sets its points, and `mixed` is reported."
summary: A template module holds whatever fitted nowhere else.
what: |
  Its name is `misc`, `other`, `general` or the like. `data.split` proposes homes. A class goes to
  the module of its nearest ancestor elsewhere; if that is a root such as `Thing`, to a new one
  named for its topmost ancestor here. A property follows the first class that has it.
why: |
  Nobody can tell what is in it, so every preset needs it or misses something.
remedy: |
  Move its classes as proposed.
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
