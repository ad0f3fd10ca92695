code: LW803
severity: high
files: [edn]
summary: Classes, or the modules that hold them, extend each other in a circle.
what: |
  Each `:build/class-extends` on the cycle is reported. Other references run in circles in any large
  vocabulary; the report lists those, and they cost nothing.
why: |
  Neither can be imported before the other.
remedy: |
  Move the parent classes to a module below both, such as `base`.
advice: Break the cycle between {among}
effort: {finding: 30}
bad:
  lintwell.toml: |
    ignore = ["template-ratio"]
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {:build/class-extends [:user.class/City-bbbbbbbb]}
                  :City-bbbbbbbb {:build/class-extends [:user.class/Place-aaaaaaaa]}}}
good:
  lintwell.toml: |
    ignore = ["template-ratio"]
  source/place/README.md: |
    # Places
  source/place/classes.edn: |
    {:classes
     #:user.class{:Place-aaaaaaaa {}
                  :City-bbbbbbbb {:build/class-extends [:user.class/Place-aaaaaaaa]}}}
