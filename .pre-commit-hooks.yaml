# Generated from rules/ by scripts/generate.py.
- id: lintwell
  name: lintwell
  description: Every enabled rule, in the files that are being committed.
  entry: lintwell check
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini, markdown, yaml, json, javascript, jsx, ts, tsx, go, java,
    edn, html, jinja, vue, svelte, css, scss]
  require_serial: true
- id: lintwell-new
  name: lintwell-new
  description: What the staged change makes worse, anywhere.
  entry: lintwell check --staged
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
- {id: lintwell-score, name: lintwell-score, description: Show the health report; --fail-under N makes
    it a gate., entry: lintwell report, language: python, language_version: python3, pass_filenames: false,
  always_run: true, verbose: true}
- id: lintwell-logseq
  name: lintwell-logseq
  description: Every rule of the logseq pack.
  entry: lintwell check --select LW8
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
- id: lintwell-ui
  name: lintwell-ui
  description: Every rule of the ui pack.
  entry: lintwell check --select LW7
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[ui]']
- id: lintwell-unreadable-file
  name: lintwell-unreadable-file
  description: A file could not be read or parsed.
  entry: lintwell check --select unreadable-file
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-internal-error
  name: lintwell-internal-error
  description: lintwell itself failed on a file.
  entry: lintwell check --select internal-error
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-invalid-config
  name: lintwell-invalid-config
  description: lintwell's configuration is invalid.
  entry: lintwell check --select invalid-config
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-import-crash
  name: lintwell-import-crash
  description: An import cycle raises an error when one of the modules is imported first.
  entry: lintwell check --select import-crash
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-import-cycle
  name: lintwell-import-cycle
  description: An import that runs at import time lies on a cycle.
  entry: lintwell check --select import-cycle
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-package-cycle
  name: lintwell-package-cycle
  description: Sibling packages need each other at import time.
  entry: lintwell check --select package-cycle
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-layer-violation
  name: lintwell-layer-violation
  description: A layer imports a higher one, or a sibling that it should be independent of.
  entry: lintwell check --select layer-violation
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-forbidden-import
  name: lintwell-forbidden-import
  description: A module imports something that the project forbids it.
  entry: lintwell check --select forbidden-import
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-god-module
  name: lintwell-god-module
  description: A large stage, which most others import, imports some of them in turn.
  entry: lintwell check --select god-module
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-orphan-module
  name: lintwell-orphan-module
  description: Nothing imports a module, and no entry point names it.
  entry: lintwell check --select orphan-module
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-imports-test-code
  name: lintwell-imports-test-code
  description: Production code imports a test, a benchmark or an example.
  entry: lintwell check --select imports-test-code
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-import-side-effect
  name: lintwell-import-side-effect
  description: Importing a module touches files, the network, processes or the environment.
  entry: lintwell check --select import-side-effect
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-env-single-source
  name: lintwell-env-single-source
  description: An environment variable is read outside its owner, or with different defaults.
  entry: lintwell check --select env-single-source
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-deferred-cycle
  name: lintwell-deferred-cycle
  description: A cycle closes only through an import in a function.
  entry: lintwell check --select deferred-cycle
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- {id: lintwell-missing-import, name: lintwell-missing-import, description: An import asks for a module
    or a name that the project does not have., entry: lintwell check --select missing-import, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-undefined-on-import, name: lintwell-undefined-on-import, description: 'A name is read
    while the module loads, and is not bound then.', entry: lintwell check --select undefined-on-import,
  language: python, language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-stale-dotted-name, name: lintwell-stale-dotted-name, description: A string names a module
    or a definition of the project that is not there., entry: lintwell check --select stale-dotted-name,
  language: python, language_version: python3, pass_filenames: false, always_run: true}
- id: lintwell-cyclomatic-complexity
  name: lintwell-cyclomatic-complexity
  description: A function has too many paths through it.
  entry: lintwell check --select cyclomatic-complexity
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-cognitive-complexity
  name: lintwell-cognitive-complexity
  description: A function is hard to follow.
  entry: lintwell check --select cognitive-complexity
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-deep-nesting
  name: lintwell-deep-nesting
  description: A function nests its blocks too deeply.
  entry: lintwell check --select deep-nesting
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-complexity-index
  name: lintwell-complexity-index
  description: A package holds too much code directly.
  entry: lintwell check --select complexity-index
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-module-size
  name: lintwell-module-size
  description: A module has too many source lines.
  entry: lintwell check --select module-size
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-crowded-module
  name: lintwell-crowded-module
  description: A module has too many classes.
  entry: lintwell check --select crowded-module
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-class-size
  name: lintwell-class-size
  description: A class has too many methods and attributes.
  entry: lintwell check --select class-size
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-function-length
  name: lintwell-function-length
  description: A function has too many source lines.
  entry: lintwell check --select function-length
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-empty-module
  name: lintwell-empty-module
  description: A module holds no code.
  entry: lintwell check --select empty-module
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-catch-all-module
  name: lintwell-catch-all-module
  description: A `utils`, `misc`, `common` or `helpers` holds much of its package.
  entry: lintwell check --select catch-all-module
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-low-cohesion
  name: lintwell-low-cohesion
  description: A large module falls into groups that do not use each other.
  entry: lintwell check --select low-cohesion
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-duplicate-code
  name: lintwell-duplicate-code
  description: The same logic stands in more than one place.
  entry: lintwell check --select duplicate-code
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-dead-code
  name: lintwell-dead-code
  description: Nothing reaches a function or a class.
  entry: lintwell check --select dead-code
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-deprecated-type
  name: lintwell-deprecated-type
  description: A deprecated typing alias, or a form that newer syntax supersedes, is used.
  entry: lintwell check --select deprecated-type
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-deprecated-api
  name: lintwell-deprecated-api
  description: A deprecated or removed module, function or class is used.
  entry: lintwell check --select deprecated-api
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-deprecated-method
  name: lintwell-deprecated-method
  description: A deprecated method of an instance is used.
  entry: lintwell check --select deprecated-method
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-legacy-idiom
  name: lintwell-legacy-idiom
  description: An idiom has a plainer successor in the project's oldest Python.
  entry: lintwell check --select legacy-idiom
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-code-smell
  name: lintwell-code-smell
  description: A habit that often hides a fault.
  entry: lintwell check --select code-smell
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-too-new
  name: lintwell-too-new
  description: The code uses something that the project's oldest Python does not have.
  entry: lintwell check --select too-new
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-version-mismatch
  name: lintwell-version-mismatch
  description: The files of one package state different versions.
  entry: lintwell check --select version-mismatch
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-undeclared-dependency
  name: lintwell-undeclared-dependency
  description: The code imports a library that its distribution does not declare.
  entry: lintwell check --select undeclared-dependency
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-unused-dependency
  name: lintwell-unused-dependency
  description: A distribution declares a library that nothing in it uses.
  entry: lintwell check --select unused-dependency
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-dependency-mismatch
  name: lintwell-dependency-mismatch
  description: Two requirements that are installed together cannot both hold.
  entry: lintwell check --select dependency-mismatch
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- {id: lintwell-docs-drift, name: lintwell-docs-drift, description: The documentation says something of
    the repository that is not so., entry: lintwell check --select docs-drift, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- {id: lintwell-ci-drift, name: lintwell-ci-drift, description: 'A pipeline needs something that is gone,
    or tests a Python that the project excludes.', entry: lintwell check --select ci-drift, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-remote-risk, name: lintwell-remote-risk, description: The way that the repository is pushed
    can lose work., entry: lintwell check --select remote-risk, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- id: lintwell-house-rule
  name: lintwell-house-rule
  description: A file breaks one of the team's own rules.
  entry: lintwell check --select house-rule
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-undocumented-package
  name: lintwell-undocumented-package
  description: A sizeable package has neither a docstring nor a README.
  entry: lintwell check --select undocumented-package
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- id: lintwell-unused-suppression
  name: lintwell-unused-suppression
  description: One of lintwell's suppression comments silences nothing.
  entry: lintwell check --select unused-suppression
  language: python
  language_version: python3
  types_or: [python, pyi, jupyter, toml, ini]
  require_serial: true
- {id: lintwell-optional-import, name: lintwell-optional-import, description: A plain install imports
    a library that only an extra or a group installs., entry: lintwell check --select optional-import,
  language: python, language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-not-packaged, name: lintwell-not-packaged, description: A module in the wheel imports
    one that the build leaves out., entry: lintwell check --select not-packaged, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- {id: lintwell-invalid-skill, name: lintwell-invalid-skill, description: A SKILL.md breaks the Agent
    Skills specification., entry: lintwell check --select invalid-skill, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- {id: lintwell-invalid-plugin, name: lintwell-invalid-plugin, description: A plugin or a marketplace
    has something that Claude Code refuses or ignores., entry: lintwell check --select invalid-plugin,
  language: python, language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-broken-reference, name: lintwell-broken-reference, description: A plugin refers to a file
    that is not there., entry: lintwell check --select broken-reference, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- {id: lintwell-invalid-workflow, name: lintwell-invalid-workflow, description: A workflow cannot be run.,
  entry: lintwell check --select invalid-workflow, language: python, language_version: python3, pass_filenames: false,
  always_run: true}
- {id: lintwell-unreachable-node, name: lintwell-unreachable-node, description: No path from a workflow's
    start leads to a node or an ending., entry: lintwell check --select unreachable-node, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-workflow-complexity, name: lintwell-workflow-complexity, description: A workflow has too
    many paths., entry: lintwell check --select workflow-complexity, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- {id: lintwell-deprecated-workflow-type, name: lintwell-deprecated-workflow-type, description: A workflow
    uses a type that its library has replaced., entry: lintwell check --select deprecated-workflow-type,
  language: python, language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-workflow-version, name: lintwell-workflow-version, description: The workflows of one plugin
    disagree on their library or their version., entry: lintwell check --select workflow-version, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-unrouted-skill, name: lintwell-unrouted-skill, description: 'A plugin has a gateway, and
    no route in it leads to this skill.', entry: lintwell check --select unrouted-skill, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-dead-route, name: lintwell-dead-route, description: A gateway's route leads to nothing.,
  entry: lintwell check --select dead-route, language: python, language_version: python3, pass_filenames: false,
  always_run: true}
- {id: lintwell-trigger-overlap, name: lintwell-trigger-overlap, description: Two skills of one plugin
    claim the same trigger phrase., entry: lintwell check --select trigger-overlap, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- {id: lintwell-skill-cycle, name: lintwell-skill-cycle, description: Skills depend on each other in a
    cycle., entry: lintwell check --select skill-cycle, language: python, language_version: python3, pass_filenames: false,
  always_run: true}
- {id: lintwell-duplicate-nodes, name: lintwell-duplicate-nodes, description: Nodes in several workflows
    have the same form., entry: lintwell check --select duplicate-nodes, language: python, language_version: python3,
  pass_filenames: false, always_run: true}
- {id: lintwell-misrouted-prompt, name: lintwell-misrouted-prompt, description: An example prompt does
    not reach the skill that it should., entry: lintwell check --select misrouted-prompt, language: python,
  language_version: python3, pass_filenames: false, always_run: true}
- id: lintwell-ui-accessibility
  name: lintwell-ui-accessibility
  description: An element cannot be used with a screen reader or a keyboard.
  entry: lintwell check --select ui-accessibility
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[ui]']
- id: lintwell-ui-semantics
  name: lintwell-ui-semantics
  description: The markup does not say what a thing is.
  entry: lintwell check --select ui-semantics
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[ui]']
- id: lintwell-ui-design-token
  name: lintwell-ui-design-token
  description: A literal colour or size has a design token.
  entry: lintwell check --select ui-design-token
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[ui]']
- id: lintwell-ui-contrast
  name: lintwell-ui-contrast
  description: Text and its background have too little contrast, by a heuristic.
  entry: lintwell check --select ui-contrast
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[ui]']
- id: lintwell-template-size
  name: lintwell-template-size
  description: A template module has too many classes or properties.
  entry: lintwell check --select template-size
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
- id: lintwell-template-ratio
  name: lintwell-template-ratio
  description: A template module has very few or very many properties for its classes.
  entry: lintwell check --select template-ratio
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
- id: lintwell-template-cycle
  name: lintwell-template-cycle
  description: Classes, or the modules that hold them, extend each other in a cycle.
  entry: lintwell check --select template-cycle
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
- id: lintwell-template-catch-all
  name: lintwell-template-catch-all
  description: A template module holds whatever fitted nowhere else.
  entry: lintwell check --select template-catch-all
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
- id: lintwell-template-docs
  name: lintwell-template-docs
  description: A template module has no README, or its counts are stale.
  entry: lintwell check --select template-docs
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
- id: lintwell-template-reference
  name: lintwell-template-reference
  description: An ID is used but not defined, or is defined twice.
  entry: lintwell check --select template-reference
  language: python
  language_version: python3
  pass_filenames: false
  always_run: true
  additional_dependencies: ['.[logseq]']
