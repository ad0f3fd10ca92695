code: LW806
severity: high
files: [edn]
summary: An ID is used but not defined, or is defined twice.
what: |
  IDs are shared by the modules of one `source` folder, and Logseq's own, such as
  `:logseq.property/icon`, need no definition. While a file cannot be read, no ID is called
  undefined.
why: |
  The import into Logseq fails, or one definition silently replaces the other.
remedy: |
  Correct the ID, or keep one definition.
advice: Fix {count:ID} in {path}
effort: {finding: 5}
bad:
  lintwell.toml: |
    ignore = ["template-ratio"]
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {}
                  :City-bbbbbbbb {:build/class-extends [:user.class/Place-zzzzzzzz]}}}
good:
  lintwell.toml: |
    ignore = ["template-ratio"]
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {}
                  :City-bbbbbbbb {:build/class-extends [:user.class/Place-aaaaaaaa]}}}
