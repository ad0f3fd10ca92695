# The plugin scorecard. Raise the version in python.yaml with any change that moves a score.
weights: {completeness: 30, quality: 25, consistency: 25, maintainability: 20}

# Percentages of completeness.
with-workflow: 60
routed: 40

# Points off consistency: for each, and at most.
penalties:
  pins: [25, 25]
  versions: [15, 15]
  deprecated: [5, 30]
  overlaps: [5, 15]

# The mean complexity up to which maintainability has each mark, and the mark above them all.
marks: [[3, 100], [6, 75], [10, 50]]
lowest-mark: 25

# Quality and maintainability where there is no workflow to judge.
neutral: 50
