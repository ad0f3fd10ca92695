code: LW202
pylint: R7732
severity: medium
kind: advice
high-above: 30
category: complexity
exempt: [test, generated, stub]
equivalents: [CCR001]
options:
  limit: {type: number, default: 15, help: The highest value that a function may have.}
  tolerance: {type: number, default: 10, help: The percentage by which an existing finding may grow before it counts as new.}
depends-on: []
summary: A function is hard to follow.
what: |
  The value follows G. Ann Campbell's cognitive complexity. An `if`, conditional expression, loop,
  `except` or `except*`, `match` and a comprehension's `for` each add 1, plus 1 for every such
  construct or lambda around them. An `elif`, an `else` (except that of a `try`), a comprehension's
  `if`, each run of one boolean operator, and direct recursion add 1. `try`, `finally` and `with`
  add nothing and do not deepen the nesting.

  A nested `def` is measured separately. A lambda belongs to the function that it is in.
why: |
  To read a nested line, one has to keep in mind every condition above it. A flat function of the
  same length asks much less.
remedy: |
  Return or `continue` early, and move the body of an inner loop into a function.
advice: Simplify `{symbol}` in {path}
measure: "a cognitive complexity of {value}"
effort: {finding: 20, unit: 2}
bad:
  shop.py: |
    def overdue(customers, today):
        for customer in customers:
            if customer.active:
                for order in customer.orders:
                    if not order.paid:
                        for part in order.instalments:
                            if part.due < today:
                                yield part
good:
  shop.py: |
    def overdue(customers, today):
        for customer in customers:
            if customer.active:
                yield from (part for part in unpaid(customer) if part.due < today)


    def unpaid(customer):
        for order in customer.orders:
            if not order.paid:
                yield from order.instalments
