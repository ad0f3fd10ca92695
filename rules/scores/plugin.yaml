# The plugin scorecard. Raise the version in python.yaml with any change that moves a score.
weights: {completeness: 30, quality: 25, consistency: 25, maintainability: 20}

# The points of completeness for every skill having a workflow, and for every skill being routed.
with-workflow: 60
routed: 40

# Points taken off consistency, as [points for each case, most points in total].
penalties:
  pins: [25, 25]
  versions: [15, 15]
  deprecated: [5, 30]
  overlaps: [5, 15]

# Maintainability, as [highest mean complexity, mark]. A higher mean gets `lowest-mark`.
marks: [[3, 100], [6, 75], [10, 50]]
lowest-mark: 25

# The mark for quality and for maintainability if there is no workflow to score.
neutral: 50
