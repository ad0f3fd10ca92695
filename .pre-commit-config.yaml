# These run from the development environment: pip install -e ".[dev]"
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: ruff check --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: mypy --strict
        language: system
        files: ^checkers/
        pass_filenames: false
      - id: generate
        name: files generated from the catalogue
        entry: python scripts/generate.py
        language: system
        files: ^(rules/|checkers/lintwell/(report/render/|packs/\w+/__init__))
        pass_filenames: false
      - id: lintwell
        name: lintwell
        entry: lintwell check
        language: system
        types: [python]
        require_serial: true
