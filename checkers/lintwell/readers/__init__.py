"""One file's bytes to typed facts."""

import importlib

from lintwell.model.facts import Facts

_BY_FILE_NAME = {
    "lintwell.toml": "manifests:read_lintwell_toml",
    "pyproject.toml": "manifests:read_pyproject",
    "setup.cfg": "manifests:read_setup_cfg",
    "setup.py": "manifests:read_setup_py",
    ".importlinter": "manifests:read_setup_cfg",
    "importlinter.toml": "manifests:read_importlinter_toml",
}
_BY_KIND = {
    **dict.fromkeys(("skill", "prompt"), "plugins.prompts:read_prompt"),
    **dict.fromkeys(("plugin", "marketplace", "launcher"), "plugins.settings:read_json"),
    **dict.fromkeys(("gateway", "library"), "plugins.settings:read_yaml"),
    "workflow": "plugins.workflows:read_workflow",
    "markdown": "docs.reader:read_markdown",
    "restructured": "docs.reader:read_restructured",
    "requirements": "packaging.requirements:read_requirements",
    "npm": "packaging.others:read_package_json",
    "cargo": "packaging.others:read_cargo",
    "makefile": "packaging.others:read_makefile",
    "pipeline": "pipelines:read_pipeline",
    "jenkins": "pipelines:read_jenkinsfile",
    "remotes": "remotes:read_remotes",
    "house": "house:read_yaml",
    "house prose": "house:read_markdown",
    "text": "house:read_text",
    "edn": "logseq:read_edn",
    "template readme": "logseq:read_readme",
    **{kind: f"ui.markup:read_{kind}" for kind in ("html", "vue", "svelte")},
    "jsx": "ui.jsx:read_jsx",
    **{kind: f"ui.styles:read_{kind}" for kind in ("css", "scss")},
    "decisions": "python.decisions.reader:read_decisions",
    "interface": "python.interface:read_interface",
}
LARGEST_FILE = 8 << 20
"""In bytes. A tree takes up to several hundred times the memory of its source."""
MANIFEST_NAMES = tuple(_BY_FILE_NAME)


def reader_for(path: str, kind: str | None = None) -> str:
    """Readers go by name, so that a run that the cache can answer imports none of them."""
    if kind:
        return _BY_KIND[kind]
    if path.endswith(".pyi"):
        return "python.reader:read_stub"
    return _BY_FILE_NAME.get(path.rpartition("/")[2], "python.reader:read_module")


def read(reader: str, content: bytes) -> Facts:
    module, _, function = reader.partition(":")
    facts: Facts = getattr(importlib.import_module(f"{__name__}.{module}"), function)(content)
    return facts
