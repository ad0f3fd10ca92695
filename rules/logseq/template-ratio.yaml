code: LW802
severity: low
kind: advice
files: [edn]
options:
  lowest: {type: number, default: 2, help: The fewest properties that a module may have per class.}
  highest: {type: number, default: 10, help: The most properties that a module may have per class.}
summary: A template module has very few or very many properties for its classes.
what: |
  The ratio is the number of properties that a module defines, divided by its number of classes. A
  module without classes has no ratio.
why: |
  With few properties, the module's classes are bare or rely on other modules. With many, it
  probably holds properties that belong in another module.
remedy: |
  Keep a property in the module whose classes use it, or in `common` if many modules do.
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
