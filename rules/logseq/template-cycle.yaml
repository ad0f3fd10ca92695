code: LW803
severity: high
kind: advice
files: [edn]
summary: Classes, or the modules that hold them, extend each other in a cycle.
what: |
  Each `:build/class-extends` on the cycle is reported. Other kinds of reference form cycles in any
  large vocabulary. The report lists those cycles, but they do not lower the score.
why: |
  No class or module on the cycle can be imported before the others.
remedy: |
  Move the parent classes to a module that both can depend on, such as `base`.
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
