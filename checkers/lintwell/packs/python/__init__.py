"""The pack of Python rules: import cycles and crashes, layers, complexity, size, deprecations."""

from lintwell.core.pack import FileKind, Fix, Pack

PACK = Pack(
    families=("architecture", "complexity", "modernity", "size", "third-party"),
    kinds={
        "python": FileKind("readers.reader:read_module"),
        "stub": FileKind("readers.reader:read_stub"),
        "notebook": FileKind("readers.notebook.reader:read_notebook", only_by_name=True),
        "requirements": FileKind("readers.packaging.requirements:read_requirements"),
        "interface": FileKind("readers.interface:read_interface"),
        "type uses": FileKind("readers.type_uses:read_type_uses"),
        # Any pack that understands such a file better gets it. It can still be read as this kind.
        "configuration": FileKind(
            "readers.lookup.configuration:read_configuration", priority=-3, only_by_name=True
        ),
    },
    find_files="lookup.discovery:find_files",
    find_code="modules:find_code",
    manifests={
        "lintwell.toml": "readers.manifests:read_lintwell_toml",
        "pyproject.toml": "readers.manifests:read_pyproject",
        "setup.cfg": "readers.manifests:read_setup_cfg",
        "setup.py": "readers.manifests:read_setup_py",
        ".importlinter": "readers.manifests:read_setup_cfg",
        "importlinter.toml": "readers.manifests:read_importlinter_toml",
    },
    python_hints="python_hints:python_hints",
    linter_settings={
        ".ruff.toml": "readers.linter_settings:read_ruff",
        "ruff.toml": "readers.linter_settings:read_ruff",
        "pylintrc": "readers.linter_settings:read_pylintrc",
        "pylintrc.toml": "readers.linter_settings:read_pyproject",
        ".pylintrc": "readers.linter_settings:read_pylintrc",
        ".pylintrc.toml": "readers.linter_settings:read_pyproject",
        "pyproject.toml": "readers.linter_settings:read_pyproject",
        "setup.cfg": "readers.linter_settings:read_ini",
        "tox.ini": "readers.linter_settings:read_ini",
        ".flake8": "readers.linter_settings:read_ini",
    },
    hook_types=("python", "pyi", "jupyter", "toml", "ini"),
    option_types={
        "arrows": "contracts.options:read_arrows",
        "layers": "contracts.options:read_layers",
        "table of layers": "contracts.options:read_table_of_layers",
    },
    aspects="changes:ASPECTS",
    affects_every_file="changes:changes_the_layout",
    fixes={
        "missing-import": Fix("fixes.missing:fix_imports"),
        "import-crash": Fix("fixes.cycles:fix_crash", across_files=True),
        "import-cycle": Fix("fixes.cycles:fix_cycle", across_files=True),
        "deprecated-type": Fix("fixes.deprecations:replace_deprecated"),
        "deprecated-api": Fix("fixes.deprecations:replace_deprecated"),
        "legacy-idiom": Fix("fixes.idioms:modernize"),
    },
)
