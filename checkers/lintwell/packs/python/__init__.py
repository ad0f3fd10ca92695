"""The pack of Python rules: import cycles and crashes, layers, complexity, size, deprecations."""

from lintwell.core.pack import Aspect, FileKind, Fix, Pack

# Any aspect may find modules, because `changes_the_layout` has all files checked if that changes.
_LAYOUT = ("Modules", "code")
_GRAPH = (*_LAYOUT, "Global", "Load")
_SYMBOLS = ("Symbols", "Operands", "Global", "Deprecation")
_LOOKUPS = (
    *("Namespaces", "Finder", "Faults", "MisrootedImports", "removed_names", "read_as"),
    *("Namespace", "AttributeRead", "AttributeWrite", "RegisteredModule"),
)
_USAGE = (
    *("Declaration", "OwnUses", "ImportedUses", "Mentions", "Global", "Namespace", "Manifest"),
    *("ComputedLookup", "ComputedImport", "SubclassSearch"),
)

# To add a name to an aspect is to promise that its function takes that into account.
_ASPECTS = {
    "classes": Aspect("lookup.changes:via_classes", (*_LAYOUT, "ClassBody")),
    "contracts": Aspect(
        "changes:via_contracts", (*_GRAPH, "has_contracts", "Contracts", "Manifest")
    ),
    "copies": Aspect("changes:via_copies", (*_LAYOUT, "CopyFinder", "Fingerprint")),
    "cycles": Aspect("changes:via_cycles", (*_GRAPH, "import_cycles", "Statement")),
    "features": Aspect("changes:via_features", (*_LAYOUT, "Function", "run_rule")),
    "importers": Aspect("usage.changes:via_importers", (*_LAYOUT, *_USAGE, "Orphans")),
    "imports": Aspect("changes:via_imports", (*_GRAPH, "deferred_cycles")),
    "libraries": Aspect(
        "lookup.changes:via_libraries", (*_LAYOUT, "Libraries", "Requirement", "Packaging")
    ),
    "loading": Aspect(
        "changes:via_loading", (*_GRAPH, "CrashPrefilter", "RecordedCrashes", "Program", "Manifest")
    ),
    "names": Aspect("lookup.changes:via_names", (*_LAYOUT, *_SYMBOLS, *_LOOKUPS)),
    "neighbours": Aspect(
        "changes:via_neighbours",
        (*_GRAPH, "ModuleImports", "Fallback", "named_modules", "DottedString", "Manifest"),
    ),
    "package": Aspect("changes:via_package", (*_LAYOUT, "Packages")),
    "package-cycles": Aspect(
        "changes:via_package_cycles", (*_GRAPH, "PackageCycles", "ModuleImports", "Manifest")
    ),
    "uses": Aspect(
        "usage.changes:via_uses",
        (*_LAYOUT, *_USAGE, "Loading", "References", "Reach", "reach_without_tests"),
    ),
    "variables": Aspect(
        "changes:via_variables", (*_LAYOUT, "_defaults_by_variable", "VariableRead")
    ),
}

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
        # These are only searched for the names of code. Nothing is reported in them.
        "code text": FileKind("readers.usage.texts:read_code"),
        "document text": FileKind("readers.usage.texts:read_document"),
        "notebook text": FileKind("readers.notebook.mentions:read_notebook_as_text"),
        "settings text": FileKind("readers.usage.texts:read_settings"),
        "template text": FileKind("readers.usage.texts:read_template"),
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
        "project type": "usage.distributions:read_project_type",
        "table of layers": "contracts.options:read_table_of_layers",
    },
    aspects=_ASPECTS,
    layout_facts=("Import", "ScriptPython", "SearchedFolder", "Summary"),
    affects_every_file="module_diff:changes_the_layout",
    fixes={
        "missing-import": Fix("fixes.missing:fix_imports"),
        "import-crash": Fix("fixes.cycles:fix_crash", across_files=True),
        "import-cycle": Fix("fixes.cycles:fix_cycle", across_files=True),
        "deprecated-type": Fix("fixes.deprecations:replace_deprecated"),
        "deprecated-api": Fix("fixes.deprecations:replace_deprecated"),
        "dead-code": Fix("fixes.dead_code:delete_dead_code"),
        "legacy-idiom": Fix("fixes.idioms:modernize"),
    },
)
