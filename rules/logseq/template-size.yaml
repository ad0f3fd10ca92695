code: LW801
severity: medium
files: [edn]
options:
  limit: {type: number, default: 30, help: The most classes.}
  property-limit: {type: number, default: 50, help: The most properties.}
summary: A template module has too many classes or properties.
what: |
  It is of high severity above 50 classes or 100 properties, which move with the limits. `common`
  holds the shared properties, and may have any number.
why: |
  A preset can only take or leave a whole module.
remedy: |
  Split it along the hierarchy of its classes.
advice: Split the template module {symbol}
effort: {finding: 30, unit: 2}
bad:
  lintwell.toml: |
    ignore = ["template-ratio"]
    rules.template-size.limit = 1
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}
                  :City-bbbbbbbb {:block/title "City"}}}
good:
  lintwell.toml: |
    ignore = ["template-ratio"]
    rules.template-size.limit = 1
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
