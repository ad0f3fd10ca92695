# The Logseq scorecard. Raise the version in python.yaml with any change that moves a score.

# The most points that a module can have in each part.
weights: {size: 30, documentation: 20, organization: 25, ratio: 15, completeness: 10}

# From, to and points. The first band that holds the number counts; outside them all it is 0.
size: [[5, 30, 30], [1, 50, 15]]
ratio: [[2, 8, 15], [1, 12, 8]]

organization: {clear: 25, mostly cohesive: 15, mixed: 5}
readme: 10
# For this many words outside the generated stub.
detailed: {words: 50, points: 10}
# For having classes, and for having properties.
kind: 5

# Added to the mean of the modules.
adjustments: {crowded-misc: -10, empty-module: -5, cycle: -10, all-documented: 10}
# The share of all classes above which `misc` is crowded.
misc-share: 0.3
small-module: 2

# Each from its score up.
bands: {Great: 90, Good: 80, OK: 70, Fair: 60, Poor: 0}
statuses: {healthy: 80, attention: 60, critical: 0}
