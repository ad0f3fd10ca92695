code: LW806
severity: high
kind: defect
files: [edn]
summary: An ID is used but not defined, or is defined twice.
what: |
  The modules of one `source` folder share their IDs. Logseq's built-in IDs, such as
  `:logseq.property/icon`, need no definition. If any of the files cannot be read, no ID is reported
  as undefined.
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
