# The Python scorecard. Raise `version` with any change that moves a score.
version: 1

# A category's score halves with every `half-life` of debt per source line.
categories:
  architecture: {weight: 30, half-life: 0.008}
  complexity: {weight: 25, half-life: 0.05}
  size: {weight: 20, half-life: 0.4}
  modernity: {weight: 10, half-life: 0.03}
  consistency: {weight: 15, half-life: 0.005}
  # Other linters' messages, which only `summarize` sees.
  lint: {weight: 0, half-life: 0.1}

# The debt of one finding; for a rule with a limit, of each unit above the limit.
weights:
  import-crash: 25
  import-cycle: 1
  cyclomatic-complexity: 1
  cognitive-complexity: 1
  complexity-index: 5
  module-size: 1
  deprecated-type: 1
