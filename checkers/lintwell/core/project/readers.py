"""One file's bytes to typed facts."""

import importlib

from lintwell.core.model.facts import Facts

_BY_FILE_NAME = {
    "lintwell.toml": "packs.python.readers.manifests:read_lintwell_toml",
    "pyproject.toml": "packs.python.readers.manifests:read_pyproject",
    "setup.cfg": "packs.python.readers.manifests:read_setup_cfg",
    "setup.py": "packs.python.readers.manifests:read_setup_py",
    ".importlinter": "packs.python.readers.manifests:read_setup_cfg",
    "importlinter.toml": "packs.python.readers.manifests:read_importlinter_toml",
}
_BY_KIND = {
    **dict.fromkeys(("skill", "prompt"), "packs.agent_plugins.readers.prompts:read_prompt"),
    **dict.fromkeys(
        ("plugin", "marketplace", "launcher"), "packs.agent_plugins.readers.settings:read_json"
    ),
    **dict.fromkeys(("gateway", "library"), "packs.agent_plugins.readers.settings:read_yaml"),
    "workflow": "packs.agent_plugins.readers.workflows:read_workflow",
    "markdown": "packs.consistency.docs.reader:read_markdown",
    "restructured": "packs.consistency.docs.reader:read_restructured",
    "requirements": "packs.python.readers.packaging.requirements:read_requirements",
    "npm": "packs.consistency.build_files:read_package_json",
    "cargo": "packs.consistency.build_files:read_cargo",
    "makefile": "packs.consistency.build_files:read_makefile",
    "pipeline": "packs.consistency.ci.pipelines:read_pipeline",
    "jenkins": "packs.consistency.ci.pipelines:read_jenkinsfile",
    "remotes": "packs.consistency.ci.remotes:read_remotes",
    "house": "packs.consistency.house_rules.reader:read_yaml",
    "house prose": "packs.consistency.house_rules.reader:read_markdown",
    "text": "packs.consistency.house_rules.reader:read_text",
    "edn": "packs.logseq.readers:read_edn",
    "template readme": "packs.logseq.readers:read_readme",
    **{kind: f"packs.ui.readers.markup:read_{kind}" for kind in ("html", "vue", "svelte")},
    "jsx": "packs.ui.readers.jsx:read_jsx",
    **{kind: f"packs.ui.readers.styles:read_{kind}" for kind in ("css", "scss")},
    "decisions": "packs.decisions.reader:read_decisions",
    "interface": "packs.python.readers.interface:read_interface",
}
LARGEST_FILE = 8 << 20
"""In bytes. A tree takes up to several hundred times the memory of its source."""
MANIFEST_NAMES = tuple(_BY_FILE_NAME)


def reader_for(path: str, kind: str | None = None) -> str:
    """Readers go by name, so that a run that the cache can answer imports none of them."""
    if kind:
        return _BY_KIND[kind]
    if path.endswith(".pyi"):
        return "packs.python.readers.reader:read_stub"
    return _BY_FILE_NAME.get(path.rpartition("/")[2], "packs.python.readers.reader:read_module")


def read(reader: str, content: bytes) -> Facts:
    module, _, function = reader.partition(":")
    facts: Facts = getattr(importlib.import_module(f"lintwell.{module}"), function)(content)
    return facts
