code: LW805
severity: low
files: [edn, markdown, template readme]
summary: A template module has no README, or its counts are stale.
what: |
  The counts are lines such as `- **Classes**: 2` and `- **Properties**: 36`.
why: |
  People choose modules by their READMEs.
remedy: |
  Write the README, or correct the number.
advice: Update the README of {module}
effort: {finding: 5}
bad:
  lintwell.toml: |
    ignore = ["template-ratio"]
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
  source/place/README.md: |
    - **Classes**: 2
good:
  lintwell.toml: |
    ignore = ["template-ratio"]
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:block/title "Place"}}}
  source/place/README.md: |
    - **Classes**: 1
