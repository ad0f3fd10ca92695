# The Logseq scorecard. Raise the version in python.yaml with any change that moves a score.

# The most points that a module can have in each category.
weights: {size: 30, documentation: 20, organization: 25, ratio: 15, completeness: 10}

# Bands of [from, to, points], for the number of classes and for the properties per class.
# The first band that contains the number counts. A number outside every band gets 0.
size: [[5, 30, 30], [1, 50, 15]]
ratio: [[2, 8, 15], [1, 12, 8]]

organization: {clear: 25, mostly cohesive: 15, mixed: 5}
readme: 10
# Extra points for a README with this many words, not counting the generated stub.
detailed: {words: 50, points: 10}
# The points for having classes, and again for having properties.
kind: 5

# These points are added to the mean score of the modules.
adjustments: {crowded-misc: -10, empty-module: -5, cycle: -10, all-documented: 10}
# The share of all classes above which `misc` is crowded.
misc-share: 0.3
# A module with at most this many classes is listed as small.
small-module: 2

# The lowest score for each band and for each status.
bands: {Great: 90, Good: 80, OK: 70, Fair: 60, Poor: 0}
statuses: {healthy: 80, attention: 60, critical: 0}
