code: LW308
pylint: R7748
severity: medium
kind: advice
category: size
charge: extra copy
exempt: [test, generated, stub]
equivalents: [duplicate-code, R0801]
options:
  min-lines: {type: number, default: 8, help: Copies with fewer source lines are left alone.}
depends-on: [copies]
summary: The same logic stands in more than one place.
what: |
  This rule reports runs of statements that are the same except for their names, literals,
  annotations, comments and layout, in one file or in several. Names must be changed consistently.
  Each copy is reported and names the others, which `data.copies` lists. Where a function's whole
  body is copied, the finding is on its `def` line.

  Every range that a finding names is a copy of the whole of its own range. If a third place shares
  only a part of a copy, that part has a finding of its own, on the line where it starts. That
  finding has `data.is_part` set, and adds nothing to the debt. Of several copies that start on one
  line, only the longest is reported there.

  A run needs five different statements that compute something, and a function's whole body needs
  three, so tables, `__all__`, imports, field lists and a call wrapped over many lines are never
  reported. A short run with few branches must also use the same attributes and keywords.
why: |
  A bug that is fixed in one copy stays in the others.
remedy: |
  Keep one copy, and turn the differences into parameters.
limits: |
  A statement that is added or changed in the middle of a copy divides it into two, each of which
  has to be long enough.
advice: Merge {count:copy|copies} of the same logic in {where}
effort: {finding: 20}
bad:
  refunds.py: |
    def mean_refund(refunds, most):
        total, seen = 0, set()
        for row in sorted(refunds, key=str):
            if row.key in seen:
                continue
            seen.add(row.key)
            if row.amount > most:
                total += most * row.share
            else:
                total += row.amount - row.discount
        return total / max(len(seen), 1)
  sales.py: |
    def mean_sale(sales, cap):
        total, seen = 0, set()
        for row in sorted(sales, key=str):
            if row.key in seen:
                continue
            seen.add(row.key)
            if row.amount > cap:
                total += cap * row.share
            else:
                total += row.amount - row.discount
        return total / max(len(seen), 1)
good:
  sums.py: |
    def capped_mean(rows, cap):
        total, seen = 0, set()
        for row in sorted(rows, key=str):
            if row.key in seen:
                continue
            seen.add(row.key)
            if row.amount > cap:
                total += cap * row.share
            else:
                total += row.amount - row.discount
        return total / max(len(seen), 1)
