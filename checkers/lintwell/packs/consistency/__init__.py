"""Consistency: whether a repository's docs, CI, dependencies and versions agree with its code."""

from lintwell.core.pack import FileKind, Fix, Pack

PACK = Pack(
    families=("consistency",),
    kinds={
        "markdown": FileKind("docs.reader:read_markdown"),
        "restructured": FileKind("docs.reader:read_restructured"),
        "npm": FileKind("build_files:read_package_json"),
        "cargo": FileKind("build_files:read_cargo"),
        "makefile": FileKind("build_files:read_makefile"),
        "lock": FileKind("dependencies.readers:read_lock", only_by_name=True),
        "other list": FileKind("dependencies.readers:read_other_list", only_by_name=True),
        "mentions": FileKind("dependencies.readers:read_mentions", only_by_name=True),
        "pipeline": FileKind("ci.pipelines:read_pipeline"),
        "jenkins": FileKind("ci.pipelines:read_jenkinsfile"),
        "remotes": FileKind("ci.remotes:read_remotes", only_by_name=True),
        "house": FileKind("house_rules.reader:read_yaml"),
        "house prose": FileKind("house_rules.reader:read_markdown"),
        # A house rule can cover any file. One that no other pack reads is plain text.
        "text": FileKind("house_rules.reader:read_text", priority=-2),
    },
    find_files="discovery:find_files",
    python_hints="ci.python_hints:python_hints",
    hook_types=("markdown", "yaml", "json"),
    tables={"dependencies": "dependencies.index:validate_settings"},
    section="report:build_section",
    fixes={"version-mismatch": Fix("fixes:align_versions")},
)
