"""The pack of rules for web pages: accessibility, semantics, contrast and design tokens."""

from lintwell.core.pack import Extra, FileKind, Pack

KINDS_BY_SUFFIX = {
    **dict.fromkeys((".html", ".htm", ".jinja", ".jinja2", ".j2", ".djhtml"), "html"),
    **dict.fromkeys((".jsx", ".tsx"), "jsx"),
    ".vue": "vue",
    ".svelte": "svelte",
    ".css": "css",
    ".scss": "scss",
}
_GRAMMAR_MODULES = ("tree_sitter_html", "tree_sitter_svelte", "tree_sitter_typescript")

PACK = Pack(
    families=("ui",),
    extra=Extra(
        name="ui",
        libraries=("tinycss2", "tree_sitter", *_GRAMMAR_MODULES),
        suffixes=tuple(KINDS_BY_SUFFIX),
        noun="web file",
        rule_prefix="LW7",
    ),
    kinds={
        "html": FileKind("readers.markup:read_html"),
        "vue": FileKind("readers.markup:read_vue"),
        "svelte": FileKind("readers.markup:read_svelte"),
        "jsx": FileKind("readers.jsx:read_jsx"),
        "css": FileKind("readers.styles:read_css"),
        "scss": FileKind("readers.styles:read_scss"),
    },
    find_files="discovery:find_files",
    hook_types=("html", "jinja", "jsx", "tsx", "vue", "svelte", "css", "scss"),
)
