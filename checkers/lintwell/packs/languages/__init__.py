"""JavaScript, TypeScript, Go and Java: their imports, sizes and idioms, under Python's rules."""

from lintwell.core.pack import Extra, FileKind, Pack

LANGUAGE_BY_SUFFIX = {
    **dict.fromkeys((".js", ".jsx", ".mjs", ".cjs"), "javascript"),
    **dict.fromkeys((".ts", ".tsx", ".mts", ".cts"), "typescript"),
    ".go": "go",
    ".java": "java",
}
TITLES = {"javascript": "JavaScript", "typescript": "TypeScript", "go": "Go", "java": "Java"}
_GRAMMARS = ("tree_sitter_go", "tree_sitter_java", "tree_sitter_typescript")
_CODE_READERS = {
    "javascript": "javascript:read_tsx",
    "tsx": "javascript:read_tsx",
    "typescript": "javascript:read_typescript",
    "go": "go:read_go",
    "java": "java:read_java",
}
_BUILD_KINDS = ("package_json", "pnpm_workspace", "tsconfig", "go_mod", "pom", "gradle")

PACK = Pack(
    extra=Extra(
        name="languages",
        libraries=("json5", "tree_sitter", *_GRAMMARS),
        suffixes=tuple(LANGUAGE_BY_SUFFIX),
        noun="source file",
        setting="languages",
    ),
    standalone=True,
    kinds={
        **{
            kind: FileKind(f"readers.{reader}", only_by_name=True, is_code=True)
            for kind, reader in _CODE_READERS.items()
        },
        **{k: FileKind(f"readers.build_files:read_{k}", only_by_name=True) for k in _BUILD_KINDS},
    },
    find_files="discovery:find_files",
    unread_files="discovery:unread_files",
    codebase="codebase:Languages",
    shared_rules=(
        *("import-cycle", "package-cycle", "layer-violation", "forbidden-import", "god-module"),
        *("module-size", "missing-import", "legacy-idiom"),
    ),
    hook_types=("javascript", "jsx", "ts", "tsx", "go", "java"),
    tables={"languages": "discovery:read_setting"},
    layout_facts=("Build", "Outline", "Reference", "TsConfig"),
)
