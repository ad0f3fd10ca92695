"""Logseq template libraries: the size and the references of their modules, and a scorecard."""

from lintwell.core.pack import Extra, FileKind, Pack

PACK = Pack(
    families=("logseq",),
    extra=Extra(
        name="logseq",
        libraries=("edn_format",),
        suffixes=(".edn",),
        noun="Logseq template file",
        rule_prefix="LW8",
    ),
    kinds={
        "edn": FileKind("readers:read_edn"),
        # Where the README is also checked as a page of docs, it keeps that kind.
        "template readme": FileKind("readers:read_readme", priority=-1),
    },
    find_files="discovery:find_files",
    hook_types=("edn",),
    option_types={"table of verdicts": "options:validate_organization"},
    scorecards="scorecard:scorecards",
    section="report:section",
    empty_json={"templates": []},
)
