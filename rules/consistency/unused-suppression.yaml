code: LW510
pylint: W7770
severity: low
kind: advice
default: false
category: consistency
summary: One of lintwell's suppression comments silences nothing.
what: |
  Each rule name in a comment is checked separately, and the closest match is suggested for a
  misspelt one. A rule that is switched off is run for this check, so a comment that it would need
  is not reported. `noqa` and pylint comments are left to their own tools.
why: |
  An unused comment will hide the next real finding on its line.
remedy: |
  Delete the comment, or remove the unused name from it.
advice: Delete {count:unused suppression} in {where}
effort: {finding: 1}
bad:
  shop.py: |
    import os  # lintwell: ignore[import-cycle]
good:
  shop.py: |
    import os
