code: LW307
pylint: R7747
severity: low
kind: advice
category: size
exempt: [test, generated, stub]
options:
  min-lines: {type: number, default: 400, help: Modules with fewer source lines are left alone.}
symbol-kind: module
depends-on: []
summary: A large module falls into groups that do not use each other.
what: |
  Top-level definitions are connected if one uses the other, or if they derive from the same
  imported class. A literal constant or a logger connects nothing. The module is reported if a fifth
  of it or more lies in groups apart from the largest, counting those of 50 lines and up.
  `data.split` has the groups, and lines are counted, as for `module-size`.
why: |
  Such a module is really several modules under one name, and can be split at no cost.
remedy: |
  Move each group into a module of its own.
advice: Split {path}
effort: {finding: 45}
bad:
  lintwell.toml: |
    rules.low-cohesion.min-lines = 4
  shop.py: |
    def tax_rate(): ...
    def tax_due(net): return net * tax_rate()
    def mail_text(): ...
    def mail_send(to): return to(mail_text())
good:
  lintwell.toml: |
    rules.low-cohesion.min-lines = 4
  tax.py: |
    def tax_rate(): ...
    def tax_due(net): return net * tax_rate()
  mail.py: |
    def mail_text(): ...
    def mail_send(to): return to(mail_text())
