code: LW108
pylint: W7718
severity: high
kind: advice
category: architecture
exempt: [test, generated, stub]
symbol-kind: import
depends-on: [neighbours, names]
summary: Production code imports a test, a benchmark or an example.
what: |
  This rule reports an import, even inside a function, of a test module, of anything in a folder of
  tests, or of a package named `benchmarks` or `examples`. At the top level, `bench`, `benchmark`,
  `example`, `e2e`, `fixtures`, `mocks`, `spec` and `testing` count as well.

  A shipped helper such as `django.test` is not test code, and may import test code. So may scripts,
  documentation, benchmarks and examples.
why: |
  Those folders are usually left out of what is shipped, so the import works only in a checkout.
remedy: |
  Move what both need into the package, and import it from the tests.
advice: Stop {path} from importing test code
effort: {finding: 30}
bad:
  shop/__init__.py: ""
  tests/__init__.py: ""
  shop/cart.py: |
    from tests.data import PRICES
  tests/data.py: |
    PRICES = {}
good:
  shop/__init__.py: ""
  tests/__init__.py: ""
  shop/cart.py: |
    PRICES = {}
  tests/data.py: |
    from shop.cart import PRICES
