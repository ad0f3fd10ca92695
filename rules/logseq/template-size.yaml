code: LW801
severity: medium
kind: advice
files: [edn]
options:
  limit: {type: number, default: 30, help: The most classes that a module may have.}
  property-limit: {type: number, default: 50, help: The most properties that a module may have.}
summary: A template module has too many classes or properties.
what: |
  A finding has high severity above 50 classes or 100 properties, and those thresholds scale with
  the limits. The module `common` holds the shared properties, so it may have any number of them.
why: |
  A preset can only include or leave out a whole module.
remedy: |
  Split the module along the hierarchy of its classes.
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
