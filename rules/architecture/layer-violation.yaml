code: LW104
pylint: E7714
severity: high
kind: defect
category: architecture
files: [python, manifest]
options:
  layers:
    type: layers
    default: []
    help: The packages or modules that form the layers, from high to low. `"a | b"` or `["a", "b"]` are independent siblings, `"a:b"` may import each other, and `"(a)"` need not exist.
  stacks:
    type: table of layers
    default: {}
    help: Further lists of layers, by name, as in `{ api = ["shop.api", "shop.store"] }`.
  exceptions:
    type: arrows
    default: []
    help: The imports that are allowed anyway, as `"shop.domain.cart -> shop.web"`. Each side covers its submodules and may hold wildcards.
  type-checking: {type: flag, default: true, help: Whether imports under `TYPE_CHECKING` count.}
  import-linter: {type: flag, default: true, help: Whether import-linter's contracts are read.}
symbol-kind: import
depends-on: [contracts]
summary: A layer imports a higher one, or a sibling that it should be independent of.
what: |
  This rule reports an import in a lower layer that leads to a higher one: directly, inside a
  function, or through modules that are in no layer. It is reported on the lower layer's line, with
  the shortest chain.

  The `layers` and `independence` contracts of import-linter count too. An exception
  that matches no import is reported on its line of the settings.
why: |
  Layers only make code easy to change for as long as every import points down.
remedy: |
  Move what is needed into the lower layer, or pass it in from the higher one.
advice: "{action}"
effort: {finding: 45}
bad:
  lintwell.toml: |
    rules.layer-violation.layers = ["shop.web", "shop.domain"]
  shop/__init__.py: ""
  shop/web.py: |
    ROOT = "/shop"
  shop/domain.py: |
    from shop.web import ROOT
good:
  lintwell.toml: |
    rules.layer-violation.layers = ["shop.web", "shop.domain"]
  shop/__init__.py: ""
  shop/web.py: |
    from shop.domain import ROOT
  shop/domain.py: |
    ROOT = "/shop"
