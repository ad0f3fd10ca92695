code: LW510
pylint: W7770
severity: low
default: false
category: consistency
summary: One of lintwell's suppression comments silences nothing.
what: |
  Each name in the comment is judged by itself, and a misspelt one gets the closest match. A rule
  that is switched off is run for the purpose, so a comment that it would need stays. `noqa` and
  pylint's comments are left to their own tools.
why: |
  It will hide the next real finding on that line.
remedy: |
  Delete the comment, or that name in it.
advice: Delete {count:unused suppression}
effort: {finding: 1}
bad:
  shop.py: |
    import os  # lintwell: ignore[import-cycle]
good:
  shop.py: |
    import os
