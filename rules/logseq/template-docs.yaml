code: LW805
severity: low
kind: advice
files: [edn, markdown, template readme]
summary: A template module has no README, or its counts are stale.
what: |
  Each module needs a `README.md`. If it has lines such as `- **Classes**: 2` and
  `- **Properties**: 36`, they must match what the module defines.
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
