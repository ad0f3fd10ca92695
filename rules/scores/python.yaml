# The Python scorecard. Raise `version` with any change that moves a score.
version: 4

# A category's score halves with every `half-life` of debt per source line.
categories:
  architecture: {weight: 30, half-life: 0.008}
  complexity: {weight: 25, half-life: 0.06}
  size: {weight: 20, half-life: 0.45}
  modernity: {weight: 10, half-life: 0.02}
  consistency: {weight: 15, half-life: 0.003}
  # Other linters' messages, which only `summarize` sees.
  lint: {weight: 0, half-life: 0.1}

# The debt of one finding; for a rule with a limit, of each unit above the limit.
weights:
  import-crash: 25
  missing-import: 10
  undefined-on-import: 10
  stale-dotted-name: 5
  import-cycle: 3
  package-cycle: 1
  layer-violation: 3
  forbidden-import: 3
  god-module: 3
  orphan-module: 1
  imports-test-code: 3
  import-side-effect: 1
  env-single-source: 1
  deferred-cycle: 0.25
  cyclomatic-complexity: 1
  cognitive-complexity: 1
  deep-nesting: 3
  complexity-index: 5
  module-size: 1
  crowded-module: 5
  class-size: 5
  function-length: 2
  empty-module: 10
  catch-all-module: 5
  low-cohesion: 50
  duplicate-code: 40
  dead-code: 5
  deprecated-type: 3
  deprecated-api: 15
  too-new: 20
  legacy-idiom: 0.5
  code-smell: 1
  version-mismatch: 5
  undeclared-dependency: 4
  optional-import: 8
  not-packaged: 8
  unused-dependency: 2
  dependency-mismatch: 5
  docs-drift: 1
  ci-drift: 4
  remote-risk: 2
  house-rule: 1
  undocumented-package: 1
  unused-suppression: 1
