code: LW508
severity: medium
kind: defect
files: [all, notebook]
pylint: W7788
category: consistency
summary: A file breaks one of the team's own rules.
what: |
  House rules are written in `house-rules.yaml`, or in a fenced block of `.claude/house-rules.md` or
  `CLAUDE.md`. Each rule has exactly one of the keys `forbid-call`, `forbid-import`, `forbid-text`,
  `require-file`, `file-names`, `class-names`, `function-names` and `max-lines`. It may also have an
  `id`, `paths`, `exclude`, a `message` and a `severity`.
why: |
  A convention that only reviewers enforce is soon enforced by no one.
remedy: |
  Follow the rule's message.
advice: Follow the house rule `{symbol}` in {where}
effort: {finding: 5}
bad:
  house-rules.yaml: |
    house-rules:
      - forbid-call: print
        message: Use the logger
  shop.py: |
    def pay():
        print('paid')
good:
  house-rules.yaml: |
    house-rules:
      - forbid-call: print
        message: Use the logger
  shop.py: |
    import logging


    def pay():
        logging.info('paid')
