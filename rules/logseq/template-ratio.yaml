code: LW802
severity: low
files: [edn]
options:
  lowest: {type: number, default: 2, help: The fewest properties for each class.}
  highest: {type: number, default: 10, help: The most.}
summary: A template module has very few or very many properties for its classes.
what: |
  It counts those that the module defines. A module without classes has no ratio.
why: |
  With few, its classes are bare or lean on other modules. With many, it probably holds another
  module's properties.
remedy: |
  Keep a property in the module whose classes use it, or in `common` if many do.
advice: Balance the classes and properties of {symbol}
effort: {finding: 60}
bad:
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
good:
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
  source/place/properties.edn: |
    {:properties
     #:user.property{:address-cccccccc {:block/title "address"}
                     :height-dddddddd {:block/title "height"}}}
